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
