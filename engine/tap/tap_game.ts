// The order of a frame in Tetris The Absolute Plus, as docs/rules-tap.md gives it.

import { Button } from "../api.ts";
import { MAX_LEVEL } from "../arcade/speed.ts";
import { Controller, FOREVER, NO_FEATS } from "../controller.ts";
import type { Rules } from "../mode.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { CCW, CW, REFUSED } from "../pieces/falling_piece.ts";
import type { Standing } from "../ranking.ts";
import { FULL_BRIGHTNESS, Phase } from "../view.ts";
import { NO_ROWS, type Well } from "../well.ts";
import type { Grading, RollOutcome } from "./grading.ts";
import { inOvertime, OVERTIME_FRAME, type Speed, type SpeedCurve } from "./speed.ts";

export interface TapParts {
  readonly speeds: SpeedCurve;
  grading(startingLevel: number): Grading;
  readonly roll: {
    readonly frames: number;
    /** Whether the well is wiped before it. */
    readonly startsEmpty: boolean;
    /** Whether a top-out on its very last frame still completes the game. */
    readonly forgivesLastFrame: boolean;
  };
}

const { left: LEFT, right: RIGHT, down: DOWN, drop: DROP, cw: TURN_CW } = Button;
/** The cabinet has two such buttons. */
const TURN_CCW = Button.ccw | Button.flip;
const TURNS = TURN_CCW | TURN_CW;
const {
  spawn: SPAWN,
  active: ACTIVE,
  lock: LOCK,
  clear: CLEAR,
  wipe: WIPE,
  are: ARE,
  ready: READY,
} = Phase;

/** One row, in the units of gravity. */
const ROW_BITS = 8;
const ROW = 1 << ROW_BITS;
/** The arcade keeps DAS and the soft drop's count in a byte each, and they wrap. */
const BYTE = 0xff;
const COUNTDOWN_CHARGE = 14;
const WIPE_FRAMES_PER_ROW = 6;
const GHOST_UNTIL = 100;
const MAX_SCORE = 999999;

export class TapGame extends Controller {
  /** As it stood when the piece spawned. */
  lockDelay = 0;
  declare grading: Grading;

  /** The buttons that the last frame saw. */
  private seen = 0;
  /** The buttons pressed since then, which the next frame sees even if they are up again. */
  private tapped = 0;
  private direction = 0;
  private dasCount = 0;
  /** Whether down has been up since a piece last locked. */
  private released = true;

  /** What remains of a clear, the wipe or ARE. */
  private framesLeft = 0;
  /** The rows that the last lock filled. */
  private fullRows: readonly number[] = [];
  private hasReachedHiddenRow = false;
  declare private speed: Speed;
  private fraction = 0;
  private softFrames = 0;
  private sonicRows = 0;
  private age = 0;
  private combo = 1;

  /** The frame after which overtime begins or, once it has started, the roll ends. */
  private deadline = OVERTIME_FRAME;
  private isOvertime = false;
  private isRolling = false;
  private rollLines = 0;
  /** The Lock frame of each piece of the roll. It is replaced and never changed, like `fullRows`. */
  private rollLocks: readonly number[] = [];
  declare private readonly parts: TapParts;

  constructor(rules: Rules, well: Well, dealer: Dealer, parts: TapParts) {
    super(rules, well, dealer);
    this.parts = parts;
    this.level = Number(rules.options.level) | 0;
    this.grading = parts.grading(this.level);
    this.speed = parts.speeds[this.level];
    this.lockDelay = this.speed.lock;
  }

  get rowsPerFrame(): number {
    return this.speed.gravity / ROW;
  }

  override get grade(): string | null {
    return this.grading.grade(this.roll);
  }

  override get shownFrames(): number {
    return this.grading.stoppedAt ?? this.frame;
  }

  /** The level that only a clear can pass. */
  override get levelStop(): number {
    if (this.grading.isRollDue) return this.level;
    return Math.min(MAX_LEVEL - 1, this.level - this.level % 100 + 99);
  }

