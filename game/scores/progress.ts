// How a player's games in one score table have gone over time, and their best sections.

import { findMode } from "../../engine/modes.ts";
import type { Ranking } from "../../engine/ranking.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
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

/** The fewest frames that each section has taken in any of the games. */
export function bestSectionsOf(rankedGames: readonly Score[]): number[] {
  if (rankedGames.length === 0) return [];
  const { ranking, section: { measure, size, last = Infinity } } = findMode(rankedGames[0].mode);
  // A dig may take more lines than it must. Sections that the shortest lacks are no part of a sum.
  const fewest = rankedGames.reduce((least, game) => Math.min(least, game.splits.length), Infinity);
  const countOf = (game: Score): number => {
    if (ranking.headline === "time") return fewest;
    // A time limit can close a section that was not played through.
    return game[measure] >= last ? game.splits.length : Math.floor(game[measure] / size);
  };

  const best: number[] = [];
  for (const game of rankedGames) {
    sectionFrames(game.splits.slice(0, countOf(game))).forEach((frames, index) => {
      best[index] = Math.min(best[index] ?? frames, frames);
    });
  }
  return best;
}

/** The time of a game in which every section was the best. */
export function sumOfSections(sections: readonly number[]): number {
  return sections.reduce((sum, frames) => sum + frames, 0);
}

/** The frames run by the end of each section, if each took this long. */
export function splitsOf(sections: readonly number[]): number[] {
  let sum = 0;
  return sections.map((frames) => sum += frames);
}
