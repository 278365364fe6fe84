import type { FullView } from "../../engine/view.ts";
import { runningTime, timeDifference } from "../../game/words/figures.ts";
import { sectionFrames, sectionGoal } from "../../replay/tally/tally.ts";
import type { Canvas } from "./canvas.ts";
import type { Theme } from "./theme.ts";

/** The width of a row with both a time and a difference, and with only one of them. */
export const SPLIT_COLUMNS = 16, SHORT_SPLIT_COLUMNS = 10;

export interface SplitRow {
  readonly goal: number;
  readonly frames: number;
  /** Frames lost against the other game, if it got this far. */
  readonly behind: number | null;
}

/** Each finished section's own time, against the same section of another game. */
export function sectionRows(
  game: FullView,
  splits: readonly number[],
  other: readonly number[],
): SplitRow[] {
  return compare(game, sectionFrames(splits), sectionFrames(other));
}

/** Sets each section's time, its own or from the start, beside the other game's. */
export function compare(
  game: FullView,
  own: readonly number[],
  other: readonly number[],
): SplitRow[] {
  return own.map((frames, index) => ({
    goal: sectionGoal(game, index),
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
