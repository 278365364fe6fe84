// A queue as a player types it: `TIZO`, or with a hold, `[T]IZO` or a fumen's `#Q=[T](I)ZO`.

import { Failure } from "../../replay/failure.ts";

export interface TypedQueue {
  readonly queue: string;
  /** Absent unless there were brackets. Empty ones make it undefined, which empties the hold. */
  readonly hold?: string;
}

const PARTS = /^(?:#Q=)?(?:\[([A-Z]?)\])?(?:\(([A-Z]?)\))?(.*)$/s;
/** As solution-finder writes a set of queues: `*p7`, `T[IJL]p2` or `[^T]!`. */
const PATTERN = /[*!^]|\[.*\]|P\d/;

export function tidyQueue(typed: string): string {
  return typed.replace(/[\s,]/g, "").toUpperCase();
}

/** Throws a `Failure` for a pattern. Whether the letters are pieces is for the mode to say. */
export function readQueue(typed: string): TypedQueue {
  const [, hold, current = "", next] = PARTS.exec(tidyQueue(typed))!;
  if (PATTERN.test(next)) {
    throw new Failure(
      "patterns such as *p7 are not taken: give one queue, as TIZO, or [T]IZO with T in hold",
    );
  }
  return { queue: current + next, ...hold !== undefined && { hold: hold || undefined } };
}
