// How a player has done over time: a score table's games and sections, or their rounds of versus.

import { findMode } from "../../engine/modes.ts";
import type { HeadlineFigure } from "../../engine/ranking.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";
import type { OwnRound } from "./ladder.ts";
import { highest, least, mean, sum } from "./numbers.ts";
import { rankingOf } from "./result.ts";
import { byPath, olderFirst, sectionTimesOf } from "./score_book.ts";
import type { GameSummary } from "./summary.ts";

/** A moving average is of this many games, or of all so far if there are fewer. */
export const AVERAGED_GAMES = 10;
/** A shorter round says little of how fast its players attack. */
const SHORTEST_ROUND_FRAMES = 10 * FRAMES_PER_SECOND;

/** The lists run side by side, the oldest game first. */
export interface Progress {
  /** A time is in frames, and is better when it is lower. A grade is its place among the mode's. */
  readonly figure: HeadlineFigure | "grade" | "attack";
  /** Such as `score, game by game`. */
  readonly caption: string;
  readonly values: readonly number[];
  readonly averages: readonly number[];
  /** The best value up to each game, itself included. */
  readonly bests: readonly number[];
  /** A value as people read it. */
  text(value: number): string;
}

/** A start that the player gave up within its first section ranks, but is no part of their progress. */
export function isAbandoned({ end, splits }: GameSummary): boolean {
  return end === "quit" && splits.length === 0;
}

/** Those of a table's games that progress counts, the oldest first. */
export function countedGames(rankedGames: readonly GameSummary[]): GameSummary[] {
  return rankedGames.filter((game) => !isAbandoned(game))
    .sort((a, b) => olderFirst(a, b) || byPath(a, b));
}

function isArcade({ mode }: GameSummary): boolean {
  return findMode(mode).section.measure === "level";
}

/**
 * Follows a table's counted games by each figure that is the headline of some, and in an arcade mode
 * first by grade and level. An arcade game that gets to the top goes by its time, so those games have
 * a chart of their own. It comes first once it has two to compare.
 */
export function progressOf(games: readonly GameSummary[]): Progress[] {
  if (games.length === 0) return [];
  const { headline, grades = [] } = rankingOf(games[0]);
  const groups = Map.groupBy(games, headline);
  const figures = new Set([...isArcade(games[0]) ? ["level" as const] : [], ...groups.keys()]);
  const charts = [...figures].filter((figure) => figure !== "time")
    .map((figure) => follow(figure, games.map((game) => game[figure])));
  if (games.some(({ grade }) => grade)) {
    const places = games.map(({ grade }) => grades.indexOf(grade ?? "") + 1);
    const text = (place: number): string => grades[Math.round(place) - 1] ?? "-";
    charts.unshift({ ...follow("grade", places), text });
  }
  const times = groups.get("time")?.map(({ rankedFrames }) => rankedFrames);
  if (!times) return charts;
  const byTime = {
    ...follow("time", times),
    ...charts.length > 0 && { caption: "time of the games that got to the top" },
  };
  return times.length > 1 ? [byTime, ...charts] : [...charts, byTime];
}

/** The player's attack a minute, if any round was long enough to tell it. */
export function attackProgressOf(rounds: readonly OwnRound[]): Progress[] {
  const rates = rounds.filter(({ game }) => game.frames >= SHORTEST_ROUND_FRAMES)
    .map(({ attackPerMinute }) => attackPerMinute);
  const caption = "attack a minute, round by round";
  return rates.length === 0
    ? []
    : [{ ...follow("attack", rates), caption, text: (rate) => rate.toFixed(1) }];
}

function follow(figure: Progress["figure"], values: readonly number[]): Progress {
  const better = figure === "time" ? Math.min : Math.max;
  let best = values[0];
  return {
    figure,
    caption: `${figure}, game by game`,
    values,
    averages: values.map((_, at) =>
      mean(values.slice(Math.max(0, at + 1 - AVERAGED_GAMES), at + 1))
    ),
    bests: values.map((value) => best = better(best, value)),
    text: (value) => figure === "time" ? gameTime(Math.round(value)) : `${Math.round(value)}`,
  };
}

/**
 * A heading, and a row for each section of a table's counted games: its best and average times, and
 * in an arcade mode how many games ended in it. Their sums come last. A mode played for score has none.
 */
export function sectionTable(games: readonly GameSummary[]): string[][] {
  if (games.length === 0 || findMode(games[0].mode).section.isForScore) return [];
  const { size, last } = findMode(games[0].mode).section;
  const [firstGoal] = games[0].sectionGoals;
  const lastGoal = last ?? highest(games.map((game) => game.sectionGoals[1]));
  const times = sectionTimesOf(games).map((all) => [least(all), Math.round(mean(all))]);
  // A game that got to the top ended in no section.
  const ends = Map.groupBy(
    isArcade(games[0]) ? games.filter(({ level }) => level < lastGoal) : [],
    // One that a time limit cut off ended in the section that it had just played.
    ({ level, end }) => Math.floor((level - Number(end === "complete") - firstGoal) / size) + 1,
  );
  const count = Math.max(times.length, ...ends.keys().map((index) => index + 1));
  if (count === 0) return [];
  const rows = Array.from({ length: count }, (_, index) => [
    `${Math.min(lastGoal, firstGoal + index * size)}`,
    ...times[index]?.map((frames) => gameTime(frames)) ?? ["-", "-"],
    `${ends.get(index)?.length ?? 0}`,
  ]);
  const sums = [0, 1].map((at) => gameTime(sum(times.map((pair) => pair[at]))));
  if (times.length > 0) rows.push(["sum", ...sums, ""]);
  const table = [["section", "best", "average", "ended"], ...rows];
  return isArcade(games[0]) ? table : table.map((row) => row.slice(0, -1));
}
