// How a player's games in one score table have gone over time.

import { findMode } from "../../engine/modes.ts";
import type { Ranking } from "../../engine/ranking.ts";
import { olderFirst, type Score } from "./ranking.ts";

/** A moving average is of this many games, or of all so far if there are fewer. */
export const AVERAGED_GAMES = 10;

/** The lists run side by side, the oldest game first. */
export interface Progress {
  /** What the numbers are. A time is in frames, and is better when it is lower. */
  readonly figure: Ranking["headline"];
  readonly games: readonly Score[];
  readonly values: readonly number[];
  readonly averages: readonly number[];
  /** The best value up to each game, itself included. */
  readonly bests: readonly number[];
}

/** A start that the player gave up within its first section ranks, but is left out of averages. */
export function isAbandoned({ end, splits }: Score): boolean {
  return end === "quit" && splits.length === 0;
}

/** Takes the games of one table, in any order. */
export function progressOf(rankedGames: readonly Score[]): Progress {
  const games = rankedGames.toSorted(olderFirst);
  const figure = games.length > 0 ? findMode(games[0].mode).ranking.headline : "score";
  const values = games.map((game) => game[figure === "time" ? "frames" : figure]);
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
  return { figure, games, values, averages, bests };
}
