// A picture of the locked cells, which is much cheaper to change and measure than a game.

import type { Cell, GameView } from "../../mod.ts";

export interface StackBits {
  readonly width: number;
  /** The well's visible rows. */
  readonly height: number;
  /** From the floor to the highest cell, a word for each row, with bit x set if column x is filled. */
  readonly rows: readonly number[];
}

export function readStack(game: GameView): StackBits {
  const toBits = (row: string): number =>
    [...row].reduce((bits, mark, x) => mark === "." ? bits : bits | 1 << x, 0);
  return { width: game.width, height: game.height, rows: game.wellRows().map(toBits).reverse() };
}

/** The stack after a piece has locked in `cells`, and the number of rows that it cleared. */
export function place(
  stack: StackBits,
  cells: readonly Cell[],
): { after: StackBits; cleared: number } {
  const { width, height } = stack;
  const full = (1 << width) - 1;
  const filled = stack.rows.slice();
  for (const [x, y] of cells) {
    while (filled.length <= y) filled.push(0);
    filled[y] |= 1 << x;
  }
  const rows = filled.filter((row) => row !== full);
  return { after: { width, height, rows }, cleared: filled.length - rows.length };
}

export function columnHeights({ width, rows }: StackBits): number[] {
  const heights: number[] = [];
  for (let x = 0; x < width; x++) {
    let y = rows.length;
    while (y > 0 && (rows[y - 1] >> x & 1) === 0) y--;
    heights.push(y);
  }
  return heights;
}
