// What makes one game of a mode better than another.

import type { FullView } from "./view.ts";

/** The line that the arcade draws under a ranking, which tells how the credit roll went. */
export type RollLine = "green" | "orange";

/** What ranking needs to know of a game besides its totals. */
export interface Standing {
  readonly line: RollLine | null;
  /** The time that counts, which a mode may take before the game's end. 0 if it has none. */
  readonly rankedFrames: number;
}

/** As much of a finished game as ranking looks at. */
export interface Achievement extends Standing {
  readonly score: number;
  readonly level: number;
  readonly grade: string | null;
  readonly frames: number;
}

export interface Ranking {
  /** The figure that stands for a game in a list. A time counts only if the game is complete. */
  readonly headline: "score" | "level" | "time";
  /** Compared in order, and the higher wins. Games that tie rank by time, and then by age. */
  merits(game: Achievement): readonly number[];
  /** Without it a game has no line, and all of its time counts. */
  standing?(game: FullView): Standing;
}

export function standingOf(game: FullView): Standing {
  return game.rules.mode.ranking.standing?.(game) ?? { line: null, rankedFrames: game.frame };
}

export const BY_SCORE: Ranking = { headline: "score", merits: (game) => [game.score, game.level] };
export const BY_TIME: Ranking = { headline: "time", merits: () => [] };
