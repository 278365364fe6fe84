// `blocky stats` for people: one game or match in detail.

import { type Stats, statsOf } from "../../game/review/pieces.ts";
import { type FigureKind, figuresIn, SCORE_FIGURES } from "../../game/scene/figures.ts";
import { compareSections, sectionsOf, timeDifference } from "../../game/scene/sections.ts";
import { runsOf } from "../../game/scores/chart.ts";
import { highest } from "../../game/scores/numbers.ts";
import { splitsOf } from "../../game/scores/score_book.ts";
import { describeMatch, namesOf } from "../../game/words/match.ts";
import { describeVerdict } from "../../game/words/result.ts";
import type { Match } from "../../replay/match/verify.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
import { gameTime } from "../../replay/time.ts";
import { alignColumns, counted, printable } from "../../replay/words.ts";
import { hasUnicode, paint } from "../output.ts";
import { indented } from "./progress.ts";

const PLOT_COLUMNS = 60, PLOT_ROWS = 4;
const UNICODE_MARKS = { eighths: " ▁▂▃▄▅▆▇█", side: "│" };
const ASCII_MARKS = { eighths: " ...:::##", side: "|" };

/** A bar chart with its top and its zero marked. A bar that stands for several shows the highest. */
function plot(values: readonly number[], top: number): string[] {
  const { eighths, side } = hasUnicode() ? UNICODE_MARKS : ASCII_MARKS;
  const bars = runsOf(values, PLOT_COLUMNS).map((run) =>
    Math.ceil(highest(run) / (top || 1) * PLOT_ROWS * 8)
  );
  return Array.from({ length: PLOT_ROWS }, (_, row) => {
    const base = (PLOT_ROWS - 1 - row) * 8;
    const mark = row === 0 ? `${top}` : base === 0 ? "0" : "";
    const line = bars.map((bar) => eighths[Math.max(0, Math.min(8, bar - base))]).join("");
    return `  ${mark.padStart(`${top}`.length)} ${side}${line}`.trimEnd();
  });
}

function row(label: string, value: string): string {
  return `  ${paint("dim", label.padEnd(17))}${value}`;
}

/** `best` are the player's own best sections, in the game's score table. */
export function gameReport(file: string, stats: Stats, best: readonly number[] = []): string[] {
  const { game: { garbage }, droughts } = stats;
  const rows = (...kinds: FigureKind[]): string[] =>
    figuresIn(stats, kinds).map(({ label, value }) => row(label, value));
  const exchange = garbage &&
    `${garbage.sent} sent, ${garbage.received} received, ${garbage.attack - garbage.sent} blocked`;
  const waits = droughts &&
    `${droughts.count}; the longest wait for an I was ${counted(droughts.longest, "piece")}`;
  const clears = Object.entries(stats.clears).sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${count}`);
  return [
    paint("bold", printable(file)),
    `  ${describeVerdict(stats)}`,
    "",
    ...rows("attackPerMinute", "attackPerPiece"),
    ...exchange ? [row("rows", exchange)] : [],
    ...rows("pieces", "piecesPerSecond", "keysPerPiece", "finesseFaults"),
    row("clears", clears.join(", ") || "none"),
    ...rows("tetrisRate", ...SCORE_FIGURES),
    ...waits ? [row("droughts", waits)] : [],
    ...stats.tally.scoring ? scoredSections(stats) : sectionsAgainstBest(stats, best),
    ...heightPlot(stats),
  ];
}

function heightPlot({ game, heights }: Stats): string[] {
  if (heights.length === 0) return [];
  const caption = paint("dim", "  the stack's height, from the first piece to the last");
  return ["", caption, ...plot(heights, Math.max(game.height, highest(heights)))];
}

/** The result, both last wells, and then each game. */
export function matchReport(file: string, match: Match): string[] {
  const games = match.games.map(statsOf);
  const names = namesOf(match);
  const wells = games.map(({ verdict }) => verdict.well);
  const { width } = games[0].game;
  const rows = Math.max(...wells.map((well) => well.length));
  const line = (cells: readonly string[]): string => `  ${cells.join("    ")}`;
  const rowOfWells = (row: number): string =>
    line(wells.map((well) => `|${well.at(row - rows) ?? ".".repeat(width)}|`));
  const titles = names.map((name, index) => `game ${index + 1}: ${name}`);
  return [
    paint("bold", printable(file)),
    `  ${describeMatch(match)}`,
    "",
    ...Array.from({ length: rows }, (_, row) => rowOfWells(row)),
    line(wells.map((_, index) => `+${`- game ${index + 1} `.padEnd(width, "-")}+`)),
    ...games.flatMap((game, index) => ["", ...gameReport(titles[index], game)]),
  ];
}

function scoredSections({ game, tally }: Stats): string[] {
  const rows = sectionsOf(game, tally).filter(({ isRunning }) => !isRunning)
    .map(({ goal, scored }) => [`${goal}`, `${scored!.score}`, scored!.tetrisRate]);
  const heading = ["section", "score", "Tetris rate"];
  return rows.length === 0 ? [] : ["", ...indented(alignColumns([heading, ...rows]))];
}

function sectionsAgainstBest({ game, tally }: Stats, best: readonly number[]): string[] {
  if (tally.splits.length === 0 || game.garbage && game.ending !== "complete") return [];
  const heading = ["section", "time", "total", ...best.length > 0 ? ["your best", "+/-"] : []];
  const sections = compareSections(game, sectionFrames(tally.splits), best);
  const rows = sections.map(({ goal, frames, behind }, at) => [
    `${goal}`,
    gameTime(frames),
    gameTime(tally.splits[at]),
    ...behind === null ? [] : [gameTime(best[at]), timeDifference(behind)],
  ]);
  return [
    "",
    ...indented(alignColumns([heading, ...rows])),
    ...splitsOf(best).slice(-1).map((sum) =>
      paint("dim", `  your ${counted(best.length, "best section")}: ${gameTime(sum)} in all`)
    ),
  ];
}
