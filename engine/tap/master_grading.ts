// The grades of `tap`: hidden points up to S9, and the invisible roll beyond it.

import { MAX_LEVEL } from "../arcade/speed.ts";
import type { RollLine } from "../ranking.ts";
import { FULL_BRIGHTNESS } from "../view.ts";
import { type Grading, plainLine, type RollOutcome } from "./grading.ts";
import { gradeAt, periodAt, POINT_GRADES, POINTS_PER_RANK, pointsFor } from "./points.ts";
import {
  isTooSlow,
  lacksTetrises,
  LAST_QUALIFYING_FRAME,
  type Section,
  sectionAfter,
} from "./sections.ts";

export const TAP_GRADES: readonly string[] = [...POINT_GRADES, "M", "GM", "GM+"];
const ROLL_LINES_FOR_GM_PLUS = 32;
/** The frames for which a cell of the roll is drawn. */
const INVISIBLE_LIFE = 4;
const FADING_LIFE = 301;

export class MasterGrading implements Grading {
  rank = 0;
  points = 0;
  /** The clears of two rows or more since a piece last cleared nothing. */
  chain = 0;
  /** The finished ones. The list is replaced and never changed, so clones share it. */
  sections: readonly Section[] = [];
  /** In the section being played. */
  tetrises = 0;
  stoppedAt: number | null = null;
  /** Level 999 once it is reached, and until then the last new grade. */
  rankedAt = 0;
  /** Whether the game has earned the invisible roll. */
  qualifies = false;
  private decayFrames = 0;
  private period = periodAt(0);
  declare readonly isWhole: boolean;

  constructor(startingLevel: number) {
    this.isWhole = startingLevel === 0;
  }

  get isRollDue(): boolean {
    return this.stoppedAt !== null;
  }

  decay(frames: number): void {
    if (this.points === 0 || (this.decayFrames += frames) < this.period) return;
    this.points = Math.max(0, this.points - (this.decayFrames / this.period | 0));
    this.decayFrames = this.points === 0 ? 0 : this.decayFrames % this.period;
  }

  breakChain(): void {
    this.chain = 0;
  }

  award(rows: number, level: number, frame: number): number {
    this.points += pointsFor(rows, this.rank, this.chain, level);
    if (this.points >= POINTS_PER_RANK) this.promote(frame);
    if (rows >= 2) this.chain++;
    if (rows === 4) this.tetrises++;
    if (this.isWhole && level >= Math.min(MAX_LEVEL, 100 * (this.sections.length + 1))) {
      this.sections = [...this.sections, sectionAfter(this.sections, frame, this.tetrises)];
      this.tetrises = 0;
    }
    if (level < MAX_LEVEL) return level;
    this.stoppedAt = this.rankedAt = frame + 1;
    this.qualifies = this.isWhole && frame <= LAST_QUALIFYING_FRAME &&
      gradeAt(this.rank) === "S9" && !this.sections.some(isTooSlow) &&
      !this.sections.some(lacksTetrises);
    return MAX_LEVEL;
  }

  /** The clock has stopped already, and the grade waits for the roll's end. */
  startRoll(): void {}

  grade(roll: RollOutcome | null): string {
    if (!this.qualifies || !roll?.ending) return gradeAt(this.rank);
    if (roll.ending === "topout") return "M";
    return roll.lines >= ROLL_LINES_FOR_GM_PLUS ? "GM+" : "GM";
  }

  line(roll: RollOutcome): RollLine | null {
    return this.grade(roll) === "GM" ? "green" : plainLine(roll);
  }

  brightness(age: number): number {
    if (this.qualifies) return age <= INVISIBLE_LIFE ? FULL_BRIGHTNESS : 0;
    return Math.max(0, Math.min(FULL_BRIGHTNESS, FADING_LIFE + 1 - age));
  }

  clone(): MasterGrading {
    return Object.assign(new MasterGrading(0), this);
  }

  private promote(frame: number): void {
    if (gradeAt(this.rank + 1) !== gradeAt(this.rank)) this.rankedAt = frame + 1;
    this.period = periodAt(++this.rank);
    this.points = this.decayFrames = 0;
  }
}
