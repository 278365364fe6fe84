// `blocky scores`: score tables for people, and their rows for programs.

import { tableName } from "../../game/scores/result.ts";
import type { RankedGame } from "../../game/scores/score_book.ts";
import { scoreTable } from "../../game/words/result.ts";
import { printable, shortened } from "../../replay/words.ts";
import type { Paint } from "./output.ts";

const LONGEST_NAME = 24;

interface TableStyle {
  readonly paint: Paint;
  nameOf(file: string): string;
  /** Present for a table that says who played, and how often they paused, where the replays tell. */
  widthOfName?(name: string): number;
}

export function tableLines(games: readonly RankedGame[], style: TableStyle): string[] {
  const { paint, nameOf, widthOfName } = style;
  const columns = [scoreTable(games)];
  if (widthOfName && games.some(({ pauses }) => pauses !== null)) {
    const counts = ["pauses", ...games.map(({ pauses }) => `${pauses ?? "-"}`)];
    columns.push(counts.map((count) => count.padStart("pauses".length)));
  }
  if (widthOfName && games.some(({ player }) => player)) {
    const names = games.map(({ player }) => shortened(printable(player || "-"), LONGEST_NAME));
    columns.push(padded(["player", ...names], widthOfName));
  }
  const cells = (line: number): string => columns.map((column) => column[line]).join("   ");
  return [
    paint("bold", tableName(games[0])),
    paint("dim", `  ${cells(0)}   replay`),
    ...games.map(({ file, duplicateOf, tooFast }, index) =>
      [
        `  ${cells(index + 1)}`,
        paint("dim", printable(nameOf(file))),
        ...(duplicateOf === undefined
          ? []
          : [paint("yellow", `[copy of ${printable(nameOf(duplicateOf))}]`)]),
        ...(tooFast ? [paint("yellow", "[too fast for a hand]")] : []),
      ].join("   ")
    ),
  ];
}

function padded(cells: readonly string[], widthOf: (text: string) => number): string[] {
  const widths = cells.map((cell) => widthOf(cell));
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

export function recordsOf(tables: readonly (readonly RankedGame[])[]): ScoreRecord[] {
  return tables.flatMap((games) =>
    games.map((game, index) => {
      const values = { ...game, rank: index + 1, duplicateOf: game.duplicateOf ?? null };
      return Object.fromEntries(RECORD_KEYS.map((key) => [key, values[key]])) as ScoreRecord;
    })
  );
}
