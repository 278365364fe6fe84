import { sumOfSections } from "../../game/scores/sections.ts";
import { gameTime } from "../../replay/words/time.ts";
import type { Paint } from "./output.ts";

const TIMES_PER_LINE = 5;

/** A table's best time for each section, and their sum. */
export function bestSectionLines(best: readonly number[], paint: Paint): string[] {
  if (best.length === 0) return [];
  const row = (label: string, frames: readonly number[]): string =>
    `  ${paint("dim", label.padEnd(15))}${frames.map((time) => gameTime(time)).join("   ")}`;
  const lines = [""];
  for (let start = 0; start < best.length; start += TIMES_PER_LINE) {
    lines.push(row(start === 0 ? "best sections" : "", best.slice(start, start + TIMES_PER_LINE)));
  }
  return [...lines, row("their sum", [sumOfSections(best)])];
}
