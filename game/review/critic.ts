import type { Spot } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import type { Scale } from "./grades.ts";
import type { Turn } from "./turns.ts";

/** What a piece lost, and what would have been better. */
export interface Finding {
  readonly loss: number;
  readonly best: Spot;
  /** Such as "blocks the well". Absent unless one is clear. */
  readonly reason?: string;
  /** The shortest keys to the same place, if the player used more. */
  readonly keys?: readonly FinesseMove[];
  /** Whether the better place needs another turn to be held as the piece spawns. */
  readonly needsOtherSpawn?: boolean;
}

/** Finds fault with the pieces of one game. */
export interface Critic {
  readonly scale: Scale;
  /** Null if it finds none. */
  assess(turn: Turn): Steps<Finding | null>;
}
