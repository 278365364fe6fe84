// The order of a guideline frame, as docs/rules-guideline.md gives it.

import { Button } from "../api.ts";
import { type Feats, FOREVER, NO_FEATS, type Spin } from "../controller.ts";
import { HandlingController } from "../handling.ts";
import type { Options, Rules } from "../mode.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { CCW, CW, FLIP, REFUSED } from "../pieces/falling_piece.ts";
import type { Form } from "../pieces/form.ts";
import type { Well } from "../well.ts";
import { isDifficult, lockPoints } from "./scoring.ts";
import { judgeSpin, PROMOTING_TEST } from "./srs.ts";

export interface GuidelineParts {
  level(lines: number, options: Options): number;
  /** The game is complete when a clear leaves none. FOREVER if lines are not the goal. */
  linesLeft(game: GuidelineGame): number;
  /** The game is complete once it has run this many frames. */
  readonly timeLimit: number;
}

/** One row, in the units of gravity. */
const ROW_BITS = 16, ROW = 1 << ROW_BITS;

// deno-fmt-ignore
const GRAVITY_FROM_LEVEL_1 = [
  1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027,
  25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1310720, 1310720,
];

const LOCK_DELAY = 30;
const MAX_RESETS = 15;
const SOFT_DROP_POINTS = 1, HARD_DROP_POINTS = 2;

export class GuidelineGame extends HandlingController {
  /** Whether hold is refused until a piece locks. */
  holdSpent = false;
  private inHold: Form | null = null;

  private fraction = 0;
  private resets = 0;
  private landed = false;
  private lowestRow = 0;
  private lastMove: "other" | "turn" | "promoting turn" = "other";

  /** The pieces in a row that have cleared rows. */
  private streak = 0;
  private lastClearWasDifficult = false;
  declare readonly parts: GuidelineParts;

  constructor(rules: Rules, well: Well, dealer: Dealer, parts: GuidelineParts) {
    super(rules, well, dealer);
    this.parts = parts;
  }

  get lockDelay(): number {
    return LOCK_DELAY;
  }

  override get stored(): string | null {
    return this.inHold?.letter ?? null;
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new GuidelineGame(this.rules, well, dealer, this.parts) as this;
  }

  protected open(): void {
    this.level = this.parts.level(0, this.rules.options);
    this.spawn(this.dealer.take());
  }

  protected onPress(button: Button): void {
    switch (button) {
      case Button.left:
        return this.pressSide(-1);
      case Button.right:
        return this.pressSide(1);
      case Button.cw:
        return this.turn(CW);
      case Button.ccw:
        return this.turn(CCW);
      case Button.flip:
        return this.turn(FLIP);
      case Button.down:
        return this.fall(this.instantSoftDrop ? FOREVER : 1, SOFT_DROP_POINTS);
      case Button.drop:
        this.fall(FOREVER, HARD_DROP_POINTS);
        return this.lock();
      case Button.hold:
        return this.hold();
    }
  }

  protected tick(): void {
    this.autoRepeat();

    const soft = (this.held & Button.down) !== 0;
    this.fraction += this.gravity();
    const rows = soft && this.instantSoftDrop ? FOREVER : this.fraction >> ROW_BITS;
    this.fall(rows, soft ? SOFT_DROP_POINTS : 0);
    this.fraction &= ROW - 1;

    if (this.falling.room === 0) {
      this.fraction = 0;
      if (++this.lockTimer >= LOCK_DELAY || this.resets === MAX_RESETS) this.lock();
    }
    if (this.frame === this.parts.timeLimit - 1) this.ending ??= "complete";
  }

  /** Frames are quiet until the piece shifts, falls a row or locks, or the time runs out. */
  protected skipQuiet(limit: number): number {
    let frames = Math.min(limit, this.framesWithoutShift(), this.parts.timeLimit - 1 - this.frame);
    if (this.falling.room > 0) {
      if (this.held & Button.down && this.instantSoftDrop) return 0;
      frames = Math.min(frames, (ROW - 1 - this.fraction) / this.gravity() | 0);
      this.fraction += frames * this.gravity();
    } else {
      frames = Math.min(frames, LOCK_DELAY - 1 - this.lockTimer);
      if (frames <= 0 || this.resets === MAX_RESETS) return 0;
      this.fraction = 0;
      this.lockTimer += frames;
    }
    this.charge(frames);
    return frames;
  }

  private gravity(): number {
    const factor = this.held & Button.down ? this.softDropFactor : 1;
    return GRAVITY_FROM_LEVEL_1[this.level - 1] * factor;
  }

  private spawn(form: Form): void {
    this.fraction = 0;
    this.lowestRow = FOREVER;
    this.lastMove = "other";
    if (this.falling.spawn(form, this.rules.height)) {
      this.falling.fall(1);
      this.noteHeight();
    } else this.ending = "topout";
  }

  private hold(): void {
    if (this.holdSpent) return;
    const incoming = this.inHold ?? this.dealer.take();
    this.inHold = this.falling.form;
    this.holdSpent = true;
    this.spawn(incoming);
  }

  protected shift(direction: number): boolean {
    if (!this.falling.shift(direction)) return false;
    this.lastMove = "other";
    this.spendReset();
    return true;
  }

  private turn(quarters: number): void {
    const test = this.falling.turn(quarters);
    if (test === REFUSED) return;
    this.lastMove = test === PROMOTING_TEST && quarters !== FLIP ? "promoting turn" : "turn";
    this.spendReset();
  }

  private fall(limit: number, pointsPerRow: number): void {
    const rows = this.falling.fall(limit);
    if (rows === 0) return;
    this.score += rows * pointsPerRow;
    this.lastMove = "other";
    this.noteHeight();
  }

  private spendReset(): void {
    if (this.landed && this.resets < MAX_RESETS) {
      this.resets++;
      this.lockTimer = 0;
    }
    this.noteHeight();
  }

  /** Only a new lowest row gives the resets back, so a piece cannot be kept up for ever. */
  private noteHeight(): void {
    if (this.falling.bottom < this.lowestRow) {
      this.lowestRow = this.falling.bottom;
      this.lockTimer = this.resets = 0;
      this.landed = false;
    }
    if (this.falling.room === 0) this.landed = true;
  }

  private lock(): void {
    const { falling: piece, lastMove, well } = this;
    const spin = lastMove === "other" ? "none" : judgeSpin(well, piece, lastMove !== "turn");
    const full = piece.lock();
    this.pieces++;
    this.holdSpent = false;
    if (piece.bottom >= this.rules.height) {
      this.ending = "topout";
      return this.settle([], NO_FEATS);
    }

    well.deleteRows(full);
    const feats = this.extendChains(full.length, spin);
    this.score += lockPoints(full.length, feats) * this.level;
    this.lines += full.length;
    this.level = this.parts.level(this.lines, this.rules.options);
    if (full.length > 0 && this.parts.linesLeft(this) <= 0) this.ending = "complete";
    this.settle(full, feats);
    if (this.ending === null) this.spawn(this.dealer.take());
  }

  /** Moves the combo and the back-to-back chain on by one lock. */
  private extendChains(rows: number, spin: Spin): Feats {
    if (rows === 0) {
      this.streak = 0;
      return { spin, backToBack: false, combo: 0, perfect: false };
    }
    const difficult = isDifficult(rows, spin), backToBack = difficult && this.lastClearWasDifficult;
    this.lastClearWasDifficult = difficult;
    return { spin, backToBack, combo: this.streak++, perfect: this.well.top === 0 };
  }
}
