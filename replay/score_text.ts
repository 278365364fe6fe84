// Scores as people read them.

import { findMode } from "../engine/modes.ts";
import type { Score } from "./ranking.ts";
import { alignColumns } from "./text.ts";
import { gameTime } from "./time.ts";

/** The figure by which a game ranks, such as `41200 (S4)`, `level 431` or `1:02.35`. */
export function headline(
  game: Pick<Score, "mode" | "score" | "level" | "grade" | "frames">,
): string {
  const { mode, score, level, grade, frames } = game;
  const figure = { score: `${score}`, level: `level ${level}`, time: gameTime(frames) };
  // A bare digit would not read as a grade.
  return figure[findMode(mode).rankedBy] + (grade ? ` (${grade.replace(/^\d/, "grade $&")})` : "");
}

/** A heading, and then a line for each game. */
export function scoreTable(games: readonly Score[], firstRank: number = 1): string[] {
  const graded = games.some((game) => game.grade !== null);
  const heading = ["#", ...(graded ? ["grade"] : []), "score", "level", "lines", "time", "date"];
  const rows = games.map(({ grade, score, level, lines, frames, date }, index) => [
    `${firstRank + index}`,
    ...(graded ? [grade ?? "-"] : []),
    ...[score, level, lines].map(String),
    gameTime(frames),
    date?.slice(0, 10) ?? "-",
  ]);
  return alignColumns([heading, ...rows]);
}
