// How a player's games in one score table have gone over time, and that as a chart of characters.
// Whoever shows the chart colours each cell by its role.

import type { HeadlineFigure } from "../../engine/ranking.ts";
import { gameTime } from "../../replay/words.ts";
import { rankingOf } from "./result.ts";
import { byPath, olderFirst } from "./score_book.ts";
import type { GameSummary } from "./summary.ts";

/** A moving average is of this many games, or of all so far if there are fewer. */
export const AVERAGED_GAMES = 10;

/** The lists run side by side, the oldest game first. */
export interface Progress {
  /** What the numbers are. A time is in frames, and is better when it is lower. */
  readonly figure: HeadlineFigure;
  /** Whether some of the table's games are left out, since they do not have that figure. */
  readonly isPartial: boolean;
  readonly games: readonly GameSummary[];
  readonly values: readonly number[];
  readonly averages: readonly number[];
  /** The best value up to each game, itself included. */
  readonly bests: readonly number[];
}

/** A start that the player gave up within its first section ranks, but is left out of averages. */
export function isAbandoned({ end, splits }: GameSummary): boolean {
  return end === "quit" && splits.length === 0;
}

/**
 * Takes the games of one table, in any order, and follows each figure that is the headline of some.
 * An arcade game that gets to the top goes by its time, so those games have a chart of their own.
 * It comes first once it has two to compare.
 */
export function progressOf(rankedGames: readonly GameSummary[]): Progress[] {
  const games = rankedGames.toSorted((a, b) => olderFirst(a, b) || byPath(a, b));
  const groups = Map.groupBy(games, (game) => rankingOf(game).headline(game));
  const timed = groups.get("time") ?? [];
  const charts = [...groups.keys()].filter((figure) => figure !== "time")
    .map((figure) => follow(figure, games, false));
  if (timed.length === 0) return charts;
  const byTime = follow("time", timed, charts.length > 0);
  return timed.length > 1 ? [byTime, ...charts] : [...charts, byTime];
}

function follow(figure: HeadlineFigure, games: GameSummary[], isPartial: boolean): Progress {
  const values = games.map((game) => game[figure === "time" ? "rankedFrames" : figure]);
  const better = figure === "time" ? Math.min : Math.max;
  const averages: number[] = [];
  const bests: number[] = [];
  const recent: number[] = [];
  values.forEach((value, index) => {
    if (!isAbandoned(games[index]) && recent.push(value) > AVERAGED_GAMES) recent.shift();
    averages.push(
      recent.length === 0 ? value : recent.reduce((sum, one) => sum + one) / recent.length,
    );
    bests.push(better(value, bests.at(-1) ?? value));
  });
  return { figure, isPartial, games, values, averages, bests };
}

export type ChartRole = "game" | "average" | "best" | "axis" | "blank";

export interface ChartCell {
  readonly character: string;
  readonly role: ChartRole;
}

interface ChartSize {
  /** The whole chart's, with its labels and axes. */
  readonly columns: number;
  readonly rows: number;
  readonly unicode: boolean;
}

const UNICODE_MARKS = { game: "●", average: "·", best: "━", side: "│", corner: "└", floor: "─" };
const ASCII_MARKS = { game: "o", average: ".", best: "=", side: "|", corner: "+", floor: "-" };
const BLANK: ChartCell = { character: " ", role: "blank" };

/** What one column shows. Between games that are spread out it has only the two lines. */
interface Column {
  readonly game?: number;
  readonly average: number;
  readonly best: number;
}

/** A value of a progress as people read it. */
export function progressValue({ figure }: Pick<Progress, "figure">, value: number): string {
  return figure === "time" ? gameTime(Math.round(value)) : `${Math.round(value)}`;
}

/** Such as `score, game by game`. */
export function chartCaption({ figure, isPartial }: Progress): string {
  return isPartial ? `${figure}, where it ranks` : `${figure}, game by game`;
}

/** What each mark stands for. */
export function chartLegend(unicode: boolean): (ChartCell & { readonly meaning: string })[] {
  const marks = unicode ? UNICODE_MARKS : ASCII_MARKS;
  const meanings = [
    ["game", "game"],
    ["average", `average of ${AVERAGED_GAMES}`],
    ["best", "personal best"],
  ] as const;
  return meanings.map(([role, meaning]) => ({ character: marks[role], role, meaning }));
}

/**
 * Rows of cells from the top, scaled from the lowest value shown to the highest. There are none
 * without a game, or without room for the axes.
 */
export function chartOf(progress: Progress, { columns, rows, unicode }: ChartSize): ChartCell[][] {
  const marks = unicode ? UNICODE_MARKS : ASCII_MARKS;
  const highest = progress.values.reduce((most, value) => Math.max(most, value), 0);
  const labelWidth = progressValue(progress, highest).length;
  const width = columns - labelWidth - " |".length;
  const height = rows - 1;
  if (progress.values.length === 0 || width < 2 || height < 2) return [];

  const plotted = progress.values.length > width
    ? gathered(progress, width)
    : spread(progress, width);
  const shown = plotted.flatMap((column) => Object.values(column));
  const top = Math.max(...shown);
  const range = top - Math.min(...shown);
  const middle = (height - 1) >> 1;
  const rowOf = (value: number): number =>
    range === 0 ? middle : Math.round((top - value) / range * (height - 1));

  const plot = Array.from({ length: height }, () => Array<ChartCell>(width).fill(BLANK));
  plotted.forEach((column, x) => {
    for (const role of ["average", "best", "game"] as const) {
      const value = column[role];
      if (value !== undefined) plot[rowOf(value)][x] = { character: marks[role], role };
    }
  });

  const labelled = range === 0 ? [middle] : [0, middle, height - 1];
  const labelOf = (row: number): string =>
    labelled.includes(row) ? progressValue(progress, top - range * row / (height - 1)) : "";
  const axis = (label: string, line: string): ChartCell[] =>
    Array.from(`${label.padStart(labelWidth)} ${line}`, (character) => ({
      character,
      role: "axis",
    }));
  return [
    ...plot.map((cells, row) => [...axis(labelOf(row), marks.side), ...cells]),
    axis("", marks.corner + marks.floor.repeat(width)),
  ];
}

/** Games from the first column to the last, with the lines drawn on between them. */
function spread({ values, averages, bests }: Progress, width: number): Column[] {
  const columnOf = (index: number): number =>
    index === 0 ? 0 : Math.round(index * (width - 1) / (values.length - 1));
  return values.flatMap((game, index) => {
    const isLast = index === values.length - 1;
    const length = (isLast ? width : columnOf(index + 1)) - columnOf(index);
    const rise = isLast ? 0 : averages[index + 1] - averages[index];
    return Array.from({ length }, (_, step) => ({
      ...(step === 0 && { game }),
      average: averages[index] + rise * step / length,
      best: bests[index],
    }));
  });
}

/** Several games to a column, which shows their median: all of them would be a solid slab. */
function gathered({ values, averages, bests }: Progress, width: number): Column[] {
  let last = -1;
  return runsOf(values, width).map((run) => {
    last += run.length;
    const median = run.sort((a, b) => a - b)[run.length >> 1];
    return { game: median, average: averages[last], best: bests[last] };
  });
}

/** Splits a list into at most `most` runs of nearly equal length. */
export function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.min(most, items.length);
  const edge = (run: number): number => Math.floor(run * items.length / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}
