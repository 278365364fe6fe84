// Between the search's poses and the game's pieces and moves.

import type { Piece } from "../../api.ts";
import { cornerOf } from "../../steps.ts";
import type { Spin } from "../../view.ts";
import { type Field, VISIBLE_ROWS } from "./field.ts";
import type { Tetromino } from "./tetrominoes.ts";

/** Where a piece is to lock. A letter other than that of the piece in play means hold first. */
export interface Move extends Pick<Piece, "letter" | "cells"> {
  readonly spin: Spin;
  /** Whether quarter turns cannot make it, and the 180 can. */
  readonly needsFlip?: boolean;
}

/** An orientation, and the lower left corner of the cells. */
export interface Pose {
  readonly orientation: number;
  readonly x: number;
  readonly y: number;
}

export interface Landing extends Pose {
  readonly spin: Spin;
}

export function poseOf(piece: Piece): Pose {
  return { orientation: piece.orientation, ...cornerOf(piece) };
}

/** A piece appears above the well and falls a row if it can. `risen` rows lie under the field. */
export function spawnPose(piece: Tetromino, field: Readonly<Field>, risen: number): Pose {
  const x = piece.spawnColumn;
  const y = Math.max(1, VISIBLE_ROWS - risen);
  const inOrUnder = 0b11 << y - 1;
  const isStuck = piece.outlines[0].cells.some((at) => field[x + at.x] >> at.y & inOrUnder);
  return { orientation: 0, x, y: isStuck ? y : y - 1 };
}

export function moveOf(
  { letter, outlines }: Tetromino,
  { orientation, x, y, spin }: Landing,
): Move {
  return { letter, cells: outlines[orientation].cells.map((at) => [x + at.x, y + at.y]), spin };
}
