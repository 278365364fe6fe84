import type { Cell, Piece } from "../api.ts";
import { NO_ROWS, type Well } from "../well.ts";
import type { Form } from "./form.ts";
import type { Shape } from "./shape.ts";

export const CW = 1, FLIP = 2, CCW = 3;
export const REFUSED = -1;

/** The piece in play. One object serves a whole game, so that a spawn allocates nothing. */
export class FallingPiece {
  declare private readonly well: Well;
  declare form: Form;
  declare shape: Shape;
  orientation = 0;
  /** The lower left corner of the box. */
  x = 0;
  y = 0;
  /** The rows that it can fall. Kept up to date, so that gravity needs no collision test. */
  room = 0;

  constructor(well: Well, form: Form) {
    this.well = well;
    this.form = form;
    this.shape = form.shapes[0];
  }

  /** The row of its lowest cell. */
  get bottom(): number {
    return this.y + this.shape.bottom;
  }

  /** Starts a piece in the middle columns with its lowest cell in a row. Returns whether it fits. */
  spawn(form: Form, bottom: number): boolean {
    this.form = form;
    this.orientation = this.room = 0;
    this.shape = form.shapes[0];
    this.x = (this.well.width - form.box) >> 1;
    this.y = bottom - this.shape.bottom;
    return this.orient(0);
  }

  /** Takes an orientation without a kick, if it fits. */
  orient(orientation: number): boolean {
    return this.moveTo(orientation, this.x, this.y);
  }

  canShift(columns: number): boolean {
    return this.well.roomAt(this.shape, this.x + columns, this.y) >= 0;
  }

  shift(columns: number): boolean {
    const room = this.well.roomAt(this.shape, this.x + columns, this.y);
    if (room < 0) return false;
    this.x += columns;
    this.room = room;
    return true;
  }

  /** Turns by CW, FLIP or CCW. Returns the test that fitted, 0 being in place, or REFUSED. */
  turn(quarters: number): number {
    const { well, form, x, y, orientation: from } = this;
    const to = (from + quarters) & 3;
    if (this.moveTo(to, x, y)) return 0;
    const kicks = form.kicks({ well, shape: form.shapes[to], x, y, from, to });
    for (let i = 0; i < kicks.length; i++) {
      if (this.moveTo(to, x + kicks[i].x, y + kicks[i].y)) return i + 1;
    }
    return REFUSED;
  }

  /** Falls by up to `limit` rows, and returns how many. */
  fall(limit: number): number {
    const rows = Math.min(limit, this.room);
    this.y -= rows;
    this.room -= rows;
    return rows;
  }

  /** Writes the piece into the well under its number, and returns whether it filled a row. */
  write(number: number): boolean {
    return this.well.place(this.shape, this.x, this.y, this.form.letter.charCodeAt(0), number);
  }

  /** Writes the piece, and returns those of its rows that are then full. */
  lock(number: number): readonly number[] {
    if (!this.write(number)) return NO_ROWS;
    return this.well.fullRows(this.bottom, this.bottom + this.shape.height);
  }

  snapshot(): Piece {
    const cells = this.shape.cells.map(({ x, y }): Cell => [this.x + x, this.y + y]);
    return { letter: this.form.letter, orientation: this.orientation, cells, room: this.room };
  }

  /** The same piece in a copy of its well. */
  cloneInto(well: Well): FallingPiece {
    return Object.assign(new FallingPiece(well, this.form), this, { well });
  }

  /** Takes a place and an orientation, if it fits there. */
  moveTo(orientation: number, x: number, y: number): boolean {
    const shape = this.form.shapes[orientation];
    const room = this.well.roomAt(shape, x, y);
    if (room < 0) return false;
    this.orientation = orientation;
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.room = room;
    return true;
  }
}
