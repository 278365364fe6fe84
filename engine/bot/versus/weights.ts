// What the versus bot cares about. Many of the features are ideas from Cold Clear. The values were
// tuned by play under garbage, so they make sense together more than one by one.

/** The worth of each feature of a move or a field. A negative one is a cost. */
export interface Weights {
  /** Each row of attack, whether it cancels or is sent. */
  readonly attack: number;
  /** The same again for each piece that comes first, or an attack would be put off for ever. */
  readonly delay: number;
  /** A clear that is not a difficult one, and each of its rows. */
  readonly burn: number;
  readonly burntRow: number;
  /** A T that clears no row by a full spin. */
  readonly wastedT: number;
  /** A live back-to-back chain. */
  readonly chain: number;
  /** Each piece of a live combo. */
  readonly combo: number;
  /** A T or an I kept for later. */
  readonly spareT: number;
  readonly spareI: number;

  /** Each row of the highest column, and of the columns' mean height. */
  readonly peak: number;
  readonly bulk: number;
  /** The square of the rows by which the peak passes half the well, with the garbage to come. */
  readonly danger: number;
  /** The same for the columns where pieces spawn. */
  readonly spawnDanger: number;

  /** A slot for a T-spin, by the rows that it would clear now. */
  readonly slotOfNone: number;
  readonly slotOfOne: number;
  readonly slotOfTwo: number;
  readonly slotOfThree: number;

  /** Each covered cell that a piece could slide into, and each other one. */
  readonly overhang: number;
  readonly cavity: number;
  /** Each filled cell directly above a covered one. */
  readonly roof: number;
  /** Each row with a covered cell. */
  readonly holedRow: number;
  /** Each cell above a column's highest hole, up to a few. */
  readonly cover: number;
  /** Each row of cells above the highest hole of all, which is the next to be dug out. */
  readonly digging: number;
  /** Each pair of cells side by side of which one is filled. */
  readonly edge: number;

  /** Each row of a step between neighbours, and its square. The shaft is the lowest column. */
  readonly step: number;
  readonly stepSquared: number;
  /** Each row, after the second, of a gap that only an I can fill, other than the shaft. */
  readonly chasm: number;
  /** Each row that an I in the shaft would clear, and each such row after the fourth. */
  readonly ready: number;
  readonly readyLater: number;
  /** A shaft by a wall, or one column in, where a T-spin is harder to build over it. */
  readonly shaftAtWall: number;
  readonly shaftNearWall: number;
}

export const FIERCE: Weights = {
  attack: 120,
  delay: -2,
  burn: -110,
  burntRow: -45,
  wastedT: -130,
  chain: 90,
  combo: 15,
  spareT: 40,
  spareI: 15,
  peak: -20,
  bulk: -15,
  danger: -15,
  spawnDanger: -15,
  slotOfNone: 60,
  slotOfOne: 150,
  slotOfTwo: 260,
  slotOfThree: 450,
  overhang: -45,
  cavity: -60,
  roof: -50,
  holedRow: -60,
  cover: -15,
  digging: -10,
  edge: -8,
  step: -18,
  stepSquared: -5,
  chasm: -20,
  ready: 50,
  readyLater: 30,
  shaftAtWall: -25,
  shaftNearWall: -35,
};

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
