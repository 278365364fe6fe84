// The order of an arcade frame, as docs/rules-arcade.md gives it.

import { Button } from "../api.ts";
import { Controller, NO_FEATS } from "../controller.ts";
import type { Rules } from "../mode.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { CCW, CW } from "../pieces/falling_piece.ts";
import { Phase } from "../view.ts";
import type { Well } from "../well.ts";
import type { Scoring } from "./scoring.ts";
import { MAX_LEVEL, type Speed, type SpeedCurve } from "./speed.ts";

export interface ArcadeParts {
  readonly speeds: SpeedCurve;
  /** `isWhole` is whether the game starts at level 0. */
  scoring(isWhole: boolean): Scoring;
  /** The ghost is shown below this level. */
  readonly ghostUntil: number;
}

const { left: LEFT, right: RIGHT, down: DOWN, drop: DROP, ccw: TURN_CCW, cw: TURN_CW } = Button;
const { spawn: SPAWN, active: ACTIVE, flash: FLASH, clear: CLEAR, are: ARE } = Phase;

/** One row, in the units of gravity. */
const ROW_BITS = 8, ROW = 1 << ROW_BITS;
/** DAS does not charge on this many frames at the end of ARE. */
const FROZEN_ARE_FRAMES = 2;

export class ArcadeGame extends Controller {
  /** The buttons that the last frame saw. */
  private seen = 0;
  /** The buttons pressed since then, which the next frame sees even if they are up again. */
  private tapped = 0;
  private direction = 0;
  private dasDirection = 0;
  private dasCount = 0;
  /** Whether DAS moved the piece on its last frame, so that the next is unlikely to be quiet. */
  private sliding = false;

  /** What remains of a flash, a clear or ARE. */
  private framesLeft = 0;
  /** The rows that the last lock filled. */
  private fullRows: readonly number[] = [];
  declare private speed: Speed;
  private fraction = 0;
  private softFrames = 0;
  private sonicRows = 0;
  private age = 0;

  private combo = 1;
  declare private scoring: Scoring;
  declare private readonly parts: ArcadeParts;

  constructor(rules: Rules, well: Well, dealer: Dealer, parts: ArcadeParts) {
    super(rules, well, dealer);
    this.parts = parts;
    this.level = Number(rules.options.level) | 0;
    this.scoring = parts.scoring(this.level === 0);
    this.speed = parts.speeds[this.level];
  }

  get lockDelay(): number {
    return this.speed.lock;
  }

  get rowsPerFrame(): number {
    return this.speed.gravity / ROW;
  }

  override get grade(): string | null {
    return this.scoring.grade(this);
  }

  override get nextGradeScore(): number | null {
    return this.scoring.nextGradeScore(this);
  }

  /** The level that only a clear can pass. */
  override get levelStop(): number {
    return Math.min(MAX_LEVEL - 1, this.level - this.level % 100 + 99);
  }

  override get showsGhost(): boolean {
    return this.level < this.parts.ghostUntil;
  }

  override get openRows(): readonly number[] {
    return this.phase === CLEAR ? this.fullRows : [];
  }

  /**
   * The rules see one set of buttons a frame. So a press needs a frame of its own, after one in
   * which its button was up, and not the spawn frame, which would ignore it.
   */
  override heedsPress(button: Button): boolean {
    return this.tapped === 0 && (this.seen & button) === 0 && this.phase !== SPAWN;
  }

  override clone(): this {
    return Object.assign(super.clone(), { scoring: this.scoring.clone() });
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new ArcadeGame(this.rules, well, dealer, this.parts) as this;
  }

  protected open(): void {
    this.phase = SPAWN;
  }

  protected onPress(button: Button): void {
    this.tapped |= button;
  }

  protected tick(): void {
    if (this.phase === ACTIVE) this.control(this.readButtons());
    else if (this.phase === SPAWN) this.spawn(this.readButtons());
    else this.wait(1);
  }

