// Tells a player which conditions a game met, and by how much it first missed the others.

import { MAX_LEVEL } from "../arcade/speed.ts";
import type { Condition } from "../mode.ts";
import { type DeathGrading, TIME_LIMIT } from "./death_grading.ts";
import type { MasterGrading } from "./master_grading.ts";
import { gradeAt, POINT_GRADES } from "./points.ts";
import { isTooSlow, lacksTetrises, LAST_QUALIFYING_FRAME, type Section } from "./sections.ts";

const met = (text: string): Condition => ({ text, isMet: true });
const missed = (text: string): Condition => ({ text, isMet: false });

/** Such as `3.25 s`. It is rounded up, so that a miss by one frame shows. */
function seconds(frames: number): string {
  const hundredths = (frames * 100 + 59) / 60 | 0;
  return `${hundredths / 100 | 0}.${`${hundredths % 100}`.padStart(2, "0")} s`;
}

function sectionName(index: number): string {
  return `Section ${Math.min(MAX_LEVEL, 100 * (index + 1))}`;
}

function sectionTimes(sections: readonly Section[], extent: string): Condition {
  const index = sections.findIndex(isTooSlow);
  if (index < 0) return met(`Fast enough in each section${extent}`);
  const { frames, frameLimit } = sections[index];
  return missed(`${sectionName(index)}: ${seconds(frames - frameLimit)} too slow`);
}

function sectionTetrises(sections: readonly Section[], extent: string): Condition {
  const index = sections.findIndex(lacksTetrises);
  if (index < 0) return met(`Enough tetrises in each section${extent}`);
  const { tetrises, tetrisQuota } = sections[index];
  const noun = tetrisQuota === 1 ? "tetris" : "tetrises";
  return missed(`${sectionName(index)}: ${tetrises} of ${tetrisQuota} ${noun}`);
}

/** `frame` is the one on which the goal was reached, if it was. */
function levelInTime(
  goal: { level: number; frame: number; clock: string },
  level: number,
  frame: number | null,
): Condition {
  const text = `Level ${goal.level} within ${goal.clock}`;
  const levels = goal.level - level;
  if (frame === null) return missed(`${text}: ${levels} level${levels === 1 ? "" : "s"} short`);
  return frame <= goal.frame ? met(text) : missed(`${text}: ${seconds(frame - goal.frame)} late`);
}

function topGrade(rank: number): Condition {
  const short = POINT_GRADES.length - 1 - POINT_GRADES.indexOf(gradeAt(rank));
  if (short === 0) return met("Grade S9");
  return missed(`Grade S9: ${short} grade${short === 1 ? "" : "s"} short`);
}

/** Short of these levels, the conditions would tell a player nothing of use. */
const NEAR_THE_ROLL = 500, NEAR_THE_LIMIT = 400;

export function invisibleRollConditions(grading: MasterGrading, level: number): Condition[] {
  if (!grading.isWhole || level < NEAR_THE_ROLL) return [];
  const { sections } = grading;
  const isFinished = level === MAX_LEVEL;
  const extent = isFinished ? "" : ` up to ${100 * sections.length}`;
  const goal = { level: MAX_LEVEL, frame: LAST_QUALIFYING_FRAME, clock: "8:45" };
  return [
    sectionTimes(sections, extent),
    sectionTetrises(sections, extent),
    levelInTime(goal, level, isFinished ? sections.at(-1)!.end : null),
    topGrade(grading.rank),
  ];
}

export function timeLimitConditions(grading: DeathGrading, level: number): Condition[] {
  if (grading.startingLevel >= TIME_LIMIT.level || level < NEAR_THE_LIMIT) return [];
  return [levelInTime({ ...TIME_LIMIT, clock: "3:25" }, level, grading.crossedOn)];
}
