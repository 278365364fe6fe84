// A game's sections, beside those of a rival or the player's best.

import type { FullView } from "../../engine/view.ts";
import { isSectionCutShort, sectionFrames, sectionGoal } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";

export interface Section {
  /** The level or the count of lines at which it ends. */
  readonly goal: number;
  readonly frames: number;
  /** Frames lost against the other game, if that got this far. */
  readonly behind: number | null;
  readonly isRunning?: boolean;
}

/** `own` and `other` are both each section's own time, or both times from the start. */
export function compareSections(
  game: FullView,
  own: readonly number[],
  other: readonly number[] = [],
): Section[] {
  return own.map((frames, index) => ({
    goal: sectionGoal(game, index),
    frames,
    behind: index < other.length && !isSectionCutShort(game, index) ? frames - other[index] : null,
  }));
}

/** Each section's own time. The last is still running if the game has not got to the end of it. */
export function sectionsOf(
  game: FullView,
  splits: readonly number[],
  other: readonly number[] = [],
): Section[] {
  const { measure, last } = game.rules.mode.section;
  const finished = compareSections(game, sectionFrames(splits), sectionFrames(other));
  // A roll comes after the last section.
  if (game.ending === "complete" || game[measure] === last) return finished;
  const frames = game.frame - (splits.at(-1) ?? 0);
  const goal = sectionGoal(game, splits.length);
  return [...finished, { goal, frames, behind: null, isRunning: true }];
}

/** Such as `-1.2` for a lead of 1.2 seconds. */
export function timeDifference(frames: number): string {
  const seconds = Math.abs(frames) / FRAMES_PER_SECOND;
  return (frames < 0 ? "-" : "+") + seconds.toFixed(seconds < 99.95 ? 1 : 0);
}
