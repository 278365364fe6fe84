// The grades of `death`: M for level 500 in time, and GM for level 999.

import { MAX_LEVEL } from "../arcade/speed.ts";
import type { RollLine } from "../ranking.ts";
import { FULL_BRIGHTNESS } from "../view.ts";
import { type Grading, plainLine, type RollOutcome } from "./grading.ts";

export const TIME_LIMIT = { level: 500, frame: 12300 } as const;

export class DeathGrading implements Grading {
  /** The frame of the clear that crossed the time limit's level. */
  crossedOn: number | null = null;
  stoppedAt: number | null = null;
  isRollDue = false;
  private earned: "M" | "GM" | null = null;
  declare readonly startingLevel: number;

  constructor(startingLevel: number) {
    this.startingLevel = startingLevel;
  }

  get rankedAt(): number | null {
    return this.stoppedAt;
  }

  /** There are no hidden points, so neither of these matters. */
  decay(): void {}
  breakChain(): void {}

  award(_rows: number, level: number, frame: number): number {
    const isAhead = this.crossedOn === null && this.startingLevel < TIME_LIMIT.level;
    if (isAhead && level >= TIME_LIMIT.level) {
      this.crossedOn = frame;
      if (frame > TIME_LIMIT.frame) {
        this.isRollDue = true;
        return TIME_LIMIT.level;
      }
      this.earned = "M";
    }
    if (level < MAX_LEVEL) return level;
    this.stoppedAt = frame + 1;
    this.isRollDue = true;
    return MAX_LEVEL;
  }

  startRoll(frame: number): void {
    // Only a game that was cut off still has its clock going.
    if (this.stoppedAt === null) this.stoppedAt = frame + 1;
    else this.earned = "GM";
  }

  grade(): string | null {
    return this.startingLevel === 0 ? this.earned : null;
  }

  line(roll: RollOutcome): RollLine | null {
    return plainLine(roll);
  }

  brightness(): number {
    return FULL_BRIGHTNESS;
  }

  clone(): DeathGrading {
    return Object.assign(new DeathGrading(this.startingLevel), this);
  }
}
