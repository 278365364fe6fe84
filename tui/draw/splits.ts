import type { Mode } from "../../engine/mode.ts";
import { sectionFrames, sectionGoal } from "../../replay/tally.ts";
import type { Canvas } from "./canvas.ts";
import { runningTime, timeDifference } from "./figures.ts";
import type { Theme } from "./theme.ts";

export const SPLIT_COLUMNS = 16;

export interface SplitRow {
  readonly goal: number;
  readonly frames: number;
  /** Frames lost against the other game, if it got this far. */
  readonly behind: number | null;
}

/** Each finished section's own time, against the same section of another game. */
export function sectionRows(
  mode: Mode,
  splits: readonly number[],
  other: readonly number[],
): SplitRow[] {
  return compare(mode, sectionFrames(splits), sectionFrames(other));
}

/** The time from the start to the end of each section, which says who leads. */
export function compare(mode: Mode, own: readonly number[], other: readonly number[]): SplitRow[] {
  return own.map((frames, index) => ({
    goal: sectionGoal(mode, index),
    frames,
    behind: index < other.length ? frames - other[index] : null,
  }));
}

/** Draws a row such as `100 0:52.3  -1.2`, or the same without the time. */
export function drawSplit(
  canvas: Canvas,
  theme: Theme,
  { x, y, withTime = true }: { x: number; y: number; withTime?: boolean },
  { goal, frames, behind }: SplitRow,
): void {
  let end = canvas.text(x, y, `${goal}`.padStart(3), theme.dim);
  if (withTime) end = canvas.text(end, y, runningTime(frames).padStart(7));
  if (behind === null) return;
  canvas.text(end, y, timeDifference(behind).padStart(6), behind > 0 ? theme.bad : theme.good);
}
