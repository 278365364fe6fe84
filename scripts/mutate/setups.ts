// Random starts: any level and options, a chosen queue, a well of rubble, and odd pieces and sizes.

import { Button, type PieceDrawing, type Setup } from "../../engine/api.ts";
import type { Mode, OptionRange } from "../../engine/mode.ts";
import { modeId } from "../../engine/modes.ts";
import { MAX_SIDE } from "../../engine/pieces/shape.ts";
import { HEIGHTS, MAX_SEED, WIDTHS } from "../../engine/rules.ts";
import type { Dice } from "./dice.ts";

export function randomSetup(mode: Mode, dice: Dice): Setup {
  const custom = mode.customForm && dice.oneIn(4) ? customParts(dice) : {};
  const { width = mode.width, height = mode.height, pieces = mode.forms } = custom;
  const letters = pieces.map(({ letter }) => letter);
  const options = Object.entries(mode.options(height)).filter(() => dice.oneIn(2));
  return {
    mode: modeId(mode),
    seed: dice.below(MAX_SEED),
    options: Object.fromEntries(options.map(([name, range]) => [name, optionValue(range, dice)])),
    ...custom,
    ...dice.oneIn(2) && { queue: queueOf(dice.some(dice.some(letters)), dice) },
    ...mode.buttons.includes(Button.hold) && dice.oneIn(8) && { hold: dice.pick(letters) },
    well: dice.pick([() => [], shaft, shaft, rubble, rubble])(width, height, dice),
  };
}

function optionValue({ min, max, word }: OptionRange, dice: Dice): number | string {
  const any = dice.between(min, max);
  const low = min + dice.skewed(max - min);
  return dice.pick([any, any, any, any, low, low, min, word ?? max, max]);
}

/** With few kinds of piece, a bot makes long chains and perfect clears. */
function queueOf(letters: readonly string[], dice: Dice): string {
  return Array.from({ length: 1 + dice.skewed(400) }, () => dice.pick(letters)).join("");
}

function customParts(dice: Dice): Pick<Setup, "width" | "height" | "pieces"> {
  const [width, height] = [WIDTHS, HEIGHTS].map(({ min, max }) =>
    dice.oneIn(2) ? min + dice.skewed(max - min) : dice.between(min, max)
  );
  if (dice.oneIn(3)) return { width, height };
  const longest = Math.min(MAX_SIDE, width, height);
  const letters = [..."ABC".slice(dice.below(3))];
  return { width, height, pieces: letters.map((letter) => drawing(letter, longest, dice)) };
}

function drawing(letter: string, longest: number, dice: Dice): PieceDrawing {
  const gaps = dice.pick([0, 30, 60]);
  const rows = grid(
    dice.between(1, longest),
    dice.between(1, longest),
    (x, y) => x + y > 0 && dice.below(100) < gaps,
  );
  return { letter, colour: "red", rows };
}

/** Rows that are full but for a few columns, so that even blind play clears them. */
function shaft(width: number, height: number, dice: Dice): string[] {
  const span = dice.between(1, 4);
  const from = dice.oneIn(2) ? (width - span >> 1) : dice.below(width - span + 1);
  const strays = dice.pick([0, 0, 0, 3]);
  const isEmpty = (x: number): boolean => x >= from && x < from + span || dice.below(100) < strays;
  return grid(width, dice.between(1, height), isEmpty);
}

/** Loose cells, against which a piece kicks and spins. */
function rubble(width: number, height: number, dice: Dice): string[] {
  const gaps = dice.between(20, 90);
  const rows = grid(width, dice.between(1, height), () => dice.below(100) < gaps);
  return rows.filter((row) => row.includes("."));
}

function grid(width: number, height: number, isEmpty: (x: number, y: number) => boolean): string[] {
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => isEmpty(x, y) ? "." : "#").join("");
  return Array.from({ length: height }, (_, y) => row(y));
}
