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
import { type AppContext, cycle, type Host, MENU_SIZE, type ShareAs } from "./screen.ts";

/** The keys that share a game, and the form that each shares it in first. */
export const SHARE_KEYS: ReadonlyMap<string, ShareAs> = new Map([["c", "code"], ["e", "file"]]);

/** For the viewer and the share screen: a game that was played here. */
export const OWN = { isOwn: true } as const;

const WATCH: Prompt = ["Enter", "watch", "enter"];
export const EXPORT: Prompt = ["E", "export", "e"];
export const SHARE_PROMPTS: readonly Prompt[] = [["C", "copy code", "c"], EXPORT];
export const LIST_PROMPTS: readonly Prompt[] = [WATCH, ["R", "race", "r"], ...SHARE_PROMPTS];
/** A match can be neither raced nor put in a code. */
export const MATCH_PROMPTS: readonly Prompt[] = [WATCH, EXPORT];

/** Acts on a key for the chosen game of a list. */
export function actOnGame(app: AppContext, symbol: string, file: string | undefined): void {
  const as = SHARE_KEYS.get(symbol);
  if (file === undefined || !as && symbol !== "enter" && symbol !== "r") return;
  const replay = app.host.store.openReplay(file);
  if (as) app.open("share", replay, as, OWN);
  else if (symbol === "enter") app.open("watch", replay, OWN);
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
  return scores.entries().some((game) => isSameTable(game, table))
    ? "No ranked game yet. Daily games and other entries are in the history."
    : "No ranked game yet. Go and play one!";
}

/** A menu that is made from the saved games. */
export abstract class GameList {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;

  constructor(protected readonly app: AppContext) {}

  /** While the replay folder is being read, it is drawn again this often. */
  update(now: number): number | null {
    return this.app.host.scores.isIndexing ? now + 250 : null;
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
