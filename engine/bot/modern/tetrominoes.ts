// The engine's seven forms, measured from the corner of their cells instead of that of their box.
// A place is then never negative, so it can be an index and a bit.

import { SRS_FORMS } from "../../guideline/srs.ts";
import { CCW, CW, FLIP } from "../../pieces/falling_piece.ts";
import type { Form } from "../../pieces/form.ts";
import { cellsFromCorner, type Offset } from "../../pieces/shape.ts";
import { Well } from "../../well.ts";
import { VISIBLE_ROWS, WIDTH } from "../field.ts";

export interface Turn {
  readonly to: number;
  /** The offsets to try in order, the one in place included. */
  readonly tests: readonly Offset[];
}

/** A tetromino in one orientation. */
export interface Outline {
  readonly cells: readonly Offset[];
  readonly width: number;
  /** The lower left corner of its box. */
  readonly box: Offset;
  /** The two quarter turns, clockwise first, and the 180. */
  readonly turns: readonly Turn[];
  readonly flip: Turn;
  /** The first orientation with the same cells, which may be this one. */
  readonly twin: number;
}

export interface Tetromino {
  readonly letter: string;
  /** Its place in `LETTERS`. */
  readonly index: number;
  readonly spins: boolean;
  readonly spawnColumn: number;
  /** By orientation. */
  readonly outlines: readonly Outline[];
}

function turnOf({ shapes, kicks }: Form, from: number, quarters: number): Turn {
  const to = (from + quarters) & 3;
  const shape = shapes[to];
  // The kicks of SRS depend on the orientations alone, so any well will do.
  const offsets = kicks({ well: new Well(WIDTH, VISIBLE_ROWS), shape, x: 0, y: 0, from, to });
  const tests = [{ x: 0, y: 0 }, ...offsets].map(({ x, y }) => ({
    x: x + shape.left - shapes[from].left,
    y: y + shape.bottom - shapes[from].bottom,
  }));
  return { to, tests };
}

function tetrominoOf(form: Form, index: number): Tetromino {
  const { letter, spins, box, shapes } = form;
  const outlines = shapes.map(({ cells, left, bottom, width, rows }, orientation): Outline => ({
    cells: cellsFromCorner({ cells, left, bottom }),
    width,
    box: { x: 0 - left, y: 0 - bottom },
    turns: [turnOf(form, orientation, CW), turnOf(form, orientation, CCW)],
    flip: turnOf(form, orientation, FLIP),
    twin: shapes.findIndex((other) => other.rows.join() === rows.join()),
  }));
  return { letter, index, spins, spawnColumn: (WIDTH - box >> 1) + shapes[0].left, outlines };
}

/** By letter. */
export const TETROMINOES: Readonly<Record<string, Tetromino>> = Object.fromEntries(
  SRS_FORMS.map((form, index) => [form.letter, tetrominoOf(form, index)]),
);

export const LETTERS: string = Object.keys(TETROMINOES).join("");
