import { findMode } from "../../engine/modes.ts";
import type { Simulated } from "../../replay/verdict.ts";
import { counted, quote } from "../../replay/words/text.ts";
import { gameTime } from "../../replay/words/time.ts";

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