  /**
   * Repeats the dispatch of `tick`, since skipping and then calling it verifies 5% more slowly. The
   * rules are in the three methods that both call, and a property test holds the two together.
   */
  runUntil(target: number): void {
    while (this.frame < target && this.ending === null) {
      if (this.phase === ACTIVE) this.playUntil(target);
      else this.waitUntil(target);
    }
  }

  /** Runs the frames between pieces, up to `target` or the spawn. */
  private waitUntil(target: number): void {
    do {
      if (this.phase === SPAWN) {
        this.spawn(this.readButtons());
        this.frame++;
        return;
      }
      // A wait heeds only what is held, so it runs as one span unless a tap ends after a frame.
      this.wait(this.tapped & ~this.held ? 1 : Math.min(target - this.frame, this.framesLeft));
    } while (++this.frame < target && this.ending === null);
  }

  /** Runs an active piece's frames, up to `target` or its lock. */
  private playUntil(target: number): void {
    do {
      const isBusy = this.tapped !== 0 || this.sliding;
      const heldBefore = this.readButtons();
      if (!isBusy && (this.frame += this.skipQuiet(target - this.frame)) === target) return;
      this.control(heldBefore);
    } while (++this.frame < target && this.phase === ACTIVE);
  }

  /** Takes this frame's buttons, and returns those of the frame before. */
  private readButtons(): number {
    const before = this.seen;
    const buttons = this.seen = this.held | this.tapped;
    this.tapped = 0;
    // With both sides held, the older one wins.
    const sides = buttons & (LEFT | RIGHT);
    if (sides !== (LEFT | RIGHT)) this.direction = (sides >> 1) - (sides & LEFT);
    return before;
  }

  private spawn(heldBefore: number): void {
    const piece = this.falling;
    this.fraction = this.lockTimer = 0;
    this.softFrames = this.sonicRows = this.age = 0;
    const fitsUnturned = this.spawnAtTop(this.dealer.take());
    const initialTurn = heldBefore & TURN_CCW ? CCW : heldBefore & TURN_CW ? CW : 0;
    const fitsTurned = initialTurn !== 0 && piece.orient(initialTurn);
    if (fitsTurned || fitsUnturned) {
      this.fallBy(this.speed.gravity);
      this.phase = ACTIVE;
    } else {
      piece.lock(this.pieces + 1);
      this.ending = "topout";
    }
  }

  private control(heldBefore: number): void {
    const { falling: piece, direction, speed, seen: buttons } = this;
    const pressed = buttons & ~heldBefore;
    this.age++;
    this.followDirection();

    if (pressed & (TURN_CCW | TURN_CW)) piece.turn(pressed & TURN_CCW ? CCW : CW);

    this.sliding = false;
    if (direction !== 0) {
      const repeats = this.dasCount >= speed.das;
      if (repeats || this.dasCount === 0) this.sliding = piece.shift(direction) && repeats;
    } else if (buttons & DROP && piece.room > 0) {
      this.sonicRows = Math.max(this.sonicRows, piece.fall(piece.room));
      this.lockTimer = 0;
    }

    const soft = direction === 0 && (buttons & DOWN) !== 0;
    if (soft) this.softFrames++;
    if (piece.room > 0) this.fallBy(soft ? Math.max(speed.gravity, ROW) : speed.gravity);

    if (piece.room === 0) {
      this.fraction = speed.gravity;
      if (++this.lockTimer >= speed.lock || soft) return this.lock();
    }
    if (direction !== 0) this.dasCount++;
  }

  /** A new direction starts its charge afresh. */
  private followDirection(): void {
    if (this.direction === this.dasDirection) return;
    this.dasDirection = this.direction;
    this.dasCount = 0;
  }

  private fallBy(amount: number): void {
    const rows = this.falling.fall((this.fraction + amount) >> ROW_BITS);
    this.fraction += amount - rows * ROW;
    if (rows > 0) this.lockTimer = 0;
  }

