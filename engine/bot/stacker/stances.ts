// The pieces of the NES and the arcade, laid out for a search: once in each column and orientation.

import type { Piece } from "../../api.ts";
import type { Form } from "../../pieces/form.ts";
import { cellsFromCorner, type Offset, type Shape } from "../../pieces/shape.ts";
import { cornerOf, liesOn } from "../../steps.ts";
import { type Field, heightOf, lowestOf, VISIBLE_ROWS, WIDTH } from "../field.ts";
import type { Move } from "../judge.ts";

/** A piece in one orientation and column. A row with it is that of its lowest cell. */
export class Stance {
  /** Its cells from their lower left corner, and the same as a word for each of its columns. */
  readonly cells: readonly Offset[];
  readonly columns: readonly number[];
  /** Where a shift or a turn in place leads, or null if that is through a wall. */
  left: Stance | null = null;
  right: Stance | null = null;
  cw: Stance | null = null;
  ccw: Stance | null = null;

  constructor(
    readonly form: Form,
    readonly orientation: number,
    readonly shape: Shape,
    /** Its leftmost column. */
    readonly x: number,
  ) {
    const cells = this.cells = cellsFromCorner(shape);
    this.columns = Array.from(
      { length: shape.width },
      (_, x) => cells.reduce((rows, cell) => cell.x === x ? rows | 1 << cell.y : rows, 0),
    );
  }

  /** The left edge of its box, which a turn in place does not move. */
  get boxX(): number {
    return this.x - this.shape.left;
  }

  /** The row of another stance, once this one has turned into it in place. */
  rowAs(turned: Stance, y: number): number {
    return y - this.shape.bottom + turned.shape.bottom;
  }

  fits(field: Readonly<Field>, y: number): boolean {
    const { columns, x } = this;
    for (let i = 0; i < columns.length; i++) if (field[x + i] & columns[i] << y) return false;
    return y >= 0;
  }

  /** Where it comes to rest, from a row in which it fits. */
  restFrom(field: Readonly<Field>, y: number): number {
    const { x, shape: { underside, width } } = this;
    let rest = 0;
    for (let i = 0; i < width; i++) {
      const below = field[x + i] & (1 << y + underside[i]) - 1;
      rest = Math.max(rest, heightOf(below) - underside[i]);
    }
    return rest;
  }

  /** Whether it leaves no gap beneath it. */
  isSnug(field: Readonly<Field>, y: number): boolean {
    const { columns, x } = this;
    for (let i = 0; i < columns.length; i++) {
      if (((field[x + i] << 1 | 1) >> y + lowestOf(columns[i]) & 1) === 0) return false;
    }
    return true;
  }
}

export interface Place {
  readonly stance: Stance;
  readonly y: number;
}

export interface StackerPiece {
  readonly letter: string;
  /** Orientations that look alike are one. */
  readonly stances: readonly Stance[];
  readonly spawn: Place;
}

export function stackerPieceOf(form: Form): StackerPiece {
  const { letter, shapes, box } = form;
  const looks = new Set(shapes.map(({ rows }) => rows.join())).size;
  const stances = shapes.slice(0, looks).flatMap((shape, orientation) =>
    Array.from(
      { length: WIDTH + 1 - shape.width },
      (_, x) => new Stance(form, orientation, shape, x),
    )
  );
  const find = (orientation: number, boxX: number): Stance | null =>
    stances.find((other) => other.orientation === orientation % looks && other.boxX === boxX) ??
      null;
  for (const stance of stances) {
    const { orientation, boxX } = stance;
    stance.left = find(orientation, boxX - 1);
    stance.right = find(orientation, boxX + 1);
    stance.cw = find(orientation + 1, boxX);
    stance.ccw = find(orientation + 3, boxX);
  }
  const spawn = { stance: find(0, WIDTH - box >> 1)!, y: VISIBLE_ROWS - shapes[0].height };
  return { letter, stances, spawn };
}

export function placeOf({ stances }: StackerPiece, cells: Piece["cells"]): Place {
  const { x, y } = cornerOf({ cells });
  const covers = (stance: Stance): boolean => stance.x === x && liesOn(cells, stance.cells, x, y);
  return { stance: stances.find(covers)!, y };
}

export function moveTo({ stance: { form, cells, x }, y }: Place): Move {
  return { letter: form.letter, cells: cells.map((at) => [x + at.x, y + at.y]), spin: "none" };
}

export function includesPlace(places: readonly Place[], stance: Stance, y: number): boolean {
  return places.some((place) => place.stance === stance && place.y === y);
}
