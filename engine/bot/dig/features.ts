// Describes a field on a pile of grey rows, for the estimate of the pieces that it still needs. What
// matters most is the rows that must clear to uncover each of the next holes, and the pieces that
// would fill their gaps. That count is Blockfish's idea.

import {
  emptyField,
  type Field,
  heightOf,
  holesOf,
  lowestOf,
  rowsBelow,
  wayIn,
  WIDTH,
} from "../field.ts";
import { countBits } from "../bits.ts";
import { LETTERS, type Tetromino } from "../modern/tetrominoes.ts";

/** The holes, from the top, whose cover is described, and those whose sides are too. */
const HOLES = 6, NEAR_HOLES = 3;
/** Over the last so many rows, the shape of the stack matters less and less. */
const ENDGAME_ROWS = 5;
const TALL = 16;

/** How many numbers each feature has. */
const SIZES = {
  constant: 1,
  rowsLeft: 1,
  /** Whether one row is left, two, or three. */
  lastRows: 3,
  /**
   * For each hole, and then for the rest of the stack: whether more rows must clear to uncover it,
   * how many, their empty cells, and the pieces that would fill those.
   */
  cover: 4 * (HOLES + 1),
  /** For each near hole: which pair of heights stands beside it, each counted up to two. */
  sides: 5 * NEAR_HOLES,
  /** Covered cells; those that no piece can slide into; and the rows that have any. */
  covered: 1,
  cavities: 1,
  holedRows: 1,
  /** Pairs of cells side by side of which one is filled. */
  edges: 1,
  /** The rows of all steps between neighbours. */
  steps: 1,
  /** Columns two rows below both neighbours, and those that are lower still. */
  pits: 1,
  chasms: 1,
  peak: 1,
  /** Rows of the stack that cover no hole. */
  idleRows: 1,
  /** The rows by which the stack nears the top of the well, and the place where pieces spawn. */
  danger: 1,
  spawnDanger: 1,
  /** Neighbours of one height. */
  flats: 1,
  /** In place of `covered` and `edges`, in the endgame. */
  lateCovered: 1,
  lateEdges: 1,
  /** Which piece is in hold. */
  spare: LETTERS.length,
};

function sum(sizes: readonly number[]): number {
  return sizes.reduce((total, size) => total + size, 0);
}

export const FEATURE_COUNT: number = sum(Object.values(SIZES));

/** Where each feature's numbers start. */
export const AT = Object.fromEntries(
  Object.keys(SIZES).map((name, index) => [name, sum(Object.values(SIZES).slice(0, index))]),
) as Readonly<typeof SIZES>;

/** By three times the height on one side plus that on the other. A hole with neither has none. */
const SIDE_PAIRS = [-1, 0, 1, 0, 2, 3, 1, 3, 4];

/** The numbers that are not zero: which they are, and their values. */
export interface Features {
  readonly count: number;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** It holds the features of the last field that it surveyed. */
export class Survey implements Features {
  count = 0;
  readonly indices = new Int32Array(FEATURE_COUNT);
  readonly values = new Float64Array(FEATURE_COUNT);
  /** What stands on the grey rows, its heights, and its covered cells. */
  private readonly stack = emptyField();
  private readonly heights = emptyField();
  private readonly covered = emptyField();
  private readonly holeColumns = new Int32Array(HOLES + 1);
  /** The stack's rows with any cell, and those with a covered one. */
  private rows = 0;
  private holedRows = 0;

  /** `rowsLeft` counts the `greyRows` in the well, and any that are yet to rise. */
  of(field: Readonly<Field>, greyRows: number, rowsLeft: number, spare: Tetromino): this {
    this.count = 0;
    this.measure(field, greyRows);
    this.add(AT.constant, 1);
    this.add(AT.rowsLeft, rowsLeft);
    if (rowsLeft > 0 && rowsLeft <= SIZES.lastRows) this.add(AT.lastRows + rowsLeft - 1, 1);
    this.add(AT.spare + spare.index, 1);
    this.addCovers(greyRows);
    this.addShape(Math.min(1, rowsLeft / ENDGAME_ROWS));
    const { heights } = this;
    const middle = Math.max(heights[3], heights[4], heights[5], heights[6]);
    this.add(AT.danger, Math.max(0, greyRows + heightOf(this.rows) - 19));
    this.add(AT.spawnDanger, Math.max(0, greyRows + middle - 18));
    return this;
  }

  private add(index: number, value: number): void {
    this.indices[this.count] = index;
    this.values[this.count] = value;
    if (value !== 0) this.count++;
  }

