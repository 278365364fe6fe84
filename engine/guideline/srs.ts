// The Super Rotation System: its seven forms, their kicks, and T-spins.

import type { FallingPiece } from "../pieces/falling_piece.ts";
import { drawnForm, type Form, type Kicks, kickTable } from "../pieces/form.ts";
import type { Offset } from "../pieces/shape.ts";
import type { Spin } from "../view.ts";
import type { Well } from "../well.ts";

const SMALL_KICKS = kickTable({
  "0>1": "-1,0 -1,1 0,-2 -1,-2",
  "1>0": "1,0 1,-1 0,2 1,2",
  "1>2": "1,0 1,-1 0,2 1,2",
  "2>1": "-1,0 -1,1 0,-2 -1,-2",
  "2>3": "1,0 1,1 0,-2 1,-2",
  "3>2": "-1,0 -1,-1 0,2 -1,2",
  "3>0": "-1,0 -1,-1 0,2 -1,2",
  "0>3": "1,0 1,1 0,-2 1,-2",
  "0>2": "0,1 1,1 -1,1 1,0 -1,0",
  "2>0": "0,-1 -1,-1 1,-1 -1,0 1,0",
  "1>3": "1,0 1,2 1,1 0,2 0,1",
  "3>1": "-1,0 -1,2 -1,1 0,2 0,1",
});

const LONG_KICKS = kickTable({
  "0>1": "-2,0 1,0 -2,-1 1,2",
  "1>0": "2,0 -1,0 2,1 -1,-2",
  "1>2": "-1,0 2,0 -1,2 2,-1",
  "2>1": "1,0 -2,0 1,-2 -2,1",
  "2>3": "2,0 -1,0 2,1 -1,-2",
  "3>2": "-2,0 1,0 -2,-1 1,2",
  "3>0": "1,0 -2,0 1,-2 -2,1",
  "0>3": "-1,0 2,0 -1,2 2,-1",
  "0>2": "0,1",
  "2>0": "0,-1",
  "1>3": "1,0",
  "3>1": "-1,0",
});

/** I and any custom form as long take I's kicks; all others take T's. */
export function srsKicks(box: number): Kicks {
  return box >= 4 ? LONG_KICKS : SMALL_KICKS;
}

function form(letter: string, colour: string, picture: string): Form {
  return drawnForm({ letter, colour, rows: picture.split("/") }, srsKicks);
}

export const SRS_FORMS: readonly Form[] = [
  form("I", "cyan", "####"),
  form("J", "blue", "#../###"),
  form("L", "orange", "..#/###"),
  form("O", "yellow", "##/##"),
  form("S", "green", ".##/##."),
  { ...form("T", "purple", ".#./###"), spins: true },
  form("Z", "red", "##./.##"),
];

/** The corners of T's box, clockwise. In orientation n, T points between corners n and n + 1. */
const CORNERS: readonly Offset[] = [{ x: 0, y: 2 }, { x: 2, y: 2 }, { x: 2, y: 0 }, { x: 0, y: 0 }];

/** The quarter turn's test that makes any spin a full one. */
export const PROMOTING_TEST = 4;

/** Judges a piece whose last movement was a turn. */
export function judgeSpin(well: Well, piece: FallingPiece, promoted: boolean): Spin {
  if (!piece.form.spins) return "none";
  const filled = CORNERS.map(({ x, y }) => well.isFilled(piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return "none";
  const facesBoth = filled[piece.orientation] && filled[(piece.orientation + 1) & 3];
  return facesBoth || promoted ? "full" : "mini";
}
