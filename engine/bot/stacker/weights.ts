// What a stacker cares about: it fills nine columns, and keeps the last open as a shaft for an I.
// `deno task tune` moves the values, which make sense together more than one by one.

import arcade from "./arcade_weights.json" with { type: "json" };
import classic from "./classic_weights.json" with { type: "json" };

/** The cost of each feature of a move or a field, unless it is called a reward. All are positive. */
export interface Weights {
  /** Each row of a clear of fewer than four, and the share of that where there are holes to open. */
  readonly burn: number;
  readonly digShare: number;
  /** The share of every clear's cost or reward where a piece can cross only a low stack. */
  readonly hurriedShare: number;
  /** A reward. */
  readonly tetris: number;

  /** Each run of covered cells that no piece can slide into, and each row that has one. */
  readonly hole: number;
  readonly holedRow: number;
  /** Each holed row again, by the risk: the stack's height as a share of a safe one. */
  readonly riskyHole: number;
  /** Each cell above a column's highest hole, up to a few. */
  readonly cover: number;
  /** Each covered cell that a piece could slide into. */
  readonly overhang: number;

  /** Each cell in the shaft; each that roofs it; and each empty one in the rows of that roof. */
  readonly shaftCell: number;
  readonly shaftRoof: number;
  readonly roofGap: number;
  /** Rewards: for four rows that an I would clear; the same by the risk; and for each such row. */
  readonly ready: number;
  readonly riskyReady: number;
  readonly readyRow: number;
  /** Each cell that those four rows still lack. */
  readonly unready: number;

  /** A step of one row, of two, and each row more, going right: up to the middle, and after it. */
  readonly leftUp1: number;
  readonly leftUp2: number;
  readonly leftUpMore: number;
  readonly leftDown1: number;
  readonly leftDown2: number;
  readonly leftDownMore: number;
  readonly rightUp1: number;
  readonly rightUp2: number;
  readonly rightUpMore: number;
  readonly rightDown1: number;
  readonly rightDown2: number;
  readonly rightDownMore: number;
  /** In place of the last, beside the shaft. */
  readonly brinkDownMore: number;
  /** A column two rows below both neighbours, three, and each row more. */
  readonly pit2: number;
  readonly pit3: number;
  readonly pitMore: number;
  /** Any other column below both neighbours, and one above both. */
  readonly notch: number;
  readonly spire: number;
  /** The square of the surface's lean to one colour of a chessboard, which only a T can mend. */
  readonly parity: number;
  /** A surface with no place for an O, or only one; none for an S or a Z; none for a J or an L. */
  readonly noFlat: number;
  readonly oneFlat: number;
  readonly noStep: number;
  readonly noLedge: number;

  /** No costs: a safe mean height is so many rows, and this share of those that a piece can cross. */
  readonly safeRows: number;
  readonly safeShare: number;
  /** Each row of the mean height, and the square of those by which it passes a safe one. */
  readonly height: number;
  readonly tall: number;
  /** The like square for the highest column. */
  readonly peak: number;
  /** By the risk: the square of the rows by which the left column is low, or a reward for high. */
  readonly leftLow: number;
  readonly leftHigh: number;
  /** Each row by which the column beside the shaft is above the mean, or too low for a Tetris. */
  readonly brinkHigh: number;
  readonly brinkLow: number;
  /**
   * For each row above a safe height: each cell to be filled before rows can be burned. It is what
   * outlasts a long drought.
   */
  readonly burnGap: number;
  /** An upright I cannot get to a gap at the left wall, or to the shaft. */
  readonly leftBarred: number;
  readonly shaftBarred: number;
}

/** For pieces that are steered as they fall, and for those that land first and then slide. */
export const FALLING: Weights = classic;
export const SLIDING: Weights = arcade;
