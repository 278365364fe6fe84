// A falling piece as TETR.IO moves it: at a fractional height, and with the kicks of SRS+.

import type { Cell } from "../../engine/api.ts";
import { place, type StackBits } from "../../engine/bot/general/stack.ts";
import type { Mode } from "../../engine/mode.ts";
import { findMode } from "../../engine/modes.ts";
import { type BlockedTurn, type Form, kickTable } from "../../engine/pieces/form.ts";
import type { Offset } from "../../engine/pieces/shape.ts";
import { formOf } from "../../engine/rules.ts";

export const LOCK_FRAMES = 30, MAX_RESETS = 15;
/** Past this many turns, TETR.IO stops a piece from being kept up by turning it. */
const FREE_TURNS = 30;
const SPAWN_HEIGHT = 22.04;
/** TETR.IO keeps a height to six decimals, and nudges it off a whole number. */
const PRECISION = 1e6, NUDGE = 1 / PRECISION;

/** Where SRS+ differs from SRS: the I's quarter turns. */
const I_KICKS = kickTable({
  "0>1": "1,0 -2,0 -2,-1 1,2",
  "1>0": "-1,0 2,0 -1,-2 2,1",
  "1>2": "-1,0 2,0 -1,2 2,-1",
  "2>1": "-2,0 1,0 -2,1 1,-2",
  "2>3": "2,0 -1,0 2,1 -1,-2",
  "3>2": "1,0 -2,0 1,2 -2,-1",
  "3>0": "1,0 -2,0 1,-2 -2,1",
  "0>3": "-1,0 2,0 2,-1 -1,2",
});

function kicksOf(form: Form, from: number, to: number): readonly Offset[] {
  const kicks = form.letter === "I" && (from + to) % 2 === 1 ? I_KICKS : form.kicks;
  // SRS is a table by turn alone, so it needs none of the engine's well.
  return kicks({ from, to } as BlockedTurn);
}

export class ModelPiece {
  private readonly form: Form;
  private orientation = 0;
  /** The box's left column, and a height whose whole part is the box's top row. */
  private x: number;
  private y = SPAWN_HEIGHT;
  private lowestTop = Math.floor(SPAWN_HEIGHT);
  private restedFrames = 0;
  /** These two count from when it last reached a new lowest row. */
  private resets = 0;
  private recentTurns = 0;
  private allTurns = 0;

  constructor(readonly letter: string, private readonly well: ModelWell) {
    this.form = formOf(SPRINT, letter);
    this.x = (COLUMNS - this.form.box) >> 1;
  }

  get cells(): Cell[] {
    const base = this.boxBottom(this.y);
    return this.form.shapes[this.orientation].cells.map(({ x, y }) => [this.x + x, base + y]);
  }

  /** The row of its lowest cell. */
  get bottom(): number {
    return this.boxBottom(this.y) + this.form.shapes[this.orientation].bottom;
  }

  get isBlocked(): boolean {
    return !this.fits(this.x, this.y);
  }

  /** Whether it rests with no resets left. */
  get isSpent(): boolean {
    return this.resets >= MAX_RESETS && !this.fits(this.x, this.y - 1);
  }

  /** The rows a frame that it falls faster for having been turned too often. */
  get turnPenalty(): number {
    return 0.5 * Math.max(0, this.recentTurns - FREE_TURNS);
  }

  /** Goes down by at most a row. Even the smallest step needs a whole row of room. */
  stepDown(rows: number): boolean {
    const rounded = Math.round((this.y - rows) * PRECISION) / PRECISION;
    const target = Number.isInteger(rounded) ? rounded - NUDGE : rounded;
    const rowBelow = Number.isInteger(this.y - 1) ? this.y - 1 + 2 * NUDGE : this.y - 1;
    if (!this.fits(this.x, target) || !this.fits(this.x, rowBelow)) return false;
    this.y = target;
    if (target < this.lowestTop) {
      this.lowestTop = Math.floor(target);
      this.resets = this.recentTurns = 0;
    }
    return true;
  }

  /** Counts time in which it could not fall, and returns whether it now locks. */
  rest(frames: number): boolean {
    this.restedFrames += frames;
    return this.restedFrames > LOCK_FRAMES || this.resets >= MAX_RESETS;
  }

  shift(columns: number): boolean {
    if (!this.fits(this.x + columns, this.y)) return false;
    this.x += columns;
    this.spendReset();
    return true;
  }

  /** Turns clockwise by one, two or three quarters. */
  turn(quarters: number): boolean {
    const to = (this.orientation + quarters) & 3;
    if (!this.fits(this.x, this.y, to) && !this.kick(to)) return false;
    this.orientation = to;
    this.recentTurns++;
    this.allTurns++;
    this.spendReset();
    return true;
  }

  private kick(to: number): boolean {
    // A kick puts the piece near the top of its row, so that it falls out of it later.
    const height = this.allTurns > FREE_TURNS ? this.y : Math.ceil(this.y) - 0.1;
    const kick = kicksOf(this.form, this.orientation, to)
      .find(({ x, y }) => this.fits(this.x + x, height + y, to));
    if (!kick) return false;
    this.x += kick.x;
    this.y = height + kick.y;
    return true;
  }

  private spendReset(): void {
    if (++this.resets < MAX_RESETS) this.restedFrames = 0;
  }

  private boxBottom(height: number): number {
    return Math.floor(height) - this.form.box + 1;
  }

  private fits(left: number, height: number, orientation: number = this.orientation): boolean {
    const base = this.boxBottom(height);
    return this.form.shapes[orientation].cells
      .every(({ x, y }) => this.well.isFree(left + x, base + y));
  }
}

export const SPRINT_ID = "sprint@1";
/** The mode that an import becomes. The model borrows its forms. */
export const SPRINT: Mode = findMode(SPRINT_ID);

export const COLUMNS = 10, ROWS = 20;

/** The locked cells. It has no ceiling, since TETR.IO has no lock out. */
export class ModelWell {
  private stack: StackBits = { width: COLUMNS, height: ROWS, rows: [] };

  isFree(x: number, y: number): boolean {
    return x >= 0 && x < COLUMNS && y >= 0 && ((this.stack.rows[y] ?? 0) & 1 << x) === 0;
  }

  /** Fills cells, and returns how many rows that cleared. */
  lock(cells: readonly Cell[]): number {
    const { after, cleared } = place(this.stack, cells);
    this.stack = after;
    return cleared;
  }
}
