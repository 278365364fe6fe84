// The one account of a result: its figures as the mode declares them, which games it ranks against,
// and how two compare.

import type { Rules } from "../../engine/mode.ts";
import { choiceOf, findMode, modeId, MODES } from "../../engine/modes.ts";
import type { Ranking, Result, ResultFigure } from "../../engine/ranking.ts";
import type { FullView } from "../../engine/view.ts";
import { variantOf } from "../../replay/format/variant.ts";

/** Games rank against those with the same mode and variant. */
export interface Table {
  readonly mode: string;
  readonly variant: string;
}

export function tableOf(rules: Rules): Table {
  return { mode: rules.setup.mode, variant: variantOf(rules) };
}

export function isSameTable(a: Table, b: Table): boolean {
  return a.mode === b.mode && a.variant === b.variant;
}

/** Such as `sprint`, `sprint (lines 20)` or, for an older revision, `death@1`. */
export function tableName({ mode, variant }: Table): string {
  return choiceOf(findMode(mode)) + (variant === "" ? "" : ` (${variant})`);
}

/** A game that the rules have not ended counts as quit. */
export function resultOf(game: FullView): Result {
  const { setup: { mode }, score, level, lines, grade, frame: frames, shownFrames } = game;
  const standing = game.rules.mode.ranking.standing?.(game) ?? { line: null, rankedFrames: frames };
  const end = game.ending ?? "quit";
  return { mode, score, level, lines, grade, frames, shownFrames, end, ...standing };
}

/** By the mode's id. A table of many games asks for each, and `findMode` would take too long. */
const RANKINGS: ReadonlyMap<string, Ranking> = new Map(
  MODES.map((mode) => [modeId(mode), mode.ranking]),
);

export function rankingOf({ mode }: Pick<Result, "mode">): Ranking {
  return RANKINGS.get(mode)!;
}

/** Whether a game has a result that can rank: a race against the clock must be run to its end. */
export function isFinished(result: Result): boolean {
  return !rankingOf(result).mustFinish || result.end === "complete";
}

/** Each figure as a number that is higher in the better game. */
const MERITS: Readonly<Record<ResultFigure, (result: Result) => number>> = {
  grade: (result) => rankingOf(result).grades!.indexOf(result.grade ?? ""),
  roll: ({ line }) => line === null ? 0 : line === "green" ? 1 : 2,
  score: ({ score }) => score,
  level: ({ level }) => level,
  lines: ({ lines }) => lines,
  time: ({ rankedFrames }) => -rankedFrames,
  length: ({ frames }) => -frames,
};

/** The first of the figures that rank two games of a mode in which they differ. */
export function decidingFigure(a: Result, b: Result): ResultFigure | undefined {
  return rankingOf(a).order(a).find((figure) => MERITS[figure](a) !== MERITS[figure](b));
}

/** Negative if the first is the better game, and 0 for a tie. */
export function compareResults(a: Result, b: Result): number {
  const merit = MERITS[decidingFigure(a, b) ?? "length"];
  return merit(b) - merit(a);
}

/** Of two tries that did not finish, the one that got further is the better. */
export function isBetterTry(own: Result, other: Result): boolean {
  return isFinished(own) || isFinished(other)
    ? raceResult(own, other) === "won"
    : own.lines > other.lines;
}

/** Of equal ones, the first. */
export function bestTry<Try extends Result>(tries: readonly (Try | null)[]): Try | null {
  return tries.reduce((best, one) => one && (!best || isBetterTry(one, best)) ? one : best, null);
}

export type RaceResult = "unfinished" | "won" | "lost" | "tied";

export function raceResult(own: Result, rival: Result): RaceResult {
  if (!isFinished(own)) return "unfinished";
  const order = isFinished(rival) ? compareResults(own, rival) : -1;
  return order < 0 ? "won" : order > 0 ? "lost" : "tied";
}

/** How far a game is ahead of its rival on the same frame: in levels, or else in what wins a race. */
export function leadOf(
  game: FullView,
  rival: FullView,
): { lead: number; unit: "level" | "line" | "point" } {
  const { section, ranking } = game.rules.mode;
  if (section.measure === "level") return { lead: game.level - rival.level, unit: "level" };
  return ranking.mustFinish
    ? { lead: game.lines - rival.lines, unit: "line" }
    : { lead: game.score - rival.score, unit: "point" };
}