  override get showsGhost(): boolean {
    return this.level < GHOST_UNTIL;
  }

  override get openRows(): readonly number[] {
    return this.phase === CLEAR ? this.fullRows : [];
  }

  /** Null until the roll starts. */
  get roll(): RollOutcome | null {
    return this.isRolling ? { lines: this.rollLines, ending: this.ending } : null;
  }

  get rollFramesLeft(): number | null {
    return this.isRolling ? this.deadline + 1 - this.frame : null;
  }

  get standing(): Standing {
    const { grading, roll } = this;
    return { line: roll && grading.line(roll), rankedFrames: grading.rankedAt ?? this.frame };
  }

  /**
   * The rules see one set of buttons a frame. So a press needs a frame of its own, after one in
   * which its button was up. The spawn frame heeds only one turn, and in the countdown's place
   * frame 0 takes whatever is held.
   */
  override heedsPress(button: Button): boolean {
    if (this.frame === 0) return (this.tapped & button) === 0;
    if (this.tapped !== 0 || (this.seen & button) !== 0) return false;
    return this.phase !== SPAWN || ((button & TURNS) !== 0 && (this.held & TURNS) === 0);
  }

  override brightnessAt(x: number, y: number): number {
    const { rollLocks } = this;
    const index = this.pieceAt(x, y) - 1 - (this.pieces - rollLocks.length);
    if (index < 0 || index >= rollLocks.length || this.ending !== null) return FULL_BRIGHTNESS;
    return this.grading.brightness(this.frame - rollLocks[index]);
  }

  override clone(): this {
    return Object.assign(super.clone(), { grading: this.grading.clone() });
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new TapGame(this.rules, well, dealer, this.parts) as this;
  }

  protected open(): void {
    this.phase = SPAWN;
  }

  protected onPress(button: Button): void {
    this.tapped |= button;
  }

  protected tick(): void {
    const directionBefore = this.direction;
    const pressed = this.readButtons();
    if (this.phase === ACTIVE) this.control(pressed, directionBefore);
    else if (this.phase === SPAWN) this.spawn();
    else if (this.phase === LOCK) this.lock();
    else if (this.phase === ARE) this.waitForPiece();
    else if (this.phase === READY) this.ready();
    else if (this.phase === CLEAR) this.waitForRows();
    else this.wipe();
    if (this.frame === this.deadline) this.passDeadline();
  }

  runUntil(target: number): void {
    while (this.frame < target && this.ending === null) {
      // A release is quiet too, unless it hands the stick to the other side.
      const sides = this.held & (LEFT | RIGHT);
      if (this.tapped === 0 && (sides === 0 || sides === (this.seen & (LEFT | RIGHT)))) {
        this.readButtons();
        const limit = Math.min(target, this.deadline) - this.frame;
        this.frame += this.phase === ACTIVE ? this.skipPlay(limit) : this.skipWait(limit);
        if (this.frame === target) return;
      }
      this.tick();
      this.frame++;
    }
  }

  /** Takes this frame's buttons, and returns those that the frame before did not have. */
  private readButtons(): number {
    const before = this.seen;
    const buttons = this.seen = this.held | this.tapped;
    this.tapped = 0;
    // With both sides held, the older one wins.
    const sides = buttons & (LEFT | RIGHT);
    if (sides !== (LEFT | RIGHT)) this.direction = (sides >> 1) - (sides & LEFT);
    if ((buttons & DOWN) === 0) this.released = true;
    return buttons & ~before;
  }

  /** DOWN on a soft frame, and DROP on a sonic one. */
  private get stick(): number {
    return this.direction === 0 ? this.seen & (DOWN | DROP) : 0;
  }

  private get downLocks(): boolean {
    return this.released || !this.speed.downNeedsRelease;
  }

