// `blocky scores`: score tables for people, and their rows for programs.

import { tableName } from "../../game/scores/ranking.ts";
import { localDay } from "../../game/words/dates.ts";
import { scoreTable } from "../../game/words/result.ts";
import { printable, shortened } from "../../replay/words.ts";
import { textWidth } from "../../tui/draw/lettering.ts";
import type { Row } from "../scores/standings.ts";
import type { Paint } from "./output.ts";

const LONGEST_NAME = 24;

export interface TableStyle {
  readonly paint: Paint;
  nameOf(file: string): string;
  /** Whether to say who played, and how often they paused, where the replays tell. */
  readonly showsEntrants: boolean;
}

export function tableLines(rows: readonly Row[], style: TableStyle): string[] {
  const { paint, nameOf, showsEntrants } = style;
  const all = rows.map(({ particulars }) => particulars);
  const columns = [scoreTable(rows.map(({ score }) => score), localDay)];
  if (showsEntrants && all.some(({ pauses }) => pauses !== null)) {
    const counts = ["pauses", ...all.map(({ pauses }) => `${pauses ?? "-"}`)];
    columns.push(counts.map((count) => count.padStart("pauses".length)));
  }
  if (showsEntrants && all.some(({ player }) => player)) {
    columns.push(
      padded([
        "player",
        ...all.map(({ player }) => shortened(printable(player || "-"), LONGEST_NAME)),
      ]),
    );
  }
  const cells = (line: number): string => columns.map((column) => column[line]).join("   ");
  return [
    paint("bold", tableName(rows[0].score)),
    paint("dim", `  ${cells(0)}   replay`),
    ...rows.map(({ file, duplicateOf, particulars }, index) =>
      [
        `  ${cells(index + 1)}`,
        paint("dim", printable(nameOf(file))),
        ...(duplicateOf === null
          ? []
          : [paint("yellow", `[copy of ${printable(nameOf(duplicateOf))}]`)]),
        ...(particulars.tooFast ? [paint("yellow", "[too fast for a hand]")] : []),
      ].join("   ")
    ),
  ];
}

function padded(cells: readonly string[]): string[] {
  const widths = cells.map(textWidth);
  const widest = widths.reduce((most, width) => Math.max(most, width));
  return cells.map((cell, index) => cell + " ".repeat(widest - widths[index]));
}

/** The keys of `--json`, which are also the columns of `--csv`. */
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
