// What the bot cares about. The weights were tuned by self-play with the cross-entropy method, so
// they make sense together more than one by one.

/** The cost of each feature of a move or a stack. A negative cost is a reward. */
export interface Weights {
  /** Whether the last column is kept empty for an I. The features of the surface then skip it. */
  readonly keepsShaft: boolean;
  /** Each row between the floor and the piece. */
  readonly landing: number;
  /** A clear of fewer than four rows. */
  readonly burn: number;
  /** A clear of four rows or more. */
  readonly tetris: number;
  /** Each row of the columns' mean height. */
  readonly height: number;
  /** The square of the rows by which the stack passes half the well. */
  readonly danger: number;
  /** Each empty cell with a filled one somewhere above it. */
  readonly hole: number;
  /** Each row that has a hole. */
  readonly holedRow: number;
  /** Each filled cell directly above a hole. */
  readonly roof: number;
  /** Each row that must be cleared to open a holed row. */
  readonly cover: number;
  /** Each run of empty cells in a row, after the first. */
  readonly gap: number;
  /** Each pair of neighbouring columns that differ in height. */
  readonly bump: number;
  /** No three neighbouring columns of one height, for a wide piece to lie on. */
  readonly rugged: number;
  /** Each row of a step up, going outwards: at 20G a piece can only slide down from the middle. */
  readonly rise: number;
  /** The same again on the way to the shaft. */
  readonly dam: number;
  /** Each row of a step down, going outwards. */
  readonly fall: number;
  /** Each row of such a step after the second. */
  readonly cliff: number;
  /** Each column that is at least two rows below both neighbours. */
  readonly pit: number;
  /** Each row of a pit after the second, since only an I fills it then. */
  readonly chasm: number;
  /** Any cell in the shaft. */
  readonly plug: number;
  /** Each row that an I in the shaft would clear. */
  readonly ready: number;
}

/** Builds for tetrises, which the grade GM needs, on a surface that suits 20G. */
export const GREEDY: Weights = {
  keepsShaft: true,
  landing: 4,
  burn: 10.3,
  tetris: -95.1,
  height: 3.2,
  danger: 2.1,
  hole: 25.6,
  holedRow: 46.3,
  roof: 21.1,
  cover: 2.6,
  gap: 10.3,
  bump: 1.6,
  rugged: -1.8,
  rise: 2.7,
  dam: 10.3,
  fall: -1.6,
  cliff: 0.8,
  pit: 8.7,
  chasm: 19.2,
  plug: 17,
  ready: -11.2,
};

const NO_SHAFT = { keepsShaft: false, dam: 0, plug: 0, ready: 0 };

/** Clears whatever it can, to bring a stack of tetrominoes down. */
export const SAFE: Weights = {
  ...NO_SHAFT,
  landing: 7,
  burn: -15.3,
  tetris: -27.9,
  height: 8.6,
  danger: 1.8,
  hole: 23.3,
  holedRow: 12.6,
  roof: 14.8,
  cover: 3.4,
  gap: 21.9,
  bump: 5.3,
  rugged: 6.2,
  rise: 1.8,
  fall: -1.2,
  cliff: 6,
  pit: 10.7,
  chasm: 15.3,
};

/** Survives pieces that are not tetrominoes, which cannot be stacked without holes. */
export const ODD_SHAPES: Weights = {
  ...NO_SHAFT,
  landing: 5.1,
  burn: -19.6,
  tetris: -15.3,
  height: 3.5,
  danger: 2.5,
  hole: 2.6,
  holedRow: 47,
  roof: 23.9,
  cover: 3.7,
  gap: 18.8,
  bump: 5.7,
  rugged: 8.3,
  rise: 2.8,
  fall: -1.9,
  cliff: 4.3,
  pit: 3.5,
  chasm: 11.3,
};
