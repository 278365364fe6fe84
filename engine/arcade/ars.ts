// The Arika Rotation System: its seven forms and their kicks.

import { type Form, type Kicks, neverKick } from "../pieces/form.ts";
import { drawnShape, type Offset } from "../pieces/shape.ts";

const BOX = 4;
const CENTRE_COLUMN = 1;
const RIGHT_THEN_LEFT: readonly Offset[] = [{ x: 1, y: 0 }, { x: -1, y: 0 }];

export const wallKick: Kicks = () => RIGHT_THEN_LEFT;

/** J, L and T may not kick when the first blocked cell, in reading order, is in the centre. */
const centreColumnKick: Kicks = (turn) => {
  const { well, shape, x, y } = turn;
  const first = shape.cells.find((cell) => well.isFilled(x + cell.x, y + cell.y));
  return first?.x === CENTRE_COLUMN ? neverKick(turn) : RIGHT_THEN_LEFT;
};

/** `pictures` are the orientations, repeating if fewer than four; `/` separates their rows. */
function form(letter: string, colour: string, kicks: Kicks, pictures: string[]): Form {
  const shapes = [0, 1, 2, 3].map((n) => drawnShape(pictures[n % pictures.length].split("/"), BOX));
  return { letter, colour, box: BOX, shapes, kicks, spins: false };
}

export const ARS_FORMS: readonly Form[] = [
  form("I", "red", neverKick, ["/####", "..#/..#/..#/..#"]),
  form("J", "blue", centreColumnKick, ["/###/..#", ".#/.#/##", "/#/###", ".##/.#/.#"]),
  form("L", "orange", centreColumnKick, ["/###/#", "##/.#/.#", "/..#/###", ".#/.#/.##"]),
  form("O", "yellow", neverKick, ["/.##/.##"]),
  form("S", "magenta", wallKick, ["/.##/##", "#/##/.#"]),
  form("T", "cyan", centreColumnKick, ["/###/.#", ".#/##/.#", "/.#/###", ".#/.##/.#"]),
  form("Z", "green", wallKick, ["/##/.##", "..#/.##/.#"]),
];
