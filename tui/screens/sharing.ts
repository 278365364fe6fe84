// The keys that share a game from any screen: what each copies, and whose name goes with it.

import type { Stretch } from "../../game/store.ts";
import { playerOf } from "../../game/words/match.ts";
import { chatLine } from "../../game/words/result.ts";
import { explained, Failure, orError } from "../../replay/failure.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { playerMark } from "../../replay/format/marks.ts";
import { type GameOrMatch, isMatch, lacksName } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import type { Timeline } from "../../replay/verify.ts";
import { listed } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import type { Prompt } from "../draw/widgets.ts";
import type { AppContext } from "./screen.ts";

/** A `line` is the name and the result without the code. A `file` is the share screen's first. */
export type ShareAs = "code" | "line" | "file";

export const SHARE_KEYS: ReadonlyMap<string, ShareAs> = new Map([
  ["c", "code"],
  ["l", "line"],
  ["e", "file"],
]);
export const EXPORT: Prompt = ["E", "export", "e"];
export const COPY: Prompt = ["C", "copy", "c"];

export interface ShareOptions {
  /** Whether it is the player's own game, which may then be given their name. */
  readonly isOwn?: boolean;
  /** The part of it for the formats that can hold a part. */
  readonly clip?: Stretch;
}

/** For the viewer and the share screen: a game that was played here. */
export const OWN = { isOwn: true } as const;

export type Report = (readonly [text: string, style: "good" | "bad" | "bold" | "dim"])[];

export interface Copied {
  readonly text: string;
  /** What the player must know of it. */
  readonly report: Report;
  /** Whether the code was left out, so that a page should go with the line. */
  readonly needsPage?: boolean;
}

/** Chats commonly cut a message at this many characters. */
const LONGEST_CHAT_MESSAGE = 2000;
const CODE_TOO_LONG = "Chats may cut a code that long, so send the file below instead.";
const NAME_ADVICE = ", so it earns no points. E and then N gives one.";
const DAILY_TOO_LONG =
  "The game is too long for a message. Enter saves it as a page, to send with the line.";

/** A copy that needs no remark is made without leaving the screen. */
export function shareGame(
  app: AppContext,
  replay: GameOrMatch,
  as: ShareAs,
  options: ShareOptions,
): void {
  if (as === "file") return app.open("share", replay, options);
  const copied = copyAndSave(app, replay, as, options);
  if (copied.report.length > 0) app.open("share", replay, options, copied);
}

/** A code is saved too, for a terminal with no clipboard. A failure is in the report. */
export function copyAndSave(
  app: AppContext,
  replay: GameOrMatch,
  as: "code" | "line",
  options: ShareOptions,
): Copied {
  const copied = orError(Failure, () => copyGame(app, replay, as, options));
  if (copied instanceof Failure) return { text: "", report: [[copied.message, "bad"]] };
  if (as === "line") return copied;
  app.host.store.exportReplay(replay, "txt", { text: `${copied.text}\n`, onProgress() {} })
    .catch((failure: Failure) => {
      app.say(`Copied. ${failure.message}`, "as trouble");
      app.refresh();
    });
  return copied;
}

/** Throws a `Failure` for a match, or a game with a false claim. */
export function copyGame(
  app: AppContext,
  replay: GameOrMatch,
  as: "code" | "line",
  options: ShareOptions,
): Copied {
  if (isMatch(replay)) throw new Failure("A share code cannot hold a match. Each of these can.");
  const { timeline } = explained(
    "Only a game that verifies can be shared",
    () => recordAgain(replay),
  );
  const header = headerToShare(app, replay, options);
  const copied = textToCopy({ ...timeline, header }, as, options);
  app.copy(copied.text);
  const earnsNothing = options.isOwn && kindOf(header).day && !playerOf(header);
  app.say(`Copied, ${underWhatName(header)}${earnsNothing ? NAME_ADVICE : ""}`);
  return copied;
}

/** The player's own game takes their name, if it has none. */
export function headerToShare(app: AppContext, game: Timeline, { isOwn }: ShareOptions): Header {
  const { rules, meta } = game.header;
  const name = isOwn && lacksName(game) ? app.host.settings.name : undefined;
  return { rules, meta: { ...meta, ...playerMark(name) } };
}

export function underWhatName(header: Header): string {
  return playerOf(header) ? `as ${playerOf(header)}` : "with no name";
}

/** The code of the player's daily game follows its line, if the two fit in a message. */
function textToCopy(game: Timeline, as: "code" | "line", { isOwn }: ShareOptions): Copied {
  const line = chatLine(game);
  if (as === "line") return { text: line, report: [] };
  const isOwnDaily = isOwn && kindOf(game.header).name === "daily";
  const text = listed([isOwnDaily && line, encodeShareCode(game)], " ");
  if (text.length <= LONGEST_CHAT_MESSAGE) return { text, report: [] };
  return isOwnDaily
    ? { text: line, report: [[line, "good"], [DAILY_TOO_LONG, "bold"]], needsPage: true }
    : { text, report: [[CODE_TOO_LONG, "bold"]] };
}
