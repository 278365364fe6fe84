// How a player has done at a drill.

import { gameTime } from "../../replay/time.ts";

export interface DrillRecord {
  readonly attempts: number;
  readonly passes: number;
  /** The passes in a row up to now. */
  readonly streak: number;
  /** The frames of the quickest pass. */
  readonly best: number | null;
  /** Whether the target is shown in the well. */
  readonly outline: boolean;
}

export const NO_RECORD: DrillRecord = {
  attempts: 0,
  passes: 0,
  streak: 0,
  best: null,
  outline: true,
};

/** `cli/store/` keeps them. A failure sets `warning`, and is never thrown. */
export interface DrillRecords {
  /** By the drills' names, the one that changed last at the end. */
  readonly all: ReadonlyMap<string, DrillRecord>;
  readonly warning: string | null;
  /** Brings `all` up to date. It is empty until then. */
  read(): void;
  add(name: string, news: Partial<DrillRecord>): void;
}

/** `frames` is the time of a pass, and null for any other attempt. */
export function oneAttempt(frames: number | null): Partial<DrillRecord> {
  const passes = frames === null ? 0 : 1;
  return { attempts: 1, passes, streak: passes, best: frames };
}

/** A record with some later attempts, or another choice of outline. */
export function recordAfter(record: DrillRecord, news: Partial<DrillRecord>): DrillRecord {
  const { attempts = 0, passes = 0, streak = 0, best = null, outline = record.outline } = news;
  return {
    attempts: record.attempts + attempts,
    passes: record.passes + passes,
    streak: passes === attempts ? record.streak + streak : streak,
    best: best === null ? record.best : Math.min(best, record.best ?? best),
    outline,
  };
}

export const RECORD_LABELS: readonly string[] = ["passed", "streak", "best"];

/** What stands under those labels. */
export function recordFigures({ attempts, passes, streak, best }: DrillRecord): string[] {
  return [`${passes}/${attempts}`, `${streak}`, best === null ? "-" : gameTime(best)];
}
