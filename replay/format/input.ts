import { Button } from "../../engine/api.ts";
import type { Controls } from "../../engine/view.ts";

/** A button's bit, plus PRESS, RELEASE or both for a tap. Or a batch of garbage, in higher bits. */
export type Input = number;

export const BUTTON_BITS = 0xff;
export const TURNS = Button.cw | Button.ccw | Button.flip;
export const SIDES = Button.left | Button.right;
/** The buttons that go on acting while they are held. */
export const MOVES = SIDES | Button.down;
export const PRESS = 0x100, RELEASE = 0x200, TAP = PRESS | RELEASE;

const ROWS_SHIFT = 10;

export function garbageInput(rows: number): Input {
  return rows << ROWS_SHIFT;
}

/** The rows of a batch of garbage, and 0 for a button. */
export function garbageRowsOf(input: Input): number {
  return input >> ROWS_SHIFT;
}

export type ButtonName = keyof typeof Button;

/** In the order of their bits. */
export const BUTTON_NAMES = Object.keys(Button) as readonly ButtonName[];

/** The columns by which `left` or `right` moves a piece. */
export function directionOf(side: Button): number {
  return side === Button.left ? -1 : 1;
}

/** A button's place in `BUTTON_NAMES`. */
export function buttonIndex(input: Input): number {
  return 31 - Math.clz32(input & BUTTON_BITS);
}

// An export is looked up at every use, and a local constant is not.
const DOWN = PRESS, UP = RELEASE, BUTTON = BUTTON_BITS;

export function applyInput(game: Controls, input: Input): void {
  if (input & DOWN) game.press((input & BUTTON) as Button);
  else if (input >> ROWS_SHIFT) game.receive(input >> ROWS_SHIFT);
  if (input & UP) game.release((input & BUTTON) as Button);
}

/** Such as `+left`, `-left`, `left` or `garbage 4`. */
export function inputWord(input: Input): string {
  if (garbageRowsOf(input) > 0) return `garbage ${garbageRowsOf(input)}`;
  const action = input & TAP;
  const sign = action === PRESS ? "+" : action === RELEASE ? "-" : "";
  return sign + BUTTON_NAMES[buttonIndex(input)];
}

export const INPUTS_BY_WORD: ReadonlyMap<string, Input> = new Map(
  Object.values(Button).flatMap((button) =>
    [TAP, PRESS, RELEASE].map((action) => [inputWord(button | action), button | action])
  ),
);

/** A game's inputs and their frames, side by side. Any earlier state can be played from them. */
export class InputLog {
  constructor(readonly frames: number[] = [], readonly inputs: Input[] = []) {}

  add(frame: number, input: Input): void {
    this.frames.push(frame);
    this.inputs.push(input);
  }

  /** Forgets the inputs from an index on, and returns them. */
  cut(index: number): InputLog {
    return new InputLog(this.frames.splice(index), this.inputs.splice(index));
  }

  /**
   * Gives a game or a recorder the inputs from index `from` that come before `frame`, and advances
   * it to that frame. Returns the index of the first input that is left.
   */
  feed(target: Controls, from: number, frame: number): number {
    const { frames, inputs } = this;
    let index = from;
    for (; index < frames.length && frames[index] < frame; index++) {
      target.advanceTo(frames[index]);
      applyInput(target, inputs[index]);
    }
    target.advanceTo(frame);
    return index;
  }

  /** The least that `feed` can do: the input at `index` if it is due, or else a frame. */
  step(target: Controls, index: number, frame: number): number {
    if (this.frames[index] !== frame) target.advanceTo(frame + 1);
    else applyInput(target, this.inputs[index++]);
    return index;
  }

  /** A log of its first so many inputs. */
  first(count: number): InputLog {
    return new InputLog(this.frames.slice(0, count), this.inputs.slice(0, count));
  }
}
