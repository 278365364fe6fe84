// A game's sections, beside those of a rival or the player's best.

import type { FullView } from "../../engine/view.ts";
import type { SectionTotals } from "../../replay/tally/scoring.ts";
import {
  isSectionCutShort,
  sectionFrames,
  sectionGoal,
  type Tally,
} from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { percent } from "../../replay/words.ts";

export interface Section {
  /** The level or the count of lines at which it ends. */
  readonly goal: number;
  readonly frames: number;
  /** Frames lost against the other game, if that got this far. */
  readonly behind: number | null;
  readonly isRunning?: boolean;
  /** Its own, where they count in place of its time. */
  readonly scored?: { readonly score: number; readonly tetrisRate: string };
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

/** Each section's own time, or its score. The last is still running if the game has not got to the end of it. */
export function sectionsOf(
  game: FullView,
  tally: Tally,
  other: readonly number[] = [],
): Section[] {
  const { splits, scoring, tetrisLines } = tally;
  if (!scoring) return timedSections(game, splits, other);
  const start = { score: 0, lines: 0, tetrisLines: 0 };
  const ends = [start, ...scoring.sections, { score: game.score, lines: game.lines, tetrisLines }];
  return timedSections(game, splits, []).map((section, index) => {
    const gain = (total: keyof SectionTotals): number =>
      ends[index + 1][total] - ends[index][total];
    const tetrisRate = percent(gain("tetrisLines") / (gain("lines") || 1));
    return { ...section, scored: { score: gain("score"), tetrisRate } };
  });
}

function timedSections(
  game: FullView,
  splits: readonly number[],
  other: readonly number[],
): Section[] {
  const { measure, last } = game.rules.mode.section;
  const finished = compareSections(game, sectionFrames(splits), sectionFrames(other));
  // A roll comes after the last section.
  if (game.ending === "complete" || game[measure] === last) return finished;
  const frames = game.frame - (splits.at(-1) ?? 0);
  const goal = sectionGoal(game, splits.length);
  return [...finished, { goal, frames, behind: null, isRunning: true }];
}

/** What a section's bar measures. */
export function sizeOfSection({ frames, scored }: Section): number {
  return scored?.score ?? frames;
}

/** Such as `-1.2` for a lead of 1.2 seconds. */
export function timeDifference(frames: number): string {
  const seconds = Math.abs(frames) / FRAMES_PER_SECOND;
  return (frames < 0 ? "-" : "+") + seconds.toFixed(seconds < 99.95 ? 1 : 0);
}