  private spawn(): void {
    const { falling: piece, seen: buttons } = this;
    if (this.frame === 0 && this.direction !== 0) this.dasCount = COUNTDOWN_CHARGE;
    this.fraction = this.lockTimer = 0;
    this.softFrames = this.sonicRows = this.age = 0;
    this.lockDelay = this.speed.lock;
    const fitsUnturned = this.spawnAtTop(this.dealer.take());
    const fitsTurned = (buttons & TURNS) !== 0 && piece.orient(buttons & TURN_CCW ? CCW : CW);
    if (fitsTurned || fitsUnturned) {
      piece.fall(this.speed.gravity >> ROW_BITS);
      this.phase = ACTIVE;
    } else {
      piece.write(this.pieces + 1);
      this.ending = "topout";
    }
  }

  private control(pressed: number, directionBefore: number): void {
    const { falling: piece, direction, speed, stick } = this;
    this.grow(1);

    const turned = (pressed & TURN_CCW) !== 0 && piece.turn(CCW) !== REFUSED;
    if (pressed & TURN_CW && !turned) piece.turn(CW);

    if (direction !== 0) {
      if (direction !== directionBefore) {
        this.dasCount = 0;
        piece.shift(direction);
      } else if (this.dasCount < speed.das) this.dasCount++;
      else piece.shift(direction);
    }

    if (stick === DOWN) this.softFrames = this.softFrames + 1 & BYTE;
    if (piece.room > 0) {
      if (stick === DROP) this.sonicRows = Math.max(this.sonicRows, this.fallBy(piece.room * ROW));
      else this.fallBy(stick === DOWN ? Math.max(speed.gravity, ROW) : speed.gravity);
      if (piece.room > 0) return;
    }

    this.fraction = 0;
    if (++this.lockTimer >= this.lockDelay || (stick === DOWN && this.downLocks)) {
      this.released = false;
      this.phase = LOCK;
    }
  }

  private grow(frames: number): void {
    this.age += frames;
    if (this.combo === 1) this.grading.decay(frames);
  }

  /** Returns the rows moved. */
  private fallBy(amount: number): number {
    const rows = this.falling.fall((this.fraction + amount) >> ROW_BITS);
    this.fraction += amount - rows * ROW;
    if (rows > 0) this.lockTimer = 0;
    return rows;
  }

  private lock(): void {
    const { well, rules: { height } } = this;
    const fills = this.falling.write(++this.pieces);
    if (this.isRolling) this.rollLocks = [...this.rollLocks, this.frame];
    // Not only the piece's rows: the hidden row never counts, but it may have come down full.
    const mayHaveFullRow = fills || this.hasReachedHiddenRow;
    this.hasReachedHiddenRow ||= well.top > height;
    this.fullRows = mayHaveFullRow ? well.fullRows(0, Math.min(well.top, height)) : NO_ROWS;
    if (this.fullRows.length > 0) return this.clearRows();
    this.combo = 1;
    this.grading.breakChain();
    this.enter(ARE, this.speed.are);
    this.settle(this.fullRows, NO_FEATS);
  }

  private clearRows(): void {
    const rows = this.fullRows.length;
    this.well.emptyRows(this.fullRows);
    this.lines += rows;
    const bravo = this.well.isEmptyBelow(this.rules.height);
    if (this.isRolling) this.rollLines += rows;
    else this.scoreClear(rows, bravo);
    this.enter(CLEAR, this.speed.clear);
    this.settle(this.fullRows, bravo ? { ...NO_FEATS, perfect: true } : NO_FEATS);
  }

  private scoreClear(rows: number, bravo: boolean): void {
    this.combo += 2 * rows - 2;
    const base = (this.level + rows + 3) >> 2;
    this.setLevel(this.grading.award(rows, this.level + rows, this.frame));
    const forRows = (base + this.softFrames + 2 * this.sonicRows) * rows * this.combo;
    const forSpeed = 7 * Math.max(0, this.lockDelay - this.age);
    const gain = (forRows + ((this.level + 1) >> 1) + forSpeed) * (bravo ? 4 : 1);
    this.score = Math.min(MAX_SCORE, this.score + gain);
  }

