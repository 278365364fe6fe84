// From losses to grades and an accuracy. Nothing here searches or plays.

import { mean } from "../scores/numbers.ts";

export type Unit = "piece" | "second" | "line" | "row" | "point" | "hole";

/** How a game's losses are measured. */
export interface Scale {
  readonly unit: Unit;
  /** The least loss that is worth a word. */
  readonly slip: number;
  /** What the player should know of how the game was judged, such as "at 12 taps a second". */
  readonly basis?: string;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export function gradeOf(loss: number, { slip }: Scale): Grade {
  if (loss >= 4 * slip) return "blunder";
  if (loss >= 2 * slip) return "mistake";
  return loss >= slip ? "inaccuracy" : loss > 0 ? "good" : "best";
}

/** Whether it is a real mistake: one that the viewer marks and stops at. */
export function isMistake({ grade }: { readonly grade: Grade }): boolean {
  return grade === "mistake" || grade === "blunder";
}

/**
 * From 0 to 100, in tenths. A piece scores a half for a slip, and next to nothing for a blunder. A
 * small loss may be the judge's own error, so it costs little.
 */
export function accuracyOf(losses: readonly number[], { slip }: Scale): number {
  if (losses.length === 0) return 100;
  const scores = losses.map((loss) => slip * slip / (slip * slip + loss * loss));
  return Math.floor(1000 * mean(scores)) / 10;
}
