// Gravity and delays by level.

export const MAX_LEVEL = 999;

/** Gravity is in 256ths of a row a frame; all else is in frames. */
export interface Speed {
  readonly gravity: number;
  readonly flash: number;
  readonly flashFull: number;
  readonly clear: number;
  readonly are: number;
  readonly areAfterClear: number;
  readonly lock: number;
  readonly das: number;
}

/** A speed for each level. */
export type SpeedCurve = readonly Speed[];

type Delays = Omit<Speed, "gravity">;

export const FULL_GRAVITY = 5120;

/** Each step holds from its level until the next step's. */
function curve(steps: [level: number, gravity: number, delays: Delays][]): SpeedCurve {
  const speeds = new Array<Speed>(MAX_LEVEL + 1);
  for (const [level, gravity, delays] of steps) {
    const { flash, flashFull, clear, are, areAfterClear, lock, das } = delays;
    speeds.fill({ gravity, flash, flashFull, clear, are, areAfterClear, lock, das }, level);
  }
  return speeds;
}

const MASTER_DELAYS: Delays = {
  flash: 4,
  flashFull: 4,
  clear: 41,
  are: 25,
  areAfterClear: 25,
  lock: 30,
  das: 15,
};

// deno-fmt-ignore
const MASTER_GRAVITY: [level: number, gravity: number][] = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96],
  [236, 128], [239, 160], [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024],
  [400, 1280], [420, 1024], [450, 768], [500, FULL_GRAVITY],
];

/** A row for each hundred levels; the last holds to the end. */
const DEATH_DELAYS: Delays[] = [
  { flash: 3, flashFull: 0, clear: 12, are: 15, areAfterClear: 11, lock: 31, das: 11 },
  { flash: 3, flashFull: 0, clear: 6, are: 11, areAfterClear: 5, lock: 27, das: 11 },
  { flash: 3, flashFull: 0, clear: 6, are: 11, areAfterClear: 5, lock: 23, das: 10 },
  { flash: 3, flashFull: 0, clear: 7, are: 5, areAfterClear: 4, lock: 19, das: 9 },
  { flash: 3, flashFull: 0, clear: 5, are: 4, areAfterClear: 4, lock: 16, das: 7 },
  { flash: 3, flashFull: 0, clear: 4, are: 3, areAfterClear: 3, lock: 16, das: 7 },
];

export const MASTER_SPEED = curve(MASTER_GRAVITY.map((step) => [...step, MASTER_DELAYS]));
export const TWENTY_G_SPEED = curve([[0, FULL_GRAVITY, MASTER_DELAYS]]);
export const DEATH_SPEED = curve(DEATH_DELAYS.map((delays, n) => [n * 100, FULL_GRAVITY, delays]));
