// A player's progress as a chart of characters. Whoever shows it colours each cell by its role.

import { highest, median } from "./numbers.ts";
import { AVERAGED_GAMES, type Progress } from "./progress.ts";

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

/** What each mark stands for. */
export function chartLegend(unicode: boolean): (ChartCell & { readonly meaning: string })[] {
  const marks = unicode ? UNICODE_MARKS : ASCII_MARKS;
  return [
    { character: marks.game, role: "game", meaning: "game" },
    { character: marks.average, role: "average", meaning: `average of ${AVERAGED_GAMES}` },
    { character: marks.best, role: "best", meaning: "personal best" },
  ];
}

/**
 * Rows of cells from the top, scaled from the lowest value shown to the highest. There are none
 * without a game, or without room for the axes.
 */
export function chartOf(progress: Progress, { columns, rows, unicode }: ChartSize): ChartCell[][] {
  const marks = unicode ? UNICODE_MARKS : ASCII_MARKS;
  const topLabel = progress.text(highest(progress.values));
  // A grade's name may be longer than those above it.
  const labelWidth = Math.max(topLabel.length, progress.figure === "grade" ? 3 : 0);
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
    labelled.includes(row) ? progress.text(top - range * row / (height - 1)) : "";
  const axis = (label: string, line: string): ChartCell[] =>
    [...`${label.padStart(labelWidth)} ${line}`].map((character) => ({ character, role: "axis" }));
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
    return { game: median(run), average: averages[last], best: bests[last] };
  });
}

/** Splits a list into at most `most` runs of nearly equal length. */
export function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.min(most, items.length);
  const edge = (run: number): number => Math.floor(run * items.length / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}
