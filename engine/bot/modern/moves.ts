// Between the search's poses and the game's pieces and moves.

import type { Piece } from "../../api.ts";
import { cornerOf, liesOn } from "../../steps.ts";
import type { Spin } from "../../view.ts";
import { type Field, VISIBLE_ROWS, WIDTH } from "../field.ts";
import type { Move } from "../judge.ts";
import type { Outline, Tetromino } from "./tetrominoes.ts";

/** An orientation, and the lower left corner of the cells. */
export interface Pose {
  readonly orientation: number;
  readonly x: number;
  readonly y: number;
}

export interface Landing extends Pose {
  readonly spin: Spin;
}

/** The rows in which an outline would overlap the field in a column: all, if it is in a wall. */
export function blockedRows(field: Readonly<Field>, { cells, width }: Outline, x: number): number {
  if (x < 0 || x + width > WIDTH) return -1;
  let blocked = 0;
  for (let i = 0; i < cells.length; i++) blocked |= field[x + cells[i].x] >> cells[i].y;
  return blocked;
}

export function poseOf(piece: Piece): Pose {
  return { orientation: piece.orientation, ...cornerOf(piece) };
}

/** A piece appears above the well and falls a row if it can. `risen` rows lie under the field. */
export function spawnPose(piece: Tetromino, field: Readonly<Field>, risen: number): Pose {
  const x = piece.spawnColumn;
  const y = Math.max(1, VISIBLE_ROWS - risen);
  const inOrUnder = 0b11 << y - 1;
  const isStuck = (blockedRows(field, piece.outlines[0], x) & inOrUnder) !== 0;
  return { orientation: 0, x, y: isStuck ? y : y - 1 };
}

export function moveOf(
  { letter, outlines }: Tetromino,
  { orientation, x, y, spin }: Landing,
): Move {
  return { letter, cells: outlines[orientation].cells.map((at) => [x + at.x, y + at.y]), spin };
}

export function landingOf({ outlines }: Tetromino, { cells, spin }: Move): Landing {
  const { x, y } = cornerOf({ cells });
  const orientation = outlines.findIndex((outline) => liesOn(cells, outline.cells, x, y));
  return { orientation, x, y, spin };
}

export function findPose(
  landings: readonly Landing[],
  { orientation, x, y }: Pose,
): Landing | null {
  return landings.find((at) => at.orientation === orientation && at.x === x && at.y === y) ?? null;
}
