// The order of a guideline frame, as docs/rules-guideline.md gives it.

import { Button } from "../api.ts";
import { FOREVER, NO_FEATS } from "../controller.ts";
import { HandlingController } from "../handling.ts";
import type { Options, Rules } from "../mode.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { CCW, CW, FLIP, REFUSED } from "../pieces/falling_piece.ts";
import type { Form } from "../pieces/form.ts";
import type { Exchange, Feats, FullView, GarbageView, Spin } from "../view.ts";
import type { Well } from "../well.ts";
import { rowsKeptInWell } from "./dig.ts";
import { attackOf, Garbage } from "./garbage.ts";
import { isDifficult, lockPoints } from "./scoring.ts";
import { judgeSpin, PROMOTING_TEST } from "./srs.ts";

export interface GuidelineParts {
  level(lines: number, options: Options): number;
  /** The game is complete when a clear leaves none. Absent if lines are not the goal. */
  linesLeft?(game: FullView, well: Well): number;
  /** Rows of garbage that rise as those in the well are cleared. They count as lines left too. */
  risingRows?(rules: Rules): readonly string[];
  /** The game is complete once it has run this many frames. */
  readonly timeLimit?: number;
  /** Whether a piece waits for its drop: it falls only by soft drop, and never locks by itself. */
  waits?(options: Options): boolean;
}

