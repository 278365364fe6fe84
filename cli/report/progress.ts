// `blocky stats` for people: many games over time.

import {
  AVERAGED_GAMES,
  bestSectionsOf,
  isAbandoned,
  progressOf,
  sumOfSections,
} from "../../game/scores/progress.ts";
import {
  betterFirst,
  olderFirst,
  type Score,
  scoreOf,
  tableName,
} from "../../game/scores/ranking.ts";
import type { Stats } from "../../game/scores/stats.ts";
import {
  type ChartCell,
  chartLegend,
  chartOf,
  progressValue,
  runsOf,
} from "../../game/words/chart.ts";
import { localDay } from "../../game/words/dates.ts";
import { headline } from "../../game/words/result.ts";
import { alignColumns, counted, FRAMES_PER_SECOND, gameTime, percent } from "../../replay/words.ts";
import type { Paint } from "./output.ts";

const CHART_COLUMNS = 72, CHART_ROWS = 10;
const MOST_PERIODS = 12;

/** As much of a game as its place in a player's progress needs. */
export interface Milestone extends Score {
  readonly presses: number;
  readonly tetrisLines: number;
  /** Why it does not rank, or null if it does. */
  readonly unranked: string | null;
}

export function milestoneOf({ header, game, tally }: Stats, unranked: string | null): Milestone {
  const { tetrisLines } = tally;
  return { ...scoreOf(header, game, tally), presses: game.presses, tetrisLines, unranked };
}

/** For each score table, its games by date. Games without a date stay in the order given. */
export function progressReport(
  games: readonly Milestone[],
  paint: Paint,
  unicode: boolean,
): string[] {
  const ranked = games.filter(({ unranked }) => unranked === null).sort(olderFirst);
  const tables = [...Map.groupBy(ranked, tableName)].flatMap(([name, group]) => [
    "",
    `${paint("bold", name)}: ${counted(group.length, "game")}, the oldest first`,
    ...periodTable(group, paint),
    ...trend(group, paint, unicode),
    ...bestSectionLines(bestSectionsOf(group), paint),
  ]);
  return [...tables, ...leftOut(games)].slice(1);
}

function leftOut(games: readonly Milestone[]): string[] {
  const reasons = games.flatMap(({ unranked }) => unranked ?? []);
  if (reasons.length === 0) return [];
  const counts = [...Map.groupBy(reasons, (reason) => reason)]
    .map(([reason, { length }]) => `${reason} (${length})`);
  return ["", `Only games that rank are counted. Left out: ${counts.join(", ")}.`];
}

function periodTable(games: readonly Milestone[], paint: Paint): string[] {
  const [heading, ...rows] = alignColumns([
    ["from", "games", "best", "average", "pieces/s", "keys/piece", "Tetris rate"],
    ...runsOf(games, MOST_PERIODS).map((period) => {
      type Count = "pieces" | "frames" | "presses" | "lines" | "tetrisLines";
      const total = (key: Count): number => period.reduce((sum, game) => sum + game[key], 0);
      // Of the totals, so that a game of three pieces weighs no more than three pieces do.
      const ratio = (part: Count, whole: Count): number => total(part) / (total(whole) || 1);
      const progress = progressOf(period);
      const kept = progress.values.filter((_, index) => !isAbandoned(progress.games[index]));
      const values = kept.length > 0 ? kept : progress.values;
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return [
        localDay(period[0].date),
        `${period.length}`,
        headline(period.toSorted(betterFirst(period[0].mode))[0]),
        progressValue(progress, mean),
        (ratio("pieces", "frames") * FRAMES_PER_SECOND).toFixed(2),
        ratio("presses", "pieces").toFixed(2),
        percent(ratio("tetrisLines", "lines")),
      ];
    }),
  ]);
  return [paint("dim", `  ${heading}`), ...rows.map((row) => `  ${row}`)];
}

function trend(games: readonly Milestone[], paint: Paint, unicode: boolean): string[] {
  if (games.length < 2) return [];
  const progress = progressOf(games);
  const styles = { average: "yellow", best: "green", axis: "dim" } as const;
  const painted = ({ character, role }: ChartCell): string =>
    role === "game" || role === "blank" ? character : paint(styles[role], character);
  const legend = chartLegend(unicode).map((cell) => `${painted(cell)} ${cell.meaning}`);
  const latest = (values: readonly number[]): string => progressValue(progress, values.at(-1)!);
  const averaged = Math.min(AVERAGED_GAMES, games.length);
  return [
    "",
    `${paint("dim", `${progress.figure}, game by game`)}   ${legend.join("   ")}`,
    ...chartOf(progress, { columns: CHART_COLUMNS, rows: CHART_ROWS, unicode })
      .map((row) => row.map(painted).join("")),
    `best ${latest(progress.bests)}; the last ${averaged} average ${latest(progress.averages)}`,
  ].map((line) => `  ${line}`.trimEnd());
}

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
