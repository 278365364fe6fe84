// What the bot cares about. The weights were tuned by self-play with the cross-entropy method, so
// they make sense together more than one by one.

/** The cost of each feature of a move or a stack. A negative cost is a reward. */
export type Weights = Readonly<typeof GREEDY>;

/** Builds for tetrises, which the grade GM needs, on a surface that suits 20G. */
export const GREEDY = {
  /** Whether the last column is kept empty for an I. The features of the surface then skip it. */
  keepsShaft: true,
  /** Each row between the floor and the piece. */
  landing: 4,
  /** A clear of fewer than four rows. */
  burn: 10.3,
  /** A clear of four rows or more. */
  tetris: -95.1,
  /** Each row of the columns' mean height. */
  height: 3.2,
  /** The square of the rows by which the stack passes half the well. */
  danger: 2.1,
  /** Each empty cell with a filled one somewhere above it. */
  hole: 25.6,
  /** Each row that has a hole. */
  holedRow: 46.3,
  /** Each filled cell directly above a hole. */
  roof: 21.1,
  /** Each row that must be cleared to open a holed row. */
  cover: 2.6,
  /** Each run of empty cells in a row, after the first. */
  gap: 10.3,
  /** Each pair of neighbouring columns that differ in height. */
  bump: 1.6,
  /** No three neighbouring columns of one height, for a wide piece to lie on. */
  rugged: -1.8,
  /** Each row of a step up, going outwards: at 20G a piece can only slide down from the middle. */
  rise: 2.7,
  /** The same again on the way to the shaft. */
  dam: 10.3,
  /** Each row of a step down, going outwards. */
  fall: -1.6,
  /** Each row of such a step after the second. */
  cliff: 0.8,
  /** Each column that is at least two rows below both neighbours. */
  pit: 8.7,
  /** Each row of a pit after the second, since only an I fills it then. */
  chasm: 19.2,
  /** Any cell in the shaft. */
  plug: 17,
  /** Each row that an I in the shaft would clear. */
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
