// Gravity and delays by level.

import {
  FULL_GRAVITY,
  MASTER_SPEED,
  MAX_LEVEL,
  type Speed as ArcadeSpeed,
} from "../arcade/speed.ts";

/** As in the first game, but a lock has no flash. */
export interface Speed extends Omit<ArcadeSpeed, "flash" | "flashFull"> {
  /** Whether down locks a piece only if it has been let go since the last one locked. */
  readonly downNeedsRelease: boolean;
}

/** A speed for each level. */
export type SpeedCurve = readonly Speed[];

/** Each holds from its level until the next one's. */
type Step = [from: number, are: number, clear: number, after: number, lock: number, das: number];

/** Levels share a speed until something in it changes: one object a level would delay every start. */
function curve(steps: Step[], gravityAt: (level: number) => number, guardFrom: number): SpeedCurve {
  const speeds: Speed[] = [];
  steps.forEach(([from, are, clear, areAfterClear, lock, das], index) => {
    const until = steps[index + 1]?.[0] ?? MAX_LEVEL + 1;
    for (let level = from; level < until; level++) {
      const gravity = gravityAt(level);
      const downNeedsRelease = level >= guardFrom;
      const isSame = level > from && level !== guardFrom && gravity === speeds[level - 1].gravity;
      if (isSame) speeds.push(speeds[level - 1]);
      else speeds.push({ gravity, are, clear, areAfterClear, lock, das, downNeedsRelease });
    }
  });
  return speeds;
}

const TAP_STEPS: Step[] = [
  [0, 25, 40, 25, 30, 14],
  [500, 25, 25, 25, 30, 8],
  [601, 25, 16, 16, 30, 8],
  [701, 16, 12, 12, 30, 8],
  [801, 12, 6, 6, 30, 8],
  [901, 12, 6, 6, 17, 6],
];

const DEATH_STEPS: Step[] = [
  [0, 16, 12, 12, 30, 10],
  [101, 12, 6, 6, 26, 10],
  [201, 12, 6, 6, 22, 9],
  [301, 6, 6, 6, 18, 8],
  [401, 5, 5, 5, 15, 6],
  [500, 4, 4, 4, 15, 6],
];

export const TAP_SPEED = curve(TAP_STEPS, (level) => MASTER_SPEED[level].gravity, 900);
export const DEATH_2_SPEED = curve(DEATH_STEPS, () => FULL_GRAVITY, 0);

/** After this frame, 15:00, a game that is still below level 999 is hurried to its end. */
export const OVERTIME_FRAME = 54000;

export function inOvertime(speed: Speed): Speed {
  return { ...speed, gravity: FULL_GRAVITY, are: 6, clear: 6, areAfterClear: 6, lock: 17 };
}
