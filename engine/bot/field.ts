// The search's picture of the well. A word for each column is Cold Clear 2's idea: full rows are an
// AND, a height is a bit count, and one operation tests a piece in every row at once.

import type { GameView } from "../api.ts";
import type { Offset } from "../pieces/shape.ts";

/** A word for each column, with bit y set if row y is filled. */
export type Field = number[];

export const WIDTH = 10, VISIBLE_ROWS = 20;
/** As many rows as keep a word a small integer. No piece worth placing gets near the last. */
export const ROWS = 30;
export const ALL_ROWS = (1 << ROWS) - 1;

export function emptyField(): Field {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

export function fieldOf(game: GameView): Field {
  const rows = Math.min(ROWS, game.wellRows().length);
  return emptyField().map((column, x) => {
    for (let y = 0; y < rows; y++) if (game.isFilled(x, y)) column |= 1 << y;
    return column;
  });
}

/** The walls count as full columns. */
export function columnAt(field: Readonly<Field>, x: number): number {
  return x >= 0 && x < WIDTH ? field[x] : ALL_ROWS;
}

/** Makes `after` the field once cells have locked at x, y. Returns the rows cleared, as bits. */
export function lockInto(
  after: Field,
  before: Readonly<Field>,
  cells: readonly Offset[],
  x: number,
  y: number,
): number {
  for (let column = 0; column < WIDTH; column++) after[column] = before[column];
  for (let i = 0; i < cells.length; i++) after[x + cells[i].x] |= 1 << y + cells[i].y;
  let full = ALL_ROWS;
  for (let column = 0; column < WIDTH; column++) full &= after[column];
  const cleared = full;
  while (full !== 0) {
    const below = rowsBelow(heightOf(full) - 1);
    for (let column = 0; column < WIDTH; column++) {
      after[column] = after[column] & below | after[column] >> 1 & ~below;
    }
    full &= below;
  }
  return cleared;
}

export function hashOf(field: Readonly<Field>, seed: number): number {
  let hash = seed;
  for (let x = 0; x < WIDTH; x++) hash = Math.imul(hash ^ hash >>> 15, 0x2c1b3c6d) + field[x] | 0;
  return hash;
}

/** One more than the highest row of a word. */
export function heightOf(rows: number): number {
  return 32 - Math.clz32(rows);
}

export function lowestOf(rows: number): number {
  return heightOf(rows & -rows) - 1;
}

export function rowsBelow(y: number): number {
  return (1 << y) - 1;
}

/** The empty cells of a column that have a filled one somewhere above them. */
export function holesOf(column: number): number {
  return ~column & rowsBelow(heightOf(column));
}

export function hasHoles(field: Readonly<Field>): boolean {
  for (let x = 0; x < WIDTH; x++) if ((field[x] & field[x] + 1) !== 0) return true;
  return false;
}

/** The lowest row in which a piece could slide into a column from a side, which takes two columns. */
export function wayIn(heights: ArrayLike<number>, x: number): number {
  const fromLeft = x >= 2 ? Math.max(heights[x - 1], heights[x - 2]) : heights[x];
  const fromRight = x < WIDTH - 2 ? Math.max(heights[x + 1], heights[x + 2]) : heights[x];
  return Math.min(fromLeft, fromRight);
}

/** The height of the highest column. */
export function peakOf(field: Readonly<Field>): number {
  let rows = 0;
  for (let x = 0; x < WIDTH; x++) rows |= field[x];
  return heightOf(rows);
}