const { left: LEFT, right: RIGHT, down: DOWN, drop: DROP, hold: HOLD } = Button;
const { cw: TURN_CW, ccw: TURN_CCW, flip: TURN_FLIP } = Button;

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
  private inHold: Form | null = null;

  private fraction = 0;
  private resets = 0;
  private landed = false;
  private lowestRow = 0;
  private lastMove: "other" | "turn" | "promoting turn" = "other";

  /** The pieces in a row that have cleared rows. */
  private clearsInARow = 0;
  private isChainAlive = false;
  /** The rows that are to rise in this game, which clones share, and how many have. */
  private rising: readonly string[] = [];
  private risen = 0;
  declare private incoming: Garbage | null;
  declare private readonly parts: GuidelineParts;
  declare private readonly lastFrame: number;
  declare private readonly waits: boolean;

  constructor(rules: Rules, well: Well, dealer: Dealer, parts: GuidelineParts) {
    super(rules, well, dealer);
    this.parts = parts;
    this.incoming = rules.mode.takesGarbage ? Garbage.ofSeed(rules.setup.seed ?? 0) : null;
    this.waits = parts.waits?.(rules.options) ?? false;
    this.lastFrame = (parts.timeLimit ?? FOREVER) - 1;
  }

  get lockDelay(): number {
    return this.waits ? 0 : LOCK_DELAY;
  }

  get rowsPerFrame(): number {
    return this.waits ? 0 : GRAVITY_FROM_LEVEL_1[this.level - 1] / ROW;
  }

  override get linesLeft(): number | null {
    const { parts, rising, risen } = this;
    return parts.linesLeft ? parts.linesLeft(this, this.well) + rising.length - risen : null;
  }

  override get timeLimit(): number | null {
    return this.parts.timeLimit ?? null;
  }

  override get stored(): string | null {
    return this.inHold?.letter ?? null;
  }

  override get streak(): number {
    return this.clearsInARow;
  }

  override get lastClearWasDifficult(): boolean {
    return this.isChainAlive;
  }

  override get garbage(): GarbageView | null {
    return this.incoming;
  }

  override receive(rows: number): void {
    if (this.ending === null) this.incoming?.receive(rows, this.frame, this.rules.width);
  }

  override clone(): this {
    const copy = super.clone();
    copy.incoming = this.incoming?.clone() ?? null;
    return copy;
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new GuidelineGame(this.rules, well, dealer, this.parts) as this;
  }

  protected open(): void {
    this.level = this.parts.level(0, this.rules.options);
    this.inHold = this.rules.forms.find(({ letter }) => letter === this.setup.hold) ?? null;
    this.rising = this.parts.risingRows?.(this.rules) ?? this.rising;
    this.raiseRows(false);
    this.spawn(this.dealer.take());
  }

  protected onPress(button: Button): void {
    switch (button) {
      case LEFT:
        return this.pressSide(-1);
      case RIGHT:
        return this.pressSide(1);
      case TURN_CW:
        return this.turn(CW);
      case TURN_CCW:
        return this.turn(CCW);
      case TURN_FLIP:
        return this.turn(FLIP);
      case DOWN:
        return this.fall(this.instantSoftDrop ? FOREVER : 1, SOFT_DROP_POINTS);
      case DROP:
        this.fall(FOREVER, HARD_DROP_POINTS);
        return this.lock();
      case HOLD:
        return this.hold();
    }
  }

  protected tick(): void {
    this.autoRepeat();

    const soft = (this.held & DOWN) !== 0;
    this.fraction += this.gravity();
    const rows = soft && this.instantSoftDrop ? FOREVER : this.fraction >> ROW_BITS;
    this.fall(rows, soft ? SOFT_DROP_POINTS : 0);
    this.fraction &= ROW - 1;

    if (this.falling.room === 0) {
      this.fraction = 0;
      if (!this.waits && (++this.lockTimer >= LOCK_DELAY || this.resets === MAX_RESETS)) {
        this.lock();
      }
    }
    if (this.frame === this.lastFrame) this.ending ??= "complete";
  }

  /** Frames are quiet until the piece shifts, falls a row or locks, or the time runs out. */
  protected skipQuiet(limit: number): number {
    let frames = this.framesWithoutShift(Math.min(limit, this.lastFrame - this.frame));
    if (this.falling.room > 0) {
      if (this.held & DOWN && this.instantSoftDrop) return 0;
      const gravity = this.gravity();
      const spare = ROW - 1 - this.fraction;
      if (frames * gravity > spare) frames = spare / gravity | 0;
      this.fraction += frames * gravity;
    } else if (this.waits) {
      if (frames > 0) this.fraction = 0;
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
    const factor = this.held & DOWN ? this.softDropFactor : this.waits ? 0 : 1;
    return GRAVITY_FROM_LEVEL_1[this.level - 1] * factor;
  }

  private spawn(form: Form): void {
    this.fraction = 0;
    this.cutRepeat();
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
    this.cutRepeat();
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
    const full = piece.lock(this.pieces + 1);
    this.pieces++;
    this.holdSpent = false;
    if (piece.bottom >= this.rules.height) {
      this.ending = "topout";
      return this.settle([], NO_FEATS);
    }

    const feats = full.length === 0 && spin === "none"
      ? this.breakCombo()
      : this.reward(full, spin);
    const exchange = this.exchangeGarbage(full.length, feats) ?? this.raiseRows(full.length > 0);
    this.settle(full, feats, exchange);
    if (this.ending === null) this.spawn(this.dealer.take());
  }

  private breakCombo(): Feats {
    this.clearsInARow = 0;
    return NO_FEATS;
  }

  private reward(full: readonly number[], spin: Spin): Feats {
    this.well.deleteRows(full);
    const feats = this.extendChains(full.length, spin);
    this.score += lockPoints(full.length, feats) * this.level;
    this.lines += full.length;
    this.level = this.parts.level(this.lines, this.rules.options);
    if (full.length > 0 && (this.linesLeft ?? FOREVER) <= 0) this.ending = "complete";
    return feats;
  }

  private exchangeGarbage(rows: number, feats: Feats): Exchange | undefined {
    const { incoming } = this;
    if (!incoming) return undefined;
    if (rows > 0) return incoming.strike(attackOf(rows, feats));
    const exchange = incoming.admit(this.well, this.frame);
    if (incoming.hasOverflowed) this.ending = "topout";
    return exchange;
  }

  /** Rows that rise count as garbage that has entered. */
  private raiseRows(hasCleared: boolean): Exchange | undefined {
    const { well, rising, risen: before } = this;
    if (before === rising.length) return undefined;
    const wanted = rowsKeptInWell(this.rules, hasCleared);
    while (well.garbageRows < wanted && this.risen < rising.length) {
      well.raise(rising[this.risen++]);
    }
    return { attack: 0, sent: 0, entered: this.risen - before };
  }

  /** Moves the combo and the back-to-back chain on by one lock. */
  private extendChains(rows: number, spin: Spin): Feats {
    if (rows === 0) return { ...this.breakCombo(), spin };
    const difficult = isDifficult(rows, spin);
    const backToBack = difficult && this.isChainAlive;
    this.isChainAlive = difficult;
    return { spin, backToBack, combo: this.clearsInARow++, perfect: this.well.top === 0 };
  }
}
