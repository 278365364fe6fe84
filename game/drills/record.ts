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
  change(name: string, change: (record: DrillRecord) => Partial<DrillRecord>): void;
}

/** `frames` is the time of a pass, and null for any other attempt. */
export function afterAttempt(record: DrillRecord, frames: number | null): Partial<DrillRecord> {
  const { attempts, passes, streak, best } = record;
  if (frames === null) return { attempts: attempts + 1, streak: 0 };
  const quickest = Math.min(frames, best ?? frames);
  return { attempts: attempts + 1, passes: passes + 1, streak: streak + 1, best: quickest };
}

export const RECORD_LABELS: readonly string[] = ["passed", "streak", "best"];

/** What stands under those labels. */
export function recordFigures({ attempts, passes, streak, best }: DrillRecord): string[] {
  return [`${passes}/${attempts}`, `${streak}`, best === null ? "-" : gameTime(best)];
}
