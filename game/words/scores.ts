// Scores as people read them.

import { findMode } from "../../engine/modes.ts";
import { alignColumns } from "../../replay/words/text.ts";
import { gameTime } from "../../replay/words/time.ts";
import type { Score } from "../scores/ranking.ts";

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
