import { findMode, MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { isSameTable, type Table } from "../../game/scores/ranking.ts";
import type { Scores } from "../host.ts";
import { cycle } from "./screen.ts";

/** The score table before or after one. Each mode's usual table is followed by its variants. */
export function tableBeside(table: Table, by: number, scores: Scores): Table {
  const others = [...scores.tables(), table];
  const tables = MODE_NAMES.flatMap((name) => [
    { mode: modeId(newestMode(name)), variant: "" },
    ...others.filter(({ mode }) => findMode(mode).name === name),
  ]).filter((one, index, all) => all.findIndex((other) => isSameTable(one, other)) === index);
  return tables[cycle(tables.findIndex((other) => isSameTable(other, table)), by, tables.length)];
}

/** What stands in place of a table that has no game. */
export function emptyTableNote({ mode }: Table): string {
  return findMode(mode).isPractice
    ? "This mode does not rank. Its games are in the history."
    : "No ranked game yet. Go and play one!";
}

/** While the replay folder is being read, a list is drawn again this often. */
export function nextListUpdate({ isIndexing }: Scores, now: number): number | null {
  return isIndexing ? now + 250 : null;
}
