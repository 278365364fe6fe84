// What players of the NES game keep count of, by the definitions of NestrisChamps.

import type { FullView, Placement } from "../../engine/view.ts";

/** The totals as a section ended. */
export interface SectionTotals {
  readonly score: number;
  readonly lines: number;
  readonly tetrisLines: number;
}

/** Like a tally, it is never changed in place. */
export interface ScoreTally {
  /** The lines cleared since the last Tetris. */
  readonly burn: number;
  /** The score at the first change of level, with the clear that made it; and on reaching 29. */
  readonly transitionScore?: number;
  readonly level29Score?: number;
  /** The pieces that have been placed, by letter. */
  readonly placed: Readonly<Record<string, number>>;
  readonly sections: readonly SectionTotals[];
}

export const NO_SCORE: ScoreTally = { burn: 0, placed: {}, sections: [] };

const LAST_SPEED_LEVEL = 29;

/** `ended` is given if the placement ended a section. */
export function scoringAfter(
  before: ScoreTally,
  { cleared, piece: { letter } }: Placement,
  { score, level, rules }: FullView,
  ended: SectionTotals | null,
): ScoreTally {
  const scoreIfRisen = level === rules.options.level ? undefined : score;
  return {
    burn: cleared.length >= 4 ? 0 : before.burn + cleared.length,
    transitionScore: before.transitionScore ?? scoreIfRisen,
    level29Score: before.level29Score ?? (level === LAST_SPEED_LEVEL ? scoreIfRisen : undefined),
    placed: { ...before.placed, [letter]: (before.placed[letter] ?? 0) + 1 },
    sections: ended ? [...before.sections, ended] : before.sections,
  };
}
