import { Button, type Game } from "../engine/api.ts";

/** A button's bit, plus PRESS, RELEASE or both for a tap. */
export type Input = number;

export const BUTTON_BITS = 0xff;
export const PRESS = 0x100, RELEASE = 0x200, TAP = PRESS | RELEASE;

export type ButtonName = keyof typeof Button;

/** In the order of their bits. */
export const BUTTON_NAMES = Object.keys(Button) as readonly ButtonName[];

/** A button's place in `BUTTON_NAMES`. */
export function buttonIndex(input: Input): number {
  return 31 - Math.clz32(input & BUTTON_BITS);
}

// An export is looked up at every use, and a local constant is not.
const DOWN = PRESS, UP = RELEASE, BUTTON = BUTTON_BITS;

export function applyInput(game: Pick<Game, "press" | "release">, input: Input): void {
  if (input & DOWN) game.press((input & BUTTON) as Button);
  if (input & UP) game.release((input & BUTTON) as Button);
}

/** Such as `+left`, `-left` or `left`. */
export function inputWord(input: Input): string {
  const action = input & TAP, sign = action === PRESS ? "+" : action === RELEASE ? "-" : "";
  return sign + BUTTON_NAMES[buttonIndex(input)];
}

export const INPUTS_BY_WORD: ReadonlyMap<string, Input> = new Map(
  Object.values(Button).flatMap((button) =>
    [TAP, PRESS, RELEASE].map((action) => [inputWord(button | action), button | action])
  ),
);

/** Inputs and their frames, side by side. */
export interface TimedInputs {
  readonly frames: number[];
  readonly inputs: Input[];
}

/**
 * Gives a game or a recorder the inputs from index `from` that come before `frame`, and advances
 * it to that frame. Returns the index of the first input that is left.
 */
export function feed(
  target: Pick<Game, "press" | "release" | "advanceTo">,
  { frames, inputs }: TimedInputs,
  from: number,
  frame: number,
): number {
  let index = from;
  for (; index < frames.length && frames[index] < frame; index++) {
    target.advanceTo(frames[index]);
    applyInput(target, inputs[index]);
  }
  target.advanceTo(frame);
  return index;
}