  private measure(field: Readonly<Field>, greyRows: number): void {
    const { stack, heights, covered, holeColumns } = this;
    const topRows = rowsBelow(greyRows) & ~rowsBelow(Math.max(0, greyRows - holeColumns.length));
    this.rows = this.holedRows = 0;
    for (let x = 0; x < WIDTH; x++) {
      this.rows |= stack[x] = field[x] >> greyRows;
      this.holedRows |= covered[x] = holesOf(stack[x]);
      heights[x] = heightOf(stack[x]);
      for (let holes = ~field[x] & topRows; holes !== 0; holes &= holes - 1) {
        holeColumns[greyRows - 1 - lowestOf(holes)] = x;
      }
    }
  }

  private addCovers(greyRows: number): void {
    /** The rows that must clear for the holes so far. */
    let cleared = 0;
    for (let hole = 0; hole <= HOLES && hole < greyRows; hole++) {
      const x = this.holeColumns[hole];
      const cover = (hole < HOLES ? this.stack[x] : this.rows) & ~cleared;
      if (cover !== 0) {
        cleared |= this.addCover(AT.cover + 4 * hole, this.withRoofs(cover, cleared));
      }
      if (hole >= NEAR_HOLES) continue;
      const pair =
        SIDE_PAIRS[3 * this.heightAfter(x - 1, cleared) + this.heightAfter(x + 1, cleared)];
      if (pair >= 0) this.add(AT.sides + 5 * hole + pair, 1);
    }
    this.add(AT.idleRows, countBits(this.rows & ~cleared));
  }

  /** A row that roofs a gap in one of these rows must clear too. */
  private withRoofs(rows: number, cleared: number): number {
    const { stack, covered } = this;
    for (let added = rows & this.holedRows; added !== 0;) {
      const before = rows;
      for (let x = 0; x < WIDTH; x++) {
        const gaps = covered[x] & rows;
        rows |= stack[x] & -(gaps & -gaps) & ~cleared;
      }
      added = rows ^ before;
    }
    return rows;
  }

  /** Returns the rows. */
  private addCover(at: number, rows: number): number {
    let empty = 0;
    let pieces = 0;
    /** The cells so far of the gap that reaches this column. */
    let gap = 0;
    let previous = 0;
    for (let x = 0; x < WIDTH; x++) {
      const open = ~this.stack[x] & rows;
      if ((open & previous) === 0) {
        pieces += gap + 3 >> 2;
        empty += gap;
        gap = 0;
      }
      gap += countBits(open);
      previous = open;
    }
    this.add(at, 1);
    this.add(at + 1, countBits(rows));
    this.add(at + 2, (empty + gap) / 4);
    this.add(at + 3, pieces + (gap + 3 >> 2));
    return rows;
  }

  /** Up to two, which a wall has. */
  private heightAfter(x: number, cleared: number): number {
    if (x < 0 || x >= WIDTH) return 2;
    const rows = rowsBelow(this.heights[x]) & ~cleared;
    return rows === 0 ? 0 : (rows & rows - 1) === 0 ? 1 : 2;
  }

  /** `weight` falls from 1 in the endgame. */
  private addShape(weight: number): void {
    const { stack, heights, rows } = this;
    let edges = countBits(rows & ~stack[0]) + countBits(rows & ~stack[WIDTH - 1]);
    let steps = 0;
    let flats = 0;
    let pits = 0;
    let chasms = 0;
    for (let x = 0; x < WIDTH; x++) {
      const left = x > 0 ? heights[x - 1] : TALL;
      const depth = Math.min(left, x < WIDTH - 1 ? heights[x + 1] : TALL) - heights[x];
      if (depth === 2) pits++;
      else if (depth > 2) chasms++;
      if (x === 0) continue;
      edges += countBits(stack[x] ^ stack[x - 1]);
      steps += Math.abs(heights[x] - left);
      if (heights[x] === left) flats++;
    }
    this.add(AT.edges, edges * weight / 4);
    this.add(AT.lateEdges, edges * (1 - weight) / 4);
    this.add(AT.steps, steps * weight / 4);
    this.add(AT.flats, flats * weight / 4);
    this.add(AT.pits, pits * weight);
    this.add(AT.chasms, chasms * weight);
    this.add(AT.peak, heightOf(rows) * weight);
    if (this.holedRows !== 0) this.addHoles(weight);
  }

  private addHoles(weight: number): void {
    const { heights, covered } = this;
    let cells = 0;
    let cavities = 0;
    for (let x = 0; x < WIDTH; x++) {
      if (covered[x] === 0) continue;
      cells += countBits(covered[x]);
      cavities += countBits(covered[x] & rowsBelow(wayIn(heights, x)));
    }
    this.add(AT.covered, cells * weight);
    this.add(AT.lateCovered, cells * (1 - weight));
    this.add(AT.cavities, cavities * weight);
    this.add(AT.holedRows, countBits(this.holedRows) * weight);
  }
}
