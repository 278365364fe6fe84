// What a clear earns: points, levels and grades.

import type { Ranking } from "../ranking.ts";
import { MAX_LEVEL } from "./speed.ts";

/** The part of a game that scoring changes. */
export interface Totals {
  score: number;
  level: number;
}

export interface Clear {
  readonly frame: number;
  readonly rows: number;
  /** The combo times the bravo. */
  readonly multiplier: number;
  readonly softFrames: number;
  readonly sonicRows: number;
  /** The lock delay less the frames for which the piece was active. */
  readonly spareFrames: number;
}

/** One game's scoring. It keeps whatever its mode alone must remember. */
export interface Scoring {
  /** Returns whether the clear completes the game. */
  award(totals: Totals, clear: Clear): boolean;
  grade(totals: Totals): string | null;
  /** The score that earns the next grade, or null if score alone earns none. */
  nextGradeScore(totals: Totals): number | null;
  clone(): Scoring;
}

// deno-fmt-ignore
const GRADES: readonly [name: string, score: number][] = [
  ["9", 0], ["8", 400], ["7", 800], ["6", 1400], ["5", 2000], ["4", 3500], ["3", 5500], ["2", 8000],
  ["1", 12000], ["S1", 16000], ["S2", 22000], ["S3", 30000], ["S4", 40000], ["S5", 52000],
  ["S6", 66000], ["S7", 82000], ["S8", 100000], ["S9", 120000],
];

const GM_GATES = [
  { level: 300, score: 12000, frame: 15300 },
  { level: 500, score: 40000, frame: 27000 },
  { level: 999, score: 126000, frame: 48600 },
];

const DEATH_TIME_LIMIT = { level: 500, frame: 12300 };

function addPointsAndLevels(totals: Totals, { rows, multiplier }: Clear, drops: number): void {
  const quarterLevel = (totals.level + rows + 3) >> 2;
  totals.score += (quarterLevel + drops) * rows * multiplier;
  totals.level = Math.min(MAX_LEVEL, totals.level + rows);
}

export class MasterScoring implements Scoring {
  private gatesPassed = 0;

  /** Only a whole game, from level 0, can earn GM. */
  constructor(private readonly isWhole: boolean) {}

  award(totals: Totals, clear: Clear): boolean {
    const before = totals.level;
    addPointsAndLevels(totals, clear, clear.softFrames);
    for (const { level, score, frame } of GM_GATES) {
      const crossed = before < level && totals.level >= level;
      if (crossed && totals.score >= score && clear.frame <= frame) this.gatesPassed++;
    }
    return totals.level === MAX_LEVEL;
  }

  grade({ score }: Totals): string {
    if (this.isWhole && this.gatesPassed === GM_GATES.length) return "GM";
    return GRADES.findLast(([, needed]) => needed <= score)![0];
  }

  nextGradeScore({ score }: Totals): number | null {
    return GRADES.find(([, needed]) => needed > score)?.[1] ?? null;
  }

  clone(): MasterScoring {
    return Object.assign(new MasterScoring(this.isWhole), this);
  }
}

export const MASTER_RANKING: Ranking = {
  figures: ["grade", "score", "level", "lines", "time"],
  grades: [...GRADES.map(([name]) => name), "GM"],
  // There is no higher grade to earn, so Grand Masters race the clock.
  headline: ({ grade }) => grade === "GM" ? "time" : "score",
  order: ({ grade }) => grade === "GM" ? ["grade", "time", "score"] : ["grade", "score", "level"],
};

export class DeathScoring implements Scoring {
  /** Whether the time limit has ended the game. */
  private cutOff = false;

  /** Only a whole game, from level 0, earns a grade. */
  constructor(private readonly isWhole: boolean) {}

  award(totals: Totals, clear: Clear): boolean {
    const before = totals.level;
    const { level, frame } = DEATH_TIME_LIMIT;
    addPointsAndLevels(totals, clear, clear.softFrames + 2 * clear.sonicRows);
    if (before < level && totals.level >= level && clear.frame > frame) {
      totals.level = level;
      this.cutOff = true;
    }
    totals.score += ((totals.level + 1) >> 1) + 7 * Math.max(0, clear.spareFrames - 1);
    return totals.level === MAX_LEVEL || this.cutOff;
  }

  grade({ level }: Totals): string | null {
    if (!this.isWhole) return null;
    if (level === MAX_LEVEL) return "GM";
    return level >= DEATH_TIME_LIMIT.level && !this.cutOff ? "M" : null;
  }

  nextGradeScore(): null {
    return null;
  }

  clone(): DeathScoring {
    return Object.assign(new DeathScoring(this.isWhole), this);
  }
}

export const DEATH_RANKING: Ranking = {
  figures: MASTER_RANKING.figures,
  grades: ["M", "GM"],
  headline: ({ level }) => level === MAX_LEVEL ? "time" : "level",
  order: () => ["level", "grade", "time"],
};
