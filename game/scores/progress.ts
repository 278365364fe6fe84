// How a player's games in one score table have gone over time.

import type { HeadlineFigure } from "../../engine/ranking.ts";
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
