// `blocky stats` for people: many games over time.

import { figuresIn, PACE_FIGURES } from "../../game/scene/figures.ts";
import { type ChartCell, chartLegend, chartOf, runsOf } from "../../game/scores/chart.ts";
import { matchIdentity, type OwnRound, recordTable } from "../../game/scores/ladder.ts";
import { mean, sum } from "../../game/scores/numbers.ts";
import {
  attackProgressOf,
  AVERAGED_GAMES,
  countedGames,
  isAbandoned,
  type Progress,
  progressOf,
  sectionTable,
} from "../../game/scores/progress.ts";
import { compareResults, rankingOf, tableName } from "../../game/scores/result.ts";
import { roundsOf, tablesOf } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { headline, localDay } from "../../game/words/result.ts";
import { alignColumns, counted, said } from "../../replay/words.ts";
import { hasUnicode, paint } from "../output.ts";

const CHART_COLUMNS = 72, CHART_ROWS = 10;
const MOST_PERIODS = 12;

/** For each score table, its games by date; and the rounds of the player who has this name. */
export function progressReport(games: readonly GameSummary[], name?: string): string[] {
  const tables = tablesOf(games).map(countedGames).filter(({ length }) => length > 0);
  const rounds = roundsOf(games, name);
  const parts = [...tables.map(tableReport), versusReport(rounds), leftOut(games, rounds)];
  // Each part starts with a blank line.
  return parts.flat().slice(1);
}

function tableReport(games: readonly GameSummary[]): string[] {
  return [
    "",
    `${paint("bold", tableName(games[0]))}: ${counted(games.length, "game")}, the oldest first`,
    ...periodTable(games),
    ...progressOf(games).flatMap(trend),
    ...sectionLines(games),
  ];
}

function versusReport(rounds: readonly OwnRound[]): string[] {
  if (rounds.length === 0) return [];
  // Names come last, where their width moves nothing.
  const table = recordTable(rounds);
  const counts = alignColumns(table.map((row) => row.slice(1)));
  return [
    "",
    `${paint("bold", "versus")}: ${counted(rounds.length, "round")}`,
    ...indented(table.map(([opponent], at) => `${counts[at]}   ${opponent}`)),
    ...attackProgressOf(rounds).flatMap(trend),
  ];
}

function leftOut(games: readonly GameSummary[], rounds: readonly OwnRound[]): string[] {
  const own = new Set(rounds.map(({ game }) => matchIdentity(game)));
  const reasons = said(
    games.filter((game) => !game.match || !own.has(matchIdentity(game))).map((game) => {
      if (game.match && !game.error) return "a match that is not known to be yours";
      // Without its day, try or reason, so that games of a kind are counted together.
      const kind = { name: game.kind.name, source: game.kind.source };
      return whyUnranked({ ...game, kind }) ?? (isAbandoned(game) && "quit in its first section");
    }),
  );
  const counts = [...Map.groupBy(reasons, (reason) => reason)]
    .map(([reason, { length }]) => `${reason} (${length})`);
  return counts.length === 0 ? [] : ["", `Left out: ${counts.join(", ")}.`];
}

/** A table below its heading. */
export function indented([heading, ...rows]: readonly string[]): string[] {
  return [paint("dim", `  ${heading}`), ...rows.map((row) => `  ${row}`.trimEnd())];
}

/** A table's times for each section. */
export function sectionLines(games: readonly GameSummary[]): string[] {
  const table = sectionTable(games);
  return table.length > 0 ? ["", ...indented(alignColumns(table))] : [];
}

function periodTable(games: readonly GameSummary[]): string[] {
  const paceLabels = figuresIn(games[0], PACE_FIGURES, "narrow").map(({ label }) => label);
  const rows = runsOf(games, MOST_PERIODS).map(periodRow);
  return indented(alignColumns([["from", "games", "best", "average", ...paceLabels], ...rows]));
}

function periodRow(period: readonly GameSummary[]): string[] {
  // The pace is of the totals, so that a game of three pieces weighs no more than three pieces do.
  const totals = { ...period[0] };
  for (const key of ["pieces", "frames", "presses", "lines", "tetrisLines"] as const) {
    totals[key] = sum(period.map((game) => game[key]));
  }
  // The worst game's headline is one that every game has.
  const ranked = period.toSorted(compareResults);
  const figure = rankingOf(period[0]).headline(ranked.at(-1)!);
  const { values, text } = progressOf(period).find((chart) => chart.figure === figure)!;
  const pace = figuresIn(totals, PACE_FIGURES).map(({ value }) => value);
  const from = localDay(period[0].date);
  return [from, `${period.length}`, headline(ranked[0]), text(mean(values)), ...pace];
}

function trend(progress: Progress): string[] {
  const { values, bests, averages, caption, text } = progress;
  if (values.length < 2) {
    return progress.figure === "attack" ? ["", `  attack a minute ${text(values[0])}`] : [];
  }
  const unicode = hasUnicode();
  const styles = { average: "yellow", best: "green", axis: "dim" } as const;
  const painted = ({ character, role }: ChartCell): string =>
    role === "game" || role === "blank" ? character : paint(styles[role], character);
  const legend = chartLegend(unicode).map((cell) => `${painted(cell)} ${cell.meaning}`);
  const averaged = Math.min(AVERAGED_GAMES, values.length);
  return [
    "",
    `${paint("dim", caption)}   ${legend.join("   ")}`,
    ...chartOf(progress, { columns: CHART_COLUMNS, rows: CHART_ROWS, unicode })
      .map((row) => row.map(painted).join("")),
    `best ${text(bests.at(-1)!)}; the last ${averaged} average ${text(averages.at(-1)!)}`,
  ].map((line) => `  ${line}`.trimEnd());
}
