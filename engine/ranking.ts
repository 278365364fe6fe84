// A game's result: which figures it has in a mode, and what makes one better than another.

import type { Ending } from "./api.ts";
import type { FullView } from "./view.ts";

/** The line that the arcade draws under a ranking, which tells how the credit roll went. */
export type RollLine = "green" | "orange";

/** What a result has besides the game's totals. */
export interface Standing {
  readonly line: RollLine | null;
  /** The time that ranks, which a mode may take before the game's end. 0 if it has none. */
  readonly rankedFrames: number;
}

export interface Result extends Standing, Pick<FullView, "score" | "level" | "lines" | "grade"> {
  /** Such as `master@1`. */
  readonly mode: string;
  readonly frames: number;
  /** What the game's own clock showed at its end. */
  readonly shownFrames: number;
  readonly end: Ending | "quit";
}

/** `time` is the time that ranks, and `length` is that of the whole game. */
export type ResultFigure = "grade" | "roll" | "score" | "level" | "lines" | "time" | "length";

export type HeadlineFigure = "score" | "level" | "time";

export interface Ranking {
  /** The figures of a result, in the order in which they are shown. */
  readonly figures: readonly ResultFigure[];
  /** Every grade, from the worst. */
  readonly grades?: readonly string[];
  /** Whether a game has a result only if it is complete. */
  readonly mustFinish?: boolean;
  /** The one figure that stands for a game in a list or a chart. */
  headline(result: Result): HeadlineFigure;
  /** The figures that are compared with another game's, in turn. If all tie, the shorter game wins. */
  order(result: Result): readonly ResultFigure[];
  /** Without it a game has no line, and all of its time ranks. */
  standing?(game: FullView): Standing;
}

export const BY_SCORE: Ranking = {
  figures: ["score", "lines", "time"],
  headline: () => "score",
  order: () => ["score"],
};

/** For a mode whose level rises. */
export const BY_SCORE_AND_LEVEL: Ranking = {
  figures: ["score", "level", "lines", "time"],
  headline: () => "score",
  order: () => ["score", "level"],
};

export const BY_TIME: Ranking = {
  figures: ["lines", "time"],
  mustFinish: true,
  headline: () => "time",
  order: () => ["time"],
};