  private waitForRows(): void {
    if (--this.framesLeft > 0) return;
    this.well.deleteRows(this.fullRows);
    if (this.isRolling || !this.grading.isRollDue) this.enter(ARE, this.speed.areAfterClear);
    else if (!this.parts.roll.startsEmpty) this.startRoll();
    else this.enter(WIPE, WIPE_FRAMES_PER_ROW * this.rules.height);
  }

  private wipe(): void {
    if (--this.framesLeft % WIPE_FRAMES_PER_ROW !== 0) return;
    this.well.eraseRow(this.rules.height - 1 - this.framesLeft / WIPE_FRAMES_PER_ROW);
    if (this.framesLeft === 0) this.startRoll();
  }

  private startRoll(): void {
    this.isRolling = true;
    this.deadline = this.frame + this.parts.roll.frames;
    this.grading.startRoll(this.frame);
    this.enter(ARE, this.speed.areAfterClear);
  }

  private waitForPiece(): void {
    if (--this.framesLeft > 0) return this.charge(1);
    if (this.level !== this.levelStop) this.setLevel(this.level + 1);
    this.phase = READY;
  }

  private ready(): void {
    this.charge(1);
    this.phase = SPAWN;
  }

  private charge(frames: number): void {
    this.dasCount = this.direction === 0 ? 0 : this.dasCount + frames & BYTE;
  }

  private passDeadline(): void {
    if (!this.isRolling) {
      this.deadline = FOREVER;
      this.isOvertime = this.level < MAX_LEVEL;
      this.setLevel(this.level);
    } else if (this.ending === null || this.parts.roll.forgivesLastFrame) this.ending = "complete";
  }

  private setLevel(level: number): void {
    const speed = this.parts.speeds[this.level = level];
    this.speed = this.isOvertime ? inOvertime(speed) : speed;
  }

  private enter(phase: Phase, frames: number): void {
    this.phase = phase;
    this.framesLeft = frames;
  }

  /** With no new press, passes up to `limit` frames of a wait, but never its last. */
  private skipWait(limit: number): number {
    if (this.phase !== ARE && this.phase !== CLEAR) return 0;
    const frames = Math.min(limit, this.framesLeft - 1);
    if (frames > 0 && this.phase === ARE) this.charge(frames);
    this.framesLeft -= frames;
    return frames;
  }

  /**
   * With no new press, frames are quiet until the piece shifts, lands or locks. Passes up
   * to `limit` of them, and returns how many. Passing none is always correct.
   */
  private skipPlay(limit: number): number {
    const { falling: piece, direction, speed, stick } = this;
    const isCharging = direction !== 0 && this.dasCount < speed.das;
    let frames = limit;
    let room = piece.room;

    if (isCharging) frames = Math.min(frames, speed.das - this.dasCount);
    else if (direction !== 0) {
      if (piece.canShift(direction)) return 0;
      // The way is blocked, but it may be open a row lower.
      room = Math.min(room, 1);
    }

    if (room > 0) {
      const gravity = stick === DOWN ? Math.max(speed.gravity, ROW) : speed.gravity;
      const spare = room * ROW - 1 - this.fraction;
      if (frames * gravity > spare) frames = spare / gravity | 0;
      if (frames <= 0 || stick === DROP) return 0;
      this.fallBy(frames * gravity);
    } else {
      frames = Math.min(frames, this.lockDelay - 1 - this.lockTimer);
      if (frames <= 0 || (stick === DOWN && this.downLocks)) return 0;
      this.lockTimer += frames;
    }
    if (stick === DOWN) this.softFrames = this.softFrames + frames & BYTE;
    if (isCharging) this.dasCount += frames;
    this.grow(frames);
    return frames;
  }
}
