// A game's result as people read it.

import { findMode } from "../../engine/modes.ts";
import type { Simulated } from "../../replay/verdict.ts";
import { alignColumns, counted, gameTime, quote } from "../../replay/words.ts";
import type { Score } from "../scores/ranking.ts";

type Result = Pick<Simulated, "mode" | "score" | "level" | "lines" | "grade" | "frames" | "end">;

/** A game's result in one line. */
export function describeResult({ mode, score, level, lines, grade, frames, end }: Result): string {
  const parts = [
    mode,
    `score ${score}`,
    grade && `grade ${grade}`,
    `level ${level}`,
    `lines ${lines}`,
  ];
  return [...parts, gameTime(frames), end].filter(Boolean).join("  ");
}

/** The result, with what was played and all that the replay says of how. */
export function describeVerdict(verdict: Simulated): string {
  const { mode, variant, origin, practice, player, pauses } = verdict;
  const origins = { fresh: "fresh seed", practice: "practice", bot: "bot game" };
  // It has the origin of any game that cannot rank, but nobody would call it practice.
  const isSideOfMatch = origin === "practice" && findMode(mode).takesGarbage;
  return [
    describeResult({ ...verdict, mode: variant === "" ? mode : `${mode} (${variant})` }),
    !isSideOfMatch && origins[origin] + (practice ? ` ${quote(practice)}` : ""),
    player && `player ${quote(player)}`,
    pauses !== null && counted(pauses, "pause"),
  ].filter(Boolean).join("  ");
}

/** The figure by which a game ranks, such as `41200 (S4)`, `level 431` or `1:02.35`. */
export function headline(
  game: Pick<Score, "mode" | "score" | "level" | "grade" | "frames">,
): string {
  const { mode, score, level, grade, frames } = game;
  const figure = { score: `${score}`, level: `level ${level}`, time: gameTime(frames) };
  return figure[findMode(mode).ranking.headline] + (grade ? ` (${gradeName(grade)})` : "");
}

/** A bare digit would not read as a grade. */
function gradeName(grade: string): string {
  return Number.isInteger(Number(grade)) ? `grade ${grade}` : grade;
}

/** A heading, and then a line for each game. */
export function scoreTable(
  games: readonly Score[],
  dayOf: (date: string | null) => string,
  firstRank: number = 1,
): string[] {
  const graded = games.some((game) => game.grade !== null);
  const lined = games.some((game) => game.line !== null);
  const honours = [...(graded ? ["grade"] : []), ...(lined ? ["roll"] : [])];
  const heading = ["#", ...honours, "score", "level", "lines", "time", "date"];
  const rows = games.map(({ grade, line, score, level, lines, rankedFrames, date }, index) => [
    `${firstRank + index}`,
    ...(graded ? [grade ?? "-"] : []),
    ...(lined ? [line ?? "-"] : []),
    ...[score, level, lines].map(String),
    rankedFrames === 0 ? "-" : gameTime(rankedFrames),
    dayOf(date),
  ]);
  return alignColumns([heading, ...rows]);
}
