// The order of a frame on the NES, as docs/rules-classic.md gives it.

import { Button } from "../api.ts";
import { Controller, NO_FEATS } from "../controller.ts";
import type { Mode, Rules } from "../mode.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { FULL_BRIGHTNESS, Phase, type Stack } from "../view.ts";
import type { Row, Well } from "../well.ts";
import { Ring } from "./ring.ts";
import { addClear, addPushPoints, framesPerRow } from "./scoring.ts";

const { left: LEFT, right: RIGHT, down: DOWN, ccw: TURN_CCW, cw: TURN_CW } = Button;
const SIDES = LEFT | RIGHT, MOVES = SIDES | DOWN, TURNS = TURN_CCW | TURN_CW;
const { spawn: FIRST, active: ACTIVE, lock: LOCK, check: CHECK, clear: CLEAR } = Phase;
const { score: SCORE, are: ENTRY } = Phase;

const DAS = 16, DAS_REPEAT = 6, SOFT_FRAMES = 3;
const GRACE = 96, REDRAW = 5, CHECKED_ROWS = 4, CLEAR_BEATS = 5, ENTRY_FRAMES = 2;
const FLOOR_ROW = 19;
const NONE: readonly never[] = [];

/** What a terminal's taps must keep to. */
export const TAPS: Mode["taps"] = { repeatFrames: DAS_REPEAT, downFrames: SOFT_FRAMES };

export class ClassicGame extends Controller {
  /** The buttons that the last frame saw, and those pressed since, which the next will see. */
  private seen = 0;
  private tapped = 0;
  private stalled = false;
  /** False while the piece is still inside the stack, where it spawned. */
  private fits = true;
  private das = 0;
  private fall = 0;
  private grace = GRACE;
  private soft = 0;
  private pushed = 0;
  private redraw = 0;
  /** What remains of Check's rows, Clear's beats or Entry's frames. */
  private stepsLeft = 0;
  private ring = Ring.EMPTY;
  /** The rows that Check has counted: their heights, and their cells. Clones share the lists. */
  private cleared: readonly number[] = NONE;
  private clearedRows: readonly Row[] = NONE;
  /** The frames to a row. */
  declare private speed: number;
  declare private readonly beat: number;

  constructor(rules: Rules, well: Well, dealer: Dealer) {
    super(rules, well, dealer);
    this.level = Number(rules.options.level) | 0;
    this.speed = framesPerRow(this.level);
    this.beat = Number(rules.options.phase) | 0;
  }

  get lockDelay(): number {
    return 0;
  }

  get rowsPerFrame(): number {
    return 1 / this.speed;
  }

  get dasCharge(): { frames: number; full: number } {
    return { frames: this.das, full: DAS };
  }

  override get showsGhost(): boolean {
    return false;
  }

  /** The full rows stay in the picture, and lose their two middle columns on each beat. */
  override get shownStack(): Stack {
    const { well, cleared, clearedRows } = this;
    if (cleared.length === 0) return this;
    const beats = this.phase === CHECK ? 0 : CLEAR_BEATS - this.stepsLeft;
    const isGone = (x: number): boolean => Math.abs(2 * x + 1 - well.width) < 2 * beats;
    const rowAt = (y: number): Row =>
      clearedRows[cleared.indexOf(y)] ?? well.copyRow(y - cleared.filter((row) => row < y).length);
    const rows = Array.from({ length: this.height }, (_, y) => rowAt(y));
    return {
      stackHeight: rows.length,
      letterAt: (x, y) => rows[y].letterAt(x),
      pieceAt: (x, y) => rows[y].pieceAt(x),
      brightnessAt: (x, y) => cleared.includes(y) && isGone(x) ? 0 : FULL_BRIGHTNESS,
    };
  }

  /** A move and a turn may share a frame. A press needs its button up on the frame before. */
  override heedsPress(button: Button): boolean {
    const rivals = button & TURNS ? TURNS : MOVES;
    return (this.tapped & rivals | this.seen & button) === 0 && this.phase !== FIRST;
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new ClassicGame(this.rules, well, dealer) as this;
  }

