// What a clear earns: points, levels and grades.

import { MAX_LEVEL } from "./speed.ts";

/** The part of a game that scoring changes. */
export interface Standing {
  score: number;
  level: number;
  gatesPassed: number;
  /** Whether a time limit has ended the game. */
  cutOff: boolean;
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

export interface Scoring {
  award(standing: Standing, clear: Clear): void;
  grade(standing: Standing): string | null;
  /** The score that earns the next grade, or null if score alone earns none. */
  nextGradeScore(standing: Standing): number | null;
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

function addPointsAndLevels(standing: Standing, { rows, multiplier }: Clear, drops: number): void {
  const quarterLevel = (standing.level + rows + 3) >> 2;
  standing.score += (quarterLevel + drops) * rows * multiplier;
  standing.level = Math.min(MAX_LEVEL, standing.level + rows);
}

export const MASTER_SCORING: Scoring = {
  award(standing: Standing, clear: Clear): void {
    const before = standing.level;
    addPointsAndLevels(standing, clear, clear.softFrames);
    for (const { level, score, frame } of GM_GATES) {
      const crossed = before < level && standing.level >= level;
      if (crossed && standing.score >= score && clear.frame <= frame) standing.gatesPassed++;
    }
  },
  grade({ score, gatesPassed }: Standing): string {
    if (gatesPassed === GM_GATES.length) return "GM";
    return GRADES.findLast(([, needed]) => needed <= score)![0];
  },
  nextGradeScore: ({ score }) => GRADES.find(([, needed]) => needed > score)?.[1] ?? null,
};

export const DEATH_SCORING: Scoring = {
  award(standing: Standing, clear: Clear): void {
    const before = standing.level, { level, frame } = DEATH_TIME_LIMIT;
    addPointsAndLevels(standing, clear, clear.softFrames + 2 * clear.sonicRows);
    if (before < level && standing.level >= level && clear.frame > frame) {
      standing.level = level;
      standing.cutOff = true;
    }
    standing.score += ((standing.level + 1) >> 1) + 7 * Math.max(0, clear.spareFrames - 1);
  },
  grade({ level, cutOff }: Standing): string | null {
    if (level === MAX_LEVEL) return "GM";
    return level >= DEATH_TIME_LIMIT.level && !cutOff ? "M" : null;
  },
  nextGradeScore: () => null,
};
