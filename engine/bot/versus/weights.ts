// What the versus bot cares about. Many of the features are ideas from Cold Clear. The values were
// tuned by play under garbage, so they make sense together more than one by one.

/** The worth of each feature of a move or a field. A negative one is a cost. */
export type Weights = Readonly<typeof FIERCE>;

export const FIERCE = {
  /** Each row of attack, whether it cancels or is sent. */
  attack: 120,
  /** The same again for each piece that comes first, or an attack would be put off for ever. */
  delay: -2,
  /** Each point of a clear's score at level 1. */
  point: 0,
  /** In a race to some lines: each piece by which a plan ends sooner. */
  pieceSaved: 0,
  /** A clear that is not a difficult one, and each of its rows. */
  burn: -110,
  burntRow: -45,
  /** A T that clears no row by a full spin. */
  wastedT: -130,
  /** A live back-to-back chain. */
  chain: 90,
  /** Each piece of a live combo. */
  combo: 15,
  /** A T or an I kept for later. */
  spareT: 40,
  spareI: 15,

  /** Each row of the highest column, and of the columns' mean height. */
  peak: -20,
  bulk: -15,
  /** The square of the rows by which the peak passes half the well, with the garbage to come. */
  danger: -15,
  /** The same for the columns where pieces spawn. */
  spawnDanger: -15,

  /** A slot for a T-spin, by the rows that it would clear now. */
  slotOfNone: 60,
  slotOfOne: 150,
  slotOfTwo: 260,
  slotOfThree: 450,

  /** Each covered cell that a piece could slide into, and each other one. */
  overhang: -45,
  cavity: -60,
  /** Each filled cell directly above a covered one. */
  roof: -50,
  /** Each row with a covered cell. */
  holedRow: -60,
  /** Each cell above a column's highest hole, up to a few. */
  cover: -15,
  /** Each row of cells above the highest hole of all, which is the next to be dug out. */
  digging: -10,
  /** Each pair of cells side by side of which one is filled. */
  edge: -8,

  /** Each row of a step between neighbours, and its square. The shaft is the lowest column. */
  step: -18,
  stepSquared: -5,
  /** Each row, after the second, of a gap that only an I can fill, other than the shaft. */
  chasm: -20,
  /** Each row that an I in the shaft would clear, and each such row after the fourth. */
  ready: 50,
  readyLater: 30,
  /** A shaft by a wall, or one column in, where a T-spin is harder to build over it. */
  shaftAtWall: -25,
  shaftNearWall: -35,
};

/** Plays alone, for the score. */
export const SCORING: Weights = { ...FIERCE, attack: 0, delay: 0, point: 0.4 };

/** Clears each row as soon as it can, and builds nothing. */
export const MEEK: Weights = {
  ...FIERCE,
  attack: 0,
  delay: 0,
  burn: 100,
  burntRow: 0,
  wastedT: 0,
  chain: 0,
  combo: 0,
  spareT: 0,
  spareI: 0,
  slotOfNone: 0,
  slotOfOne: 0,
  slotOfTwo: 0,
  slotOfThree: 0,
  ready: 0,
  readyLater: 0,
};

/** The same, and ends a sprint in the fewest pieces. */
export const HASTY: Weights = { ...MEEK, pieceSaved: 1000 };