  protected open(): void {
    this.phase = FIRST;
  }

  protected onPress(button: Button): void {
    this.tapped |= button;
  }

  runUntil(target: number): void {
    while (this.frame < target && this.ending === null) {
      const { held } = this;
      if (this.tapped === 0 && held !== MOVES && !this.stalled) {
        const limit = target - this.frame | 0;
        this.seen = held;
        this.frame += this.phase === ACTIVE ? this.skipFall(limit) : this.skipWait(limit);
        if (this.frame === target) return;
      }
      this.tick();
      this.frame++;
    }
  }

  protected tick(): void {
    const buttons = this.held | this.tapped;
    const pressed = buttons & ~this.seen;
    this.seen = buttons;
    this.tapped = 0;
    if (this.phase === FIRST) return this.spawn();

    if (this.phase !== CLEAR) this.redraw = Math.max(0, this.redraw - 1);
    else if ((this.frame & 3) === this.beat && --this.stepsLeft === 0) this.phase = SCORE;
    if (this.stalled) return void (this.stalled = false);

    if (this.phase === ACTIVE) this.control(buttons, pressed);
    else if (this.phase === ENTRY) this.enter();
    else if (this.phase === CHECK) this.check();
    else if (this.phase === LOCK) this.lock();
    else if (this.phase === SCORE) this.award();
    this.stalled = buttons === MOVES;
  }

  private control(buttons: number, pressed: number): void {
    const { falling: piece } = this;
    this.fall++;
    if (buttons & SIDES && !(buttons & DOWN)) this.shift(buttons & RIGHT ? 1 : -1, pressed);
    if (pressed & TURNS) {
      this.moveTo(piece.orientation + (pressed & TURN_CW ? 1 : -1) & 3, piece.x, piece.y);
    }
    if (this.grace > 0 && !(pressed & DOWN)) return void this.grace--;
    this.grace = 0;
    if (!this.push(buttons, pressed) && this.fall < this.speed) return;

    this.fall = 0;
    if (this.freeRows > 0) piece.fall(1);
    else if (!this.moveTo(piece.orientation, piece.x, piece.y - 1)) {
      this.touch();
      this.phase = LOCK;
    }
  }

  private shift(direction: number, pressed: number): void {
    const { orientation, x, y } = this.falling;
    if (pressed & SIDES) this.das = 0;
    else if (++this.das >= DAS) this.das = DAS - DAS_REPEAT;
    else return;
    if (!this.moveTo(orientation, x + direction, y)) this.das = DAS;
  }

  /** Returns whether the soft drop asks for a row. */
  private push(buttons: number, pressed: number): boolean {
    const isAlone = (buttons & MOVES) === DOWN;
    if (this.soft === 0) this.soft = isAlone && pressed & DOWN ? 1 : 0;
    else if (!isAlone) this.soft = this.pushed = 0;
    else if (++this.soft === SOFT_FRAMES) {
      this.soft = 1;
      this.pushed++;
      return true;
    }
    return false;
  }

  private moveTo(orientation: number, x: number, y: number): boolean {
    const { falling: piece, ring } = this;
    if (ring.blocks(piece.form.shapes[orientation], x, y)) return false;
    const moves = piece.moveTo(orientation, x, y);
    this.fits ||= moves;
    return moves;
  }

  /** The rows that the piece can surely fall. It does not know of any cell above the well. */
  private get freeRows(): number {
    return this.ring.isEmpty ? this.falling.room : 0;
  }

  /** The highest row of the piece's box that is in the well, counted from the top. */
  private get top(): number {
    return Math.max(0, FLOOR_ROW - 3 - this.falling.y);
  }

  private touch(): void {
    this.redraw = Math.max(this.redraw, REDRAW - (this.top >> 2));
  }

  private lock(): void {
    if (!this.fits) this.ending = "topout";
    if (!this.fits || this.redraw > 0) return;
    this.falling.write(++this.pieces);
    this.ring = this.ring.takeCellsAbove(this.well);
    this.touch();
    this.phase = CHECK;
    this.stepsLeft = CHECKED_ROWS;
  }

