// The rows that are dug away: all at once in `dig@1`, and a few at a time in `dig@2`.

import type { Rules } from "../mode.ts";
import type { Random } from "../random.ts";
import { garbageRow, holesOfSeed } from "./garbage.ts";

const MOST_ROWS_IN_WELL = 9, ROWS_AFTER_CLEAR = 3;

/** Rows with one hole each, in the order in which they are drawn. No hole is in line with the last. */
function rowsToDig({ width, options }: Rules, random: Random): string[] {
  const rows: string[] = [];
  let hole = random.below(width);
  while (rows.push(garbageRow(width, hole)) < Number(options.lines)) {
    hole = (hole + 1 + random.below(width - 1)) % width;
  }
  return rows;
}

/** For `dig@1`: the first to be drawn is on the floor. */
export function pileToDig(rules: Rules, random: Random): string[] {
  return rowsToDig(rules, random).reverse();
}

/** For `dig@2`: the rows in the order in which they rise. A given well takes their place. */
export function risingRows(rules: Rules): string[] {
  const { well, seed = 0 } = rules.setup;
  return well ? [] : rowsToDig(rules, holesOfSeed(seed));
}

/** How many rows of garbage rise to be in the well after a lock, or at the start. */
export function rowsKeptInWell({ height }: Rules, hasCleared: boolean): number {
  return Math.min(height >> 1, hasCleared ? ROWS_AFTER_CLEAR : MOST_ROWS_IN_WELL);
}
