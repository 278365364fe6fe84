import type { Spot } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import type { Scale } from "./grades.ts";
import type { Turn } from "./turns.ts";

/** What a piece lost, and what would have been better. */
export interface Finding {
  readonly loss: number;
  /** Absent if the place was good, and only time was lost. */
  readonly better?: Spot;
  /** Such as "blocks the well". Absent unless one is clear. */
  readonly reason?: string;
  /** The shortest keys to the same place, if the player used more. */
  readonly keys?: readonly FinesseMove[];
  /** If the better place needs another initial turn: the orientation in which to spawn. */
  readonly spawnOrientation?: number;
}

/** Finds fault with the pieces of one game. */
export interface Critic {
  readonly scale: Scale;
  /** Null if it finds none. */
  assess(turn: Turn): Steps<Finding | null>;
}