  /** The row that Check looks at next, counted from the floor. */
  private get checkedRow(): number {
    return FLOOR_ROW - (this.top + CHECKED_ROWS - this.stepsLeft);
  }

  private check(): void {
    if (this.redraw > 0) return;
    const y = this.checkedRow;
    if (this.ring.isFull(this.well, y)) {
      this.clearedRows = [this.well.copyRow(Math.max(0, y)), ...this.clearedRows];
      this.cleared = [y, ...this.cleared];
      this.ring = this.ring.clear(this.well, y);
    }
    if (--this.stepsLeft > 0) return;
    this.redraw = REDRAW;
    this.phase = this.cleared.length > 0 ? CLEAR : SCORE;
    this.stepsLeft = CLEAR_BEATS;
  }

  private award(): void {
    const { cleared } = this;
    addPushPoints(this, this.pushed);
    addClear(this, cleared.length);
    this.speed = framesPerRow(this.level);
    this.pushed = 0;
    this.cleared = this.clearedRows = NONE;
    this.phase = ENTRY;
    this.stepsLeft = ENTRY_FRAMES;
    this.settle(cleared, NO_FEATS);
  }

  private enter(): void {
    if (this.stepsLeft > 0) this.stepsLeft--;
    else if (this.redraw === 0) this.spawn();
  }

  private spawn(): void {
    this.fits = this.spawnAtTop(this.dealer.take());
    this.fall = this.soft = 0;
    this.phase = ACTIVE;
  }

  /**
   * With no new press, frames are quiet until the piece shifts or fails to fall. Passes up to
   * `limit` of them, and returns how many. Passing none is always correct.
   */
  private skipFall(limit: number): number {
    const { held, fall, speed, falling: piece } = this;
    if (this.soft !== 0) {
      // The soft drop moves a row on every second frame, unless gravity comes first.
      if (this.soft !== 1 || fall + 1 >= speed || (held & MOVES) !== DOWN) return 0;
      const rows = piece.fall(Math.min(this.freeRows, limit >> 1));
      this.pushed += rows;
      if (rows > 0) this.fall = 0;
      return 2 * rows;
    }
    const charges = (held & SIDES) !== 0 && (held & DOWN) === 0;
    // A charge against a wall stays full, but the way may be open a row lower.
    const isPinned = charges && this.das === DAS && !piece.canShift(held & RIGHT ? 1 : -1);
    const untilRest = fall < speed ? (isPinned ? 1 : this.freeRows + 1) * speed - 1 - fall : 0;
    let frames = Math.min(limit, this.grace > 0 ? this.grace : untilRest);
    if (charges && !isPinned) frames = Math.min(frames, DAS - 1 - this.das);
    if (frames <= 0) return 0;

    if (charges && !isPinned) this.das += frames;
    this.fall += frames;
    if (this.grace > 0) this.grace -= frames;
    else this.fall -= piece.fall(this.fall / speed | 0) * speed;
    return frames;
  }

  /** The same between pieces: up to the last beat, a redraw's end, or a row that needs Check. */
  private skipWait(limit: number): number {
    const { phase, stepsLeft } = this;
    if (phase === CLEAR) {
      const untilBeat = this.beat - this.frame & 3;
      const frames = Math.min(limit, untilBeat + 4 * (stepsLeft - 1));
      this.stepsLeft -= frames - untilBeat + 3 >> 2;
      return frames;
    }
    if (phase === FIRST || phase === SCORE || !this.fits) return 0;
    let frames = Math.min(limit, Math.max(0, this.redraw - 1));
    if (phase === ENTRY) this.stepsLeft = Math.max(0, stepsLeft - frames);
    else if (phase === CHECK) {
      for (; frames < limit && this.stepsLeft > 1 && !this.well.isFull(this.checkedRow); frames++) {
        this.stepsLeft--;
      }
    }
    this.redraw = Math.max(0, this.redraw - frames);
    return frames;
  }
}
