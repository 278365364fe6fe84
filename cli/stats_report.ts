// `blocky stats` for people: one game in detail, or many over time.

import { findMode } from "../engine/modes.ts";
import { originOf } from "../replay/marks.ts";
import {
  betterFirst,
  isFinished,
  olderFirst,
  type Score,
  scoreOf,
  tableName,
} from "../replay/ranking.ts";
import { headline } from "../replay/score_text.ts";
import type { Stats } from "../replay/stats.ts";
import { type Pace, sectionFrames, sectionGoal } from "../replay/tally.ts";
import { alignColumns, counted, printable } from "../replay/text.ts";
import { gameTime } from "../replay/time.ts";
import { describeResult } from "./describe.ts";
import type { Paint } from "./output.ts";

const PLOT_COLUMNS = 60, PLOT_ROWS = 4;
const EIGHTHS = " ▁▂▃▄▅▆▇█";
const MOST_PERIODS = 12;

/** Splits a list into at most `most` runs of nearly equal length. */
function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.min(most, items.length);
  const edge = (run: number): number => Math.floor(run * items.length / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}

function highest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** A bar chart with its top and its zero marked. A bar that stands for several shows the highest. */
function plot(values: readonly number[], top: number, label: (value: number) => string): string[] {
  const bars = runsOf(values, PLOT_COLUMNS).map((run) =>
    Math.ceil(highest(run) / (top || 1) * PLOT_ROWS * 8)
  );
  return Array.from({ length: PLOT_ROWS }, (_, row) => {
    const base = (PLOT_ROWS - 1 - row) * 8, mark = row === 0 ? label(top) : base === 0 ? "0" : "";
    const line = bars.map((bar) => EIGHTHS[Math.max(0, Math.min(8, bar - base))]).join("");
    return `  ${mark.padStart(label(top).length)} │${line}`.trimEnd();
  });
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function gameReport(file: string, stats: Stats, paint: Paint): string[] {
  const { game, tally, droughts, heights } = stats, { mode } = game.rules;
  const row = (label: string, value: string): string =>
    `  ${paint("dim", label.padEnd(17))}${value}`;
  const clears = Object.entries(stats.clears).sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${count}`);
  const sections = sectionFrames(tally.splits).map((
    frames,
    index,
  ) => [`${sectionGoal(game, index)}`, gameTime(frames), gameTime(tally.splits[index])]);
  const [heading, ...times] = alignColumns([
    [mode.section.measure, "section", "total"],
    ...sections,
  ]);
  return [
    paint("bold", printable(file)),
    `  ${describeResult(stats.verdict)}`,
    "",
    row("pieces", `${game.pieces}`),
    row("pieces a second", stats.piecesPerSecond.toFixed(2)),
    row("keys a piece", stats.keysPerPiece.toFixed(2)),
    row("clears", clears.join(", ") || "none"),
    row("Tetris rate", percent(stats.tetrisRate)),
    ...(droughts
      ? [
        row(
          "droughts",
          `${droughts.count}; the longest wait for an I was ${counted(droughts.longest, "piece")}`,
        ),
      ]
      : []),
    ...(times.length > 0
      ? ["", paint("dim", `  ${heading}`), ...times.map((line) => `  ${line}`)]
      : []),
    ...(heights.length > 0
      ? [
        "",
        paint("dim", "  the stack's height, from the first piece to the last"),
        ...plot(heights, Math.max(game.height, highest(heights)), String),
      ]
      : []),
  ];
}

/** As much of a game as its place in a player's progress needs. */
export interface Milestone extends Score, Pace {
  readonly byBot: boolean;
}

export function milestoneOf(stats: Stats): Milestone {
  const { header, game, tally, piecesPerSecond, keysPerPiece, tetrisRate } = stats;
  const byBot = originOf(header) === "bot";
  return { ...scoreOf(header, game, tally), piecesPerSecond, keysPerPiece, tetrisRate, byBot };
}

/** For each score table, its games by date. Games without a date stay in the order given. */
export function progressReport(games: readonly Milestone[], paint: Paint): string[] {
  const byDate = games.filter((game) => game.pieces > 0).sort(olderFirst);
  const groups = Map.groupBy(byDate, (game) => tableName(game) + (game.byBot ? ", by a bot" : ""));
  return [...groups].flatMap(([name, group]) => [
    "",
    `${paint("bold", name)}: ${counted(group.length, "game")}, the oldest first`,
    ...periodTable(group, paint),
    ...trend(group, paint),
  ]).slice(1);
}

function periodTable(games: readonly Milestone[], paint: Paint): string[] {
  const [heading, ...rows] = alignColumns([
    ["from", "games", "best", "pieces/s", "keys/piece", "Tetris rate"],
    ...runsOf(games, MOST_PERIODS).map((period) => {
      const mean = (key: keyof Pace): number =>
        period.reduce((sum, game) => sum + game[key], 0) / period.length;
      const [best] = period.filter(isFinished).sort(betterFirst(period[0].mode));
      return [
        period[0].date?.slice(0, 10) ?? "-",
        `${period.length}`,
        best ? headline(best) : "-",
        mean("piecesPerSecond").toFixed(2),
        mean("keysPerPiece").toFixed(2),
        percent(mean("tetrisRate")),
      ];
    }),
  ]);
  return [paint("dim", `  ${heading}`), ...rows.map((row) => `  ${row}`)];
}

function trend(games: readonly Milestone[], paint: Paint): string[] {
  const { rankedBy } = findMode(games[0].mode);
  const values = games.filter(isFinished).map((game) =>
    game[rankedBy === "time" ? "frames" : rankedBy]
  );
  if (values.length < 2 || highest(values) === 0) return [];
  const label = rankedBy === "time" ? gameTime : String;
  return ["", paint("dim", `  ${rankedBy}, game by game`), ...plot(values, highest(values), label)];
}
