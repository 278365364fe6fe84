// What pasted text holds, and where its games go. It is loaded at the first paste, with the library
// for fumens.

import { Circle, contestOf } from "../../game/scores/friends.ts";
import { summarise } from "../../game/scores/summary.ts";
import type { SentGame, Store } from "../../game/store.ts";
import { comparison } from "../../game/words/friends.ts";
import { hasFumen, positionsIn, type StartingPosition } from "../../import/fumen.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { Failure, orError, orNull } from "../../replay/failure.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { type Gathered, gatherGames } from "../../replay/gather.ts";
import { readReplay } from "../../replay/open.ts";
import { hasShareCode } from "../../replay/share/envelope.ts";
import { counted, listed } from "../../replay/words.ts";
import type { AppContext } from "./screen.ts";

/** For what people paste that the screens cannot open. */
const ADVICE: readonly (readonly [pattern: RegExp, advice: string])[] = [
  [/blocky daily \d/, "That line holds no game. Ask your friend for their page, and drop it here."],
  [/blocky\d+:/i, "That share code is cut short. Copy all of it."],
  [/:\d+\/k?[\da-f]{32}/i, "To join your friend, quit and give that line to: blocky versus --join"],
  [/\.ttr\W*$/i, "To open that file, quit and give its name to: blocky watch"],
];

/** Some games, or a fumen's pages, or else it throws a `Failure`. */
export function readPaste(text: string, store: Store): Gathered[] | { pages: StartingPosition[] } {
  const path = pathIn(text);
  // A copy seldom takes in the last newline.
  const games = [...gatherGames(path ? store.readFile(path) : bytesOf(`${text}\n`))];
  if (games.length > 0) return games;
  if (path) throw new Failure("That file holds no game.");
  if (hasFumen(text)) return { pages: positionsIn(text) };
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  throw new Failure(advice ?? "That is not a share code, a replay or a fumen.");
}

/** The same, for a screen that has no use for a fumen. */
export function gamesInPaste(text: string, store: Store): Gathered[] {
  const pasted = readPaste(text, store);
  if ("pages" in pasted) throw new Failure("That is a fumen: paste it on the welcome screen.");
  return pasted;
}

/** A file that is dropped on a terminal comes as its path: quoted, escaped for a shell, or a URL. */
function pathIn(text: string): string | null {
  const [, quote, path] = /^(['"]?)(.+\.(?:blocky|match|txt|html?))\1$/i.exec(text.trim()) ?? [];
  if (!path || hasShareCode(path) || /^https?:/.test(path)) return null;
  const inUrl = /^file:\/\/[^/]*(.*)/.exec(path)?.[1];
  if (inUrl) return orNull(() => decodeURIComponent(inUrl));
  if (quote) return path.replaceAll("'\\''", "'");
  return path.startsWith("/") ? path.replace(/\\(.)/g, "$1") : path;
}

/**
 * Keeps the friends' games, and shows how the player compares: in the viewer for one game that is no
 * daily one, and otherwise in a table, to which `how` leads.
 */
export function welcomeGames(
  app: AppContext,
  pasted: readonly Gathered[],
  how: "open" | "replace" = "open",
): void {
  const { host } = app;
  const circle = new Circle(host);
  const games = pasted.map(gameToKeep);
  const whole = games.filter((game) => game !== null);
  const theirs = whole.filter(({ summary }) => !circle.isEcho(summary));
  const isToWatch = pasted.length === 1 && !(theirs[0] && contestOf(theirs[0].summary).day);
  if (isToWatch) watch(app, pasted[0]);
  const before = host.friends.files.length;
  const kept = host.store.friends.keep(theirs);
  // A chat ends with what is newest.
  const last = kept.findLast((game) => contestOf(game).day) ?? kept.at(-1);
  const contest = last && contestOf(last);
  if (isToWatch) return last && app.say(comparison(last, circle.table(contest!), host.scores));

  const fresh = host.friends.files.length - before;
  const damaged = pasted.filter((_, at) => !games[at]).map(({ line }) => line);
  const news = listed([
    fresh > 0 ? `Kept ${counted(fresh, "game")}.` : "No new game.",
    whole.length > fresh && `You had ${whole.length - fresh} already.`,
    damaged.length > 0 && `Left out: the damaged code on line ${damaged.join(", ")}.`,
  ], " ");
  app[how]("friends", contest, { file: last?.file, news });
}

/** Null unless it is one game, and verifies. */
function gameToKeep({ content: bytes }: Gathered): SentGame | null {
  if (bytes instanceof ReplayFault) return null;
  const summary = orError(ReplayFault, () => summarise("", bytes, false));
  if (summary instanceof ReplayFault || summary.error || summary.match) return null;
  return { summary, bytes };
}

function watch(app: AppContext, { content }: Gathered): void {
  const opened = content instanceof ReplayFault
    ? content
    : orError(ReplayFault, () => readReplay(content));
  if (!(opened instanceof ReplayFault)) return app.open("watch", opened.replay);
  throw new Failure(listed([opened.line && `Line ${opened.line}`, opened.message], ": "));
}
