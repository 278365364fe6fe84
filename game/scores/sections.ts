// The best time for each section, over the games of one score table.

import { findMode } from "../../engine/modes.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
import type { Score } from "./ranking.ts";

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
