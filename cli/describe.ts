import { gameTime } from "../replay/time.ts";
import type { Simulated } from "../replay/verdict.ts";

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
