// Score tables for programs: the keys of `scores --json`, which are also the columns of `--csv`.

import type { Row } from "./standings.ts";

// deno-fmt-ignore
export const RECORD_KEYS = [
  "mode", "variant", "rank", "score", "level", "lines", "pieces", "grade", "frames", "end", "date",
  "file", "seed", "player", "pauses", "duplicateOf", "tooFast", "line", "rankedFrames",
] as const;

export type ScoreRecord = Record<typeof RECORD_KEYS[number], string | number | boolean | null>;

export function recordsOf(tables: readonly (readonly Row[])[]): ScoreRecord[] {
  return tables.flatMap((table) => table.map(recordOf));
}

function recordOf(
  { file, score: game, particulars, duplicateOf }: Row,
  index: number,
): ScoreRecord {
  const { mode, variant, score, level, lines, pieces, grade, frames, end, date } = game;
  const { line, rankedFrames } = game;
  const { seed, player, pauses, tooFast } = particulars;
  const rank = index + 1;
  // deno-fmt-ignore
  return {
    mode, variant, rank, score, level, lines, pieces, grade, frames, end, date,
    file, seed, player, pauses, duplicateOf, tooFast, line, rankedFrames,
  };
}