  private lock(): void {
    this.fullRows = this.falling.lock(this.pieces + 1);
    this.pieces++;
    if (this.fullRows.length === 0) {
      this.combo = 1;
      this.enter(FLASH, this.speed.flash);
      this.settle(this.fullRows, NO_FEATS);
    } else if (this.speed.flashFull > 0) this.enter(FLASH, this.speed.flashFull);
    else this.clearRows();
  }

  /** Frames of the flash, the clear or ARE, with the same buttons. It leaves `frame` at the last. */
  private wait(frames: number): void {
    this.readButtons();
    if (this.phase === ARE && this.framesLeft > FROZEN_ARE_FRAMES) {
      const charge = Math.min(frames | 0, this.framesLeft - FROZEN_ARE_FRAMES);
      this.dasCount = this.direction === 0 ? 0 : this.dasCount + charge;
      this.dasDirection = this.direction;
    }
    this.frame += frames - 1;
    if ((this.framesLeft -= frames) === 0) this.endWait();
  }

  private endWait(): void {
    if (this.phase === ARE) {
      if (this.level !== this.levelStop) this.speed = this.parts.speeds[++this.level];
      this.phase = SPAWN;
    } else if (this.phase === CLEAR) {
      this.well.deleteRows(this.fullRows);
      this.enter(ARE, this.speed.areAfterClear);
    } else if (this.fullRows.length > 0) this.clearRows();
    else this.enter(ARE, this.speed.are);
  }

  private clearRows(): void {
    const rows = this.fullRows.length;
    this.well.emptyRows(this.fullRows);
    this.lines += rows;
    this.combo += 2 * rows - 2;
    const bravo = this.well.top === 0;
    const completes = this.scoring.award(this, {
      frame: this.frame,
      rows,
      multiplier: bravo ? 4 * this.combo : this.combo,
      softFrames: this.softFrames,
      sonicRows: this.sonicRows,
      spareFrames: this.speed.lock - this.age,
    });
    this.speed = this.parts.speeds[this.level];
    if (completes) this.ending = "complete";
    this.enter(CLEAR, this.speed.clear);
    this.settle(this.fullRows, bravo ? { ...NO_FEATS, perfect: true } : NO_FEATS);
  }

  private enter(phase: Phase, frames: number): void {
    this.phase = phase;
    this.framesLeft = frames;
  }

  /**
   * With no new press, frames are quiet until the piece shifts, lands or locks. Passes up
   * to `limit` of them, and returns how many. Passing none is always correct.
   */
  private skipQuiet(limit: number): number {
    const { falling: piece, direction, speed } = this;
    this.followDirection();
    let frames = limit | 0;
    let room = piece.room;

    if (direction === 0) {
      if (this.held & DROP && room > 0) return 0;
    } else if (this.dasCount >= speed.das) {
      if (piece.canShift(direction)) return 0;
      // The way is blocked, but it may be open a row lower.
      room = Math.min(room, 1);
    } else if (this.dasCount > 0) frames = Math.min(frames, speed.das - this.dasCount);
    else return 0;

    const soft = direction === 0 && (this.held & DOWN) !== 0;
    if (room > 0) {
      const gravity = soft ? Math.max(speed.gravity, ROW) : speed.gravity;
      const spare = room * ROW - 1 - this.fraction;
      if (frames * gravity > spare) frames = spare / gravity | 0;
      if (frames <= 0) return 0;
      this.fallBy(frames * gravity);
      if (soft) this.softFrames += frames;
    } else {
      frames = Math.min(frames, speed.lock - 1 - this.lockTimer);
      if (frames <= 0 || soft) return 0;
      this.fraction = speed.gravity;
      this.lockTimer += frames;
    }
    this.age += frames;
    if (direction !== 0) this.dasCount += frames;
    return frames;
  }
}
