// The ways in which a piece can lie in a low clear. It may lie in parts, around rows that clear
// before it comes. The idea of cutting first is that of MinusKelvin's pcf.

import { lowestOf, rowsBelow } from "../field.ts";
import { countBits } from "../bits.ts";
import { type Tetromino, TETROMINOES } from "../modern/tetrominoes.ts";

/** Four columns of this many rows fit in a word. */
export const MOST_CUT_ROWS = 6;

/** A stock of pieces is a word, with four bits for each letter's count. This is one piece of it. */
export function unitOf({ index }: Tetromino): number {
  return 1 << 4 * index;
}

/** A piece in some rows. It may be moved to any column. */
export interface Cut {
  readonly piece: Tetromino;
  readonly unit: number;
  readonly orientation: number;
  /** A bit for each cell, column by column from the side where the cutting starts. */
  readonly cells: number;
  /** As bits: the rows that it lies in, and those between them, which must clear first. */
  readonly rows: number;
  readonly skips: number;
  /** A bit for each pair of rows that it needs to clear in one order, and for the reverse. */
  readonly needs: number;
  readonly forbids: number;
}

function rowsIn(rows: number): number[] {
  return rows === 0 ? [] : [lowestOf(rows), ...rowsIn(rows & rows - 1)];
}

/** Only an inner row can be skipped, so only two of those can be needed in both orders. */
function orderBits(earlier: number, later: number): number {
  const innerRows = MOST_CUT_ROWS - 2;
  const inner = (rows: number): number => rows >> 1 & rowsBelow(innerRows);
  return rowsIn(inner(earlier)).reduce((bits, y) => bits | inner(later) << y * innerRows, 0);
}

function cutOf(piece: Tetromino, orientation: number, rows: number, fromRight: boolean): Cut {
  const ys = rowsIn(rows);
  const skips = (1 << ys.at(-1)!) - (1 << ys[0]) & ~rows;
  const { width, cells: offsets } = piece.outlines[orientation];
  const bitOf = (x: number, y: number): number =>
    1 << (fromRight ? width - 1 - x : x) * MOST_CUT_ROWS + ys[y];
  const cells = offsets.reduce((bits, { x, y }) => bits | bitOf(x, y), 0);
  const [needs, forbids] = [orderBits(skips, rows), orderBits(rows, skips)];
  return { piece, unit: unitOf(piece), orientation, cells, rows, skips, needs, forbids };
}

/** Whole pieces come first, being the likeliest to have an order. */
function allCuts(fromRight: boolean): Cut[] {
  const rowSets = Array.from({ length: 1 << MOST_CUT_ROWS }, (_, rows) => rows);
  return Object.values(TETROMINOES).flatMap((piece) =>
    piece.outlines.flatMap(({ cells, twin }, orientation) => {
      const tall = 1 + Math.max(...cells.map(({ y }) => y));
      return rowSets.filter((rows) => twin === orientation && countBits(rows) === tall)
        .map((rows) => cutOf(piece, orientation, rows, fromRight));
    })
  ).sort((a, b) => countBits(a.skips) - countBits(b.skips));
}

export const COLUMN: number = rowsBelow(MOST_CUT_ROWS);
const TWO_COLUMNS = rowsBelow(2 * MOST_CUT_ROWS);

/** Whether the first column has open cells that only an upright I could cover, and it would not. */
function strandsCells(open: number): boolean {
  const first = open & COLUMN;
  return (first & open >> MOST_CUT_ROWS) === 0 && countBits(first) % 4 !== 0;
}

export class Cuts {
  private readonly all: readonly Cut[];
  /** By the open cells of two columns, as each pair is first met. */
  private readonly known = new Array<Cut[] | undefined>(TWO_COLUMNS + 1);

  constructor(readonly fromRight: boolean) {
    this.all = allCuts(fromRight);
  }

  /** Those that cover the first of some open cells, and that its column and the next allow. */
  startingIn(open: number): readonly Cut[] {
    const near = open & TWO_COLUMNS;
    return this.known[near] ??= this.all.filter(({ cells }) =>
      (cells & near & -near) !== 0 && (cells & TWO_COLUMNS & ~near) === 0 &&
      !strandsCells(near & ~cells)
    );
  }
}
