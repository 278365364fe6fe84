// Score tables and standings, as text and as records.

import { highest } from "../../game/scores/numbers.ts";
import { tableName } from "../../game/scores/result.ts";
import type { RankedGame } from "../../game/scores/score_book.ts";
import type { RoundResult, Standing } from "../../game/scores/standings.ts";
import { nameCell, playerColumn, scoreTable } from "../../game/words/result.ts";
import { alignColumns, counted, listed, printable } from "../../replay/words.ts";
import { paint } from "../output.ts";
import { printRecords, type RecordFlags } from "./records.ts";

export type Tables = readonly (readonly RankedGame[])[];

interface TableStyle {
  /** How a file is shown. */
  readonly nameOf?: (file: string) => string;
  readonly showsSeed?: boolean;
  /** For other people's games, where the replays tell. */
  readonly showsPauses?: boolean;
}

/** A round's table has its day or its seed, and the points. */
export async function tableLines(
  games: readonly (RankedGame | RoundResult)[],
  { nameOf = String, showsSeed, showsPauses }: TableStyle,
): Promise<string[]> {
  const [first] = games;
  const numbers = (heading: string, cell: (game: RoundResult) => number | null): string[] =>
    alignColumns([[heading], ...games.map((game) => [`${cell(game as RoundResult) ?? "-"}`])]);
  const hasPauses = showsPauses && games.some(({ pauses }) => pauses !== null);
  const columns = [
    scoreTable(games),
    hasPauses ? numbers("pauses", ({ pauses }) => pauses) : [],
    "points" in first ? numbers("points", ({ points }) => points) : [],
    await padded(playerColumn(games)),
  ].filter((column) => column.length > 0);
  const cells = (line: number): string => columns.map((column) => column[line]).join("   ");
  const round = showsSeed ? `seed ${first.seed}` : "points" in first && `daily ${first.kind.day}`;
  return [
    paint("bold", listed([tableName(first), round])),
    paint("dim", `  ${cells(0)}   replay`),
    ...games.map(({ file, kind, duplicateOf, tooFast }, index) =>
      listed([
        `  ${cells(index + 1)}`,
        paint("dim", printable(nameOf(file))),
        kind.isLate && paint("yellow", "[late]"),
        duplicateOf && paint("yellow", `[copy of ${printable(nameOf(duplicateOf))}]`),
        tooFast && paint("yellow", "[too fast for a hand]"),
      ], "   ")
    ),
  ];
}

async function padded(cells: readonly string[]): Promise<string[]> {
  // The library's tables take long to load.
  const widthOf = cells.some((cell) => /[^ -~]/.test(cell))
    ? (await import("string-width")).default
    : (cell: string): number => cell.length;
  const widths = cells.map((cell) => widthOf(cell));
  const widest = highest(widths);
  return cells.map((cell, index) => cell + " ".repeat(widest - widths[index]));
}

export function standingsLines(standings: readonly Standing[], rounds: number): string[] {
  const [heading, ...rows] = alignColumns([
    ["#", "points", "rounds", "wins"],
    ...standings.map(({ rank, points, rounds, wins }) => [rank, points, rounds, wins].map(String)),
  ]);
  return [
    paint("bold", `Standings after ${counted(rounds, "round")}`),
    paint("dim", `  ${heading}   player`),
    ...rows.map((row, index) => `  ${row}   ${nameCell(standings[index].player)}`),
  ];
}

// deno-fmt-ignore
const GAME_KEYS = [
  "mode", "variant", "rank", "score", "level", "lines", "pieces", "grade", "frames", "end", "date",
  "file", "seed", "player", "pauses", "duplicateOf", "tooFast", "line", "rankedFrames", "late",
] as const;

export function printGameRecords(tables: Tables, flags: RecordFlags): Promise<boolean> {
  const rows = tables.flatMap((games) =>
    games.map((game, index) => {
      const { sharedRank: rank = index + 1, duplicateOf = null, kind: { isLate = false } } = game;
      return { ...game, rank, duplicateOf, late: isLate };
    })
  );
  return printRecords(GAME_KEYS, rows, flags);
}

export function printStandingRecords(
  standings: readonly Standing[],
  flags: RecordFlags,
): Promise<boolean> {
  return printRecords(["rank", "player", "points", "rounds", "wins"], standings, flags);
}
