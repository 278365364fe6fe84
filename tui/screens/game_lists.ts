// What the history, the scores and progress share: turning to another table, and acting on a game.

import { findMode, MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { isSameTable, type Table } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import { race } from "../../game/start/request.ts";
import type { LiveFile } from "../../game/store.ts";
import { Failure } from "../../replay/failure.ts";
import { isMatch, isSolo } from "../../replay/open.ts";
import { textWidth } from "../draw/canvas.ts";
import type { Prompt } from "../draw/widgets.ts";
import { REVIEW } from "./review_card.ts";
import { type AppContext, cycle, type Host, MENU_SIZE } from "./screen.ts";
import { COPY, EXPORT, OWN, SHARE_KEYS, shareGame, type ShareOptions } from "./sharing.ts";

const WATCH: Prompt = ["Enter", "watch", "enter"];
export const REPLAY_PROMPTS: readonly Prompt[] = [WATCH, REVIEW, ["R", "race", "r"]];
export const LIST_PROMPTS: readonly Prompt[] = [...REPLAY_PROMPTS, COPY, EXPORT];
/** A match can be neither raced nor put in a code. */
export const MATCH_PROMPTS: readonly Prompt[] = [WATCH, REVIEW, EXPORT];

export const DELETE_PROMPTS: readonly Prompt[] = [
  ["Y", "delete it", "y"],
  ["Esc", "keep it", "escape"],
];

/** Acts on a key for the chosen game of a list. */
export function actOnGame(
  app: AppContext,
  symbol: string,
  file: string | undefined,
  whose: ShareOptions = OWN,
): void {
  const as = SHARE_KEYS.get(symbol);
  if (file === undefined || !as && !["enter", "w", "r"].includes(symbol)) return;
  const replay = app.host.store.openReplay(file);
  if (as) shareGame(app, replay, as, whose);
  else if (symbol === "enter") app.open("watch", replay, whose);
  else if (symbol === "w") app.open("review", replay, whose);
  else if (!isMatch(replay) && isSolo(replay)) app.open("play", race(replay));
  else throw new Failure("A match cannot be raced. Enter watches it.");
}

/** The score table before or after one. Each mode's usual table is followed by its variants. */
export function tableBeside(table: Table, by: number, scores: ScoreBook): Table {
  const others = [...scores.tables().map(([best]) => best), table];
  const tables = MODE_NAMES.flatMap((name) => [
    { mode: modeId(newestMode(name)), variant: "" },
    ...others.filter(({ mode }) => findMode(mode).name === name),
  ]).filter((one, index, all) => all.findIndex((other) => isSameTable(one, other)) === index);
  return tables[cycle(tables.findIndex((other) => isSameTable(other, table)), by, tables.length)];
}

/** What stands in place of a table that has no game. */
export function emptyTableNote(table: Table, scores: ScoreBook): string {
  if (findMode(table.mode).isPractice) {
    return "This mode does not rank. Its games are in the history.";
  }
  const entries = scores.entries().filter((game) => isSameTable(game, table));
  if (entries.length === 0) return "No ranked game yet. Go and play one!";
  return entries.some(({ kind }) => kind.day)
    ? "No ranked game yet. D on the scores screen lists your daily games."
    : "No ranked game yet. Entries are in the history.";
}

/** A menu that is made from the saved games. */
export abstract class GameList {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;

  constructor(protected readonly app: AppContext) {}

  /** While the replay folder is being read, it is drawn again this often. */
  update(now: number): number | null {
    const { scores, friends } = this.app.host;
    return scores.isIndexing || friends.isIndexing ? now + 250 : null;
  }
}

/** Where a game went. Its folder is left out if that would take another line. */
export function describeFile(
  host: Host,
  file: LiveFile | null,
  width: number,
  until?: string | null,
): string {
  if (!file) return "Not kept, since you placed no piece";
  const { path, warning } = file;
  if (warning) return `Not saved: ${warning}`;
  const kept = until ? `Kept until ${until}, as` : "Saved as";
  const whole = `${kept} ${host.shortPath(path)}`;
  return textWidth(whole) <= width ? whole : `${kept} ${fileName(path)}`;
}

export function fileName(path: string): string {
  return path.replace(/.*[\\/]/s, "");
}
