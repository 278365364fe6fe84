// What each hundred levels of `tap` must achieve for the invisible roll.

export interface Section {
  /** The frame of the clear that ended it. */
  readonly end: number;
  readonly frames: number;
  readonly frameLimit: number;
  readonly tetrises: number;
  readonly tetrisQuota: number;
}

const EARLY_SECTIONS = 5;
const LAST_SECTION = 9;
const EARLY_LIMIT = 3900;
/** A later section may be this much slower than what came before it. */
const SLACK = 120;

/** The last section must end by this frame, 8:45. */
export const LAST_QUALIFYING_FRAME = 31500;

/** The section that follows those `before` it, and ends on a frame. */
export function sectionAfter(before: readonly Section[], end: number, tetrises: number): Section {
  const frames = end - (before.at(-1)?.end ?? 0);
  const tetrisQuota = before.length < EARLY_SECTIONS ? 2 : before.length < LAST_SECTION ? 1 : 0;
  return { end, frames, frameLimit: frameLimitAfter(before), tetrises, tetrisQuota };
}

function frameLimitAfter(before: readonly Section[]): number {
  if (before.length < EARLY_SECTIONS) return EARLY_LIMIT;
  const { end, frames } = before.at(-1)!;
  return SLACK + (before.length === EARLY_SECTIONS ? end / EARLY_SECTIONS | 0 : frames);
}

export function isTooSlow({ frames, frameLimit }: Section): boolean {
  return frames > frameLimit;
}

export function lacksTetrises({ tetrises, tetrisQuota }: Section): boolean {
  return tetrises < tetrisQuota;
}
