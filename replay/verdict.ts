// The result of verifying a replay. These are also the keys of `blocky simulate --json`.

/** Why a replay is not verified. */
export interface VerdictError {
  /** The cause, for a person to read. It holds no control codes. */
  readonly message: string;
  /** The line at fault, from 1. */
  readonly line?: number;
  /** That line's frame. */
  readonly frame?: number;
  /** The pieces locked by then. */
  readonly piece?: number;
}

/** A replay that was run. The values are as simulated: after a mismatch, at the false claim. */
export interface Simulated {
  /** `verified`: every claim holds. `mismatch`: one is false. `incomplete`: it has no `end`. */
  readonly status: "verified" | "mismatch" | "incomplete";
  /** Such as `master@1`. */
  readonly mode: string;
  /** The generator's seed. */
  readonly seed: number;
  /** The number of frames run. */
  readonly frames: number;
  /** The points earned. */
  readonly score: number;
  /** The level reached. */
  readonly level: number;
  /** The rows cleared. */
  readonly lines: number;
  /** The pieces locked. */
  readonly pieces: number;
  /** The grade, or null where there is none. */
  readonly grade: string | null;
  /** How the game ended, or null if it was not run to an end. */
  readonly end: "topout" | "complete" | "quit" | null;
  /** The rows from the highest that is not empty down to the floor. */
  readonly well: readonly string[];
  /** How it differs from the mode's usual game, such as `lines 20, chosen queue`; or empty. */
  readonly variant: string;
  /** What its marks say: a `fresh` seed and an empty start, an `entry`, `practice` or a `bot`. */
  readonly origin: "fresh" | "entry" | "practice" | "bot";
  /** The reason in its `meta practice` line, or null without one. */
  readonly practice: string | null;
  /** The name in its `meta player` line, as it stands, or null without one. */
  readonly player: string | null;
  /** The count in its `meta pauses` line, or null without one. */
  readonly pauses: number | null;
  /** For an entry that is the daily game, its day as `YYYY-MM-DD`. Null for any other game. */
  readonly daily: string | null;
  /** Whether it is a daily game that was played on another day. */
  readonly late: boolean;
  /** Present unless the replay is verified. */
  readonly error?: VerdictError;
}

/** A replay that could not be run. */
export interface Refused {
  /** `invalid`: malformed or over a limit. `unsupported`: of an unknown version or mode. */
  readonly status: "invalid" | "unsupported";
  /** The cause. */
  readonly error: VerdictError;
}

/** What verifying a replay finds. */
export type Verdict = Simulated | Refused;

/** A match whose first game was run. */
export interface SimulatedMatch {
  /** That of the first game that is not verified. Else `mismatch` if the two do not fit together. */
  readonly status: "verified" | "mismatch" | "incomplete";
  /** Such as `versus@1`. */
  readonly mode: string;
  /** The seed of both games. */
  readonly seed: number;
  /** The most frames that garbage may take to arrive. */
  readonly lag: number;
  /** The game that lasted longer. Null for a draw, and unless both games verify and fit together. */
  readonly winner: 1 | 2 | null;
  /** What verifying each game alone finds. Lines are counted from the top of the match. */
  readonly games: readonly [Simulated, Verdict];
  /** Present unless the match is verified. */
  readonly error?: VerdictError;
}

/** What verifying a match finds. */
export type MatchVerdict = SimulatedMatch | Refused;
