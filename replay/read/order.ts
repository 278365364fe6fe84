import { MAX_INPUTS_PER_FRAME } from "../limits.ts";
import { type Statement, TOO_MANY_INPUTS } from "./statement.ts";

/** How far the timed lines have come, and what may follow them. */
export class Order {
  /** Twice the last line's frame, plus 1 if it was a claim. This may never decrease. */
  place = -1;
  inputsInFrame = 0;
  ended = false;

  /** The frame of the last timed line, or -1 before the first. */
  get frame(): number {
    return this.place >> 1;
  }

  /** Takes one more line, or returns why it cannot come next. */
  admit({ kind, frame, count }: Statement): string | null {
    const place = 2 * frame + (kind === "inputs" ? 0 : 1);
    if (this.ended) return AFTER_END;
    if (frame < this.frame) {
      return `frame ${frame} comes after frame ${this.frame}, but frame numbers may never decrease`;
    }
    if (place < this.place) return "a frame's inputs must come before its check";
    this.inputsInFrame = count + (place === this.place ? this.inputsInFrame : 0);
    this.place = place;
    this.ended = kind === "end";
    return this.inputsInFrame > MAX_INPUTS_PER_FRAME ? TOO_MANY_INPUTS : null;
  }
}

export const AFTER_END = "nothing may follow the end line";
