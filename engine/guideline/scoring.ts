import type { Feats, Spin } from "../view.ts";

// By rows cleared. Only a custom piece can clear five.
const POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800, 1200],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_BONUS = [0, 800, 1200, 1800, 2000, 2400];
const BACK_TO_BACK_PERFECT_BONUS = [0, 800, 1200, 1800, 3200, 3600];
const COMBO_POINTS = 50;

/** Whether a clear starts or keeps a back-to-back chain. */
export function isDifficult(rows: number, spin: Spin): boolean {
  return rows >= 4 || (rows > 0 && spin !== "none");
}

/** The points of a lock at level 1, without those for dropping. */
export function lockPoints(rows: number, { spin, backToBack, combo, perfect }: Feats): number {
  const clear = backToBack ? POINTS[spin][rows] * 3 >> 1 : POINTS[spin][rows];
  const bonus = (backToBack ? BACK_TO_BACK_PERFECT_BONUS : PERFECT_BONUS)[perfect ? rows : 0];
  return clear + bonus + combo * COMBO_POINTS;
}
