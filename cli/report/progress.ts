// `blocky stats` for people: many games over time.

import {
  AVERAGED_GAMES,
  chartCaption,
  type ChartCell,
  chartLegend,
  chartOf,
  isAbandoned,
  type Progress,
  progressOf,
  progressValue,
  runsOf,
} from "../../game/scores/progress.ts";
import { compareResults, tableName } from "../../game/scores/result.ts";
import { bestSectionsOf, splitsOf, tablesOf } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { headline, localDay } from "../../game/words/result.ts";
import { alignColumns, counted, FRAMES_PER_SECOND, gameTime, percent } from "../../replay/words.ts";
import { hasUnicode, paint } from "../output.ts";

const CHART_COLUMNS = 72, CHART_ROWS = 10;
const MOST_PERIODS = 12;

/** For each score table, its games by date. */
export function progressReport(games: readonly GameSummary[]): string[] {
  const tables = tablesOf(games).flatMap((table) => {
    const charts = progressOf(table);
    return [
      "",
      `${paint("bold", tableName(table[0]))}: ${counted(table.length, "game")}, the oldest first`,
      ...periodTable(ofAllGames(charts).games),
      ...charts.flatMap((progress) => trend(progress)),
      ...bestSectionLines(bestSectionsOf(table)),
    ];
  });
  return [...tables, ...leftOut(games)].slice(1);
}

function ofAllGames(charts: readonly Progress[]): Progress {
  return charts.find(({ isPartial }) => !isPartial)!;
}

function leftOut(games: readonly GameSummary[]): string[] {
  const reasons = games.flatMap(({ unranked }) => unranked ?? []);
  if (reasons.length === 0) return [];
  const counts = [...Map.groupBy(reasons, (reason) => reason)]
    .map(([reason, { length }]) => `${reason} (${length})`);
  return ["", `Only games that rank are counted. Left out: ${counts.join(", ")}.`];
}

function periodTable(games: readonly GameSummary[]): string[] {
  const [heading, ...rows] = alignColumns([
    ["from", "games", "best", "average", "pieces/s", "keys/piece", "Tetris rate"],
    ...runsOf(games, MOST_PERIODS).map((period) => {
      type Count = "pieces" | "frames" | "presses" | "lines" | "tetrisLines";
      const total = (key: Count): number => period.reduce((sum, game) => sum + game[key], 0);
      // Of the totals, so that a game of three pieces weighs no more than three pieces do.
      const ratio = (part: Count, whole: Count): number => total(part) / (total(whole) || 1);
      const progress = ofAllGames(progressOf(period));
      const kept = progress.values.filter((_, index) => !isAbandoned(progress.games[index]));
      const values = kept.length > 0 ? kept : progress.values;
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return [
        localDay(period[0].date),
        `${period.length}`,
        headline(period.toSorted(compareResults)[0]),
        progressValue(progress, mean),
        (ratio("pieces", "frames") * FRAMES_PER_SECOND).toFixed(2),
        ratio("presses", "pieces").toFixed(2),
        percent(ratio("tetrisLines", "lines")),
      ];
    }),
  ]);
  return [paint("dim", `  ${heading}`), ...rows.map((row) => `  ${row}`)];
}

function trend(progress: Progress): string[] {
  const { games } = progress;
  if (games.length < 2) return [];
  const unicode = hasUnicode();
  const styles = { average: "yellow", best: "green", axis: "dim" } as const;
  const painted = ({ character, role }: ChartCell): string =>
    role === "game" || role === "blank" ? character : paint(styles[role], character);
  const legend = chartLegend(unicode).map((cell) => `${painted(cell)} ${cell.meaning}`);
  const latest = (values: readonly number[]): string => progressValue(progress, values.at(-1)!);
  const averaged = Math.min(AVERAGED_GAMES, games.length);
  return [
    "",
    `${paint("dim", chartCaption(progress))}   ${legend.join("   ")}`,
    ...chartOf(progress, { columns: CHART_COLUMNS, rows: CHART_ROWS, unicode })
      .map((row) => row.map(painted).join("")),
    `best ${latest(progress.bests)}; the last ${averaged} average ${latest(progress.averages)}`,
  ].map((line) => `  ${line}`.trimEnd());
}

const TIMES_PER_LINE = 5;

/** A table's best time for each section, and their sum. */
export function bestSectionLines(best: readonly number[]): string[] {
  if (best.length === 0) return [];
  const row = (label: string, frames: readonly number[]): string =>
    `  ${paint("dim", label.padEnd(15))}${frames.map((time) => gameTime(time)).join("   ")}`;
  const lines = [""];
  for (let start = 0; start < best.length; start += TIMES_PER_LINE) {
    lines.push(row(start === 0 ? "best sections" : "", best.slice(start, start + TIMES_PER_LINE)));
  }
  return [...lines, row("their sum", [splitsOf(best).at(-1)!])];
}
