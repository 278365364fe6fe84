// What the frame asks of a mode about grades and the credit roll.

import type { Ending } from "../api.ts";
import type { RollLine } from "../ranking.ts";

/** How a game's roll has gone so far. */
export interface RollOutcome {
  readonly lines: number;
  readonly ending: Ending | null;
}

/** One game's grading. It keeps whatever its mode alone must remember. */
export interface Grading {
  /** The frames run when the player's clock stopped, or null while it goes. */
  readonly stoppedAt: number | null;
  /** The frames run by the time that counts in the ranking, or null if that is the whole game. */
  readonly rankedAt: number | null;
  /** Whether the roll comes after the clear in progress. */
  readonly isRollDue: boolean;

  /** Notes frames of play in which no combo is running. */
  decay(frames: number): void;
  /** Notes a piece that cleared nothing. */
  breakChain(): void;
  /** Judges a clear that has raised the level, perhaps past 999. Returns the level that stands. */
  award(rows: number, level: number, frame: number): number;
  startRoll(frame: number): void;

  /** `roll` is null until the roll starts. */
  grade(roll: RollOutcome | null): string | null;
  line(roll: RollOutcome): RollLine | null;
  /** How brightly a cell of the roll is drawn, where `age` is 1 on the frame that it locked. */
  brightness(age: number): number;
  clone(): Grading;
}

/** The line of any game whose grade does not depend on the roll. */
export function plainLine({ ending }: RollOutcome): RollLine | null {
  if (ending === null) return null;
  return ending === "complete" ? "orange" : "green";
}
