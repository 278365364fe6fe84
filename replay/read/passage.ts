import type { Check } from "../format/claims.ts";
import { MAX_INPUTS_PER_FRAME } from "../format/limits.ts";
import type { Statement } from "./statement.ts";

/** A passage ends once it has a frame's worth of items, so it needs room for one more line. */
const SLOTS = 2 * MAX_INPUTS_PER_FRAME;

/**
 * The inputs and checks of some timed lines, in order. A reader fills the same passage each time,
 * so reading allocates next to nothing.
 */
export class Passage {
  count = 0;
  /** One allocation for three arrays, since each takes as long as reading twenty lines. */
  private readonly memory = new Int32Array(3 * SLOTS);
  /** An `Input`, which is positive, or `~n` for `checks[n]`. */
  readonly items: Int32Array = this.memory.subarray(0, SLOTS);
  readonly frames: Int32Array = this.memory.subarray(SLOTS, 2 * SLOTS);
  readonly lineNumbers: Int32Array = this.memory.subarray(2 * SLOTS);
  readonly checks: Check[] = [];

  /** Makes it one line that the plain parser has read. */
  setTo(statement: Exclude<Statement, { kind: "end" }>, lineNumber: number): void {
    if (statement.kind === "check") this.checks[0] = statement.check;
    const items = statement.kind === "check" ? [~0] : statement.inputs;
    this.count = items.length;
    this.items.set(items);
    this.frames.fill(statement.frame, 0, this.count);
    this.lineNumbers.fill(lineNumber, 0, this.count);
  }
}
