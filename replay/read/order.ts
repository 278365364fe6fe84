import { MAX_INPUTS_PER_FRAME } from "../format/limits.ts";
import { isGarbage, type Statement, TOO_MANY_INPUTS } from "./statement.ts";

/** How far the timed lines have come, and what may follow them. */
export class Order {
  /** Twice the last line's frame, plus 1 if it was a claim. This may never decrease. */
  place = -1;
  inputsInFrame = 0;
  /** The frame of the last garbage line, and the inputs that it had by then. */
  private garbageFrame = -1;
  private garbageLines = 0;

  /** The frame of the last timed line, or -1 before the first. */
  get frame(): number {
    return this.place >> 1;
  }

  /** Takes one more line, or returns why it cannot come next. */
  admit(statement: Statement): string | null {
    const { kind, frame } = statement;
    const count = kind === "inputs" ? statement.inputs.length : 0;
    const place = 2 * frame + (kind === "inputs" ? 0 : 1);
    if (frame < this.frame) {
      return `frame ${frame} comes after frame ${this.frame}, but frame numbers may never decrease`;
    }
    if (isGarbage(statement)) {
      const earlier = frame === this.garbageFrame ? this.garbageLines : 0;
      if (place < this.place || (place === this.place && this.inputsInFrame > earlier)) {
        return "garbage must come before the inputs and checks of its frame";
      }
      this.garbageFrame = frame;
      this.garbageLines = earlier + 1;
    }
    if (place < this.place) return "a frame's inputs must come before its check";
    this.inputsInFrame = count + (place === this.place ? this.inputsInFrame : 0);
    this.place = place;
    return this.inputsInFrame > MAX_INPUTS_PER_FRAME ? TOO_MANY_INPUTS : null;
  }
}
