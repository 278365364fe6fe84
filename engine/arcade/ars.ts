// The Arika Rotation System: its seven forms and their kicks.

import { type Form, type Kicks, neverKick, picturedForm } from "../pieces/form.ts";
import type { Offset } from "../pieces/shape.ts";

const CENTRE_COLUMN = 1;
const RIGHT_THEN_LEFT: readonly Offset[] = [{ x: 1, y: 0 }, { x: -1, y: 0 }];

export const wallKick: Kicks = () => RIGHT_THEN_LEFT;

/** J, L and T may not kick when the first blocked cell, in reading order, is in the centre. */
const centreColumnKick: Kicks = (turn) => {
  const { well, shape, x, y } = turn;
  const first = shape.cells.find((cell) => well.isFilled(x + cell.x, y + cell.y));
  return first?.x === CENTRE_COLUMN ? neverKick(turn) : RIGHT_THEN_LEFT;
};

export const ARS_FORMS: readonly Form[] = [
  picturedForm("I", "red", neverKick, ["/####", "..#/..#/..#/..#"]),
  picturedForm("J", "blue", centreColumnKick, ["/###/..#", ".#/.#/##", "/#/###", ".##/.#/.#"]),
  picturedForm("L", "orange", centreColumnKick, ["/###/#", "##/.#/.#", "/..#/###", ".#/.#/.##"]),
  picturedForm("O", "yellow", neverKick, ["/.##/.##"]),
  picturedForm("S", "magenta", wallKick, ["/.##/##", "#/##/.#"]),
  picturedForm("T", "cyan", centreColumnKick, ["/###/.#", ".#/##/.#", "/.#/###", ".#/.##/.#"]),
  picturedForm("Z", "green", wallKick, ["/##/.##", "..#/.##/.#"]),
];
