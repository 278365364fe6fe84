import type { Button, Ending, Piece, Setup } from "./api.ts";
import type { Rules } from "./mode.ts";
import type { Dealer } from "./pieces/dealer.ts";
import { FallingPiece } from "./pieces/falling_piece.ts";
import type { Form } from "./pieces/form.ts";
import {
  type Exchange,
  type Feats,
  FULL_BRIGHTNESS,
  type FullGame,
  type GarbageView,
  Phase,
  type Placement,
  type Stack,
} from "./view.ts";
import type { Well } from "./well.ts";

/** More frames than any game has. */
export const FOREVER = 0x3fffffff;
// An export is looked up at every use, and a local constant is not.
const LAST_TARGET = FOREVER;

export const NO_FEATS: Feats = { spin: "none", backToBack: false, combo: 0, perfect: false };

/**
 * What every game has: the well, the piece, the totals and the clock. A subclass orders the work
 * within a frame. All state is in fields, so that `clone` misses none. view.ts describes the members.
 */
export abstract class Controller implements FullGame {
  frame = 0;
  score = 0;
  level = 0;
  lines = 0;
  pieces = 0;
  ending: Ending | null = null;
  phase: Phase = Phase.active;
  held = 0;
  presses = 0;
  holdSpent = false;
  lockTimer = 0;
  onSettle: ((placement: Placement) => void) | null = null;
  declare readonly rules: Rules;
  declare protected readonly well: Well;
  declare protected readonly dealer: Dealer;
  declare protected readonly falling: FallingPiece;
  declare private readonly allowed: number;

  constructor(rules: Rules, well: Well, dealer: Dealer) {
    this.rules = rules;
    this.well = well;
    this.dealer = dealer;
    this.falling = new FallingPiece(well, rules.forms[0]);
    this.allowed = rules.mode.buttons.reduce((mask: number, button) => mask | button, 0);
  }

  abstract get lockDelay(): number;
  abstract get rowsPerFrame(): number;

  /** Does what comes before frame 0. */
  protected abstract open(): void;

  /** Responds to a button that has just gone down. */
  protected abstract onPress(button: Button): void;

  /** Runs one frame, as the mode's page of rules orders it. */
  protected abstract tick(): void;

  /**
   * Runs frames up to `target` or the end, to the same state as `tick` would. It may pass quiet
   * frames, in which `tick` would only move counters on, all at once.
   */
  abstract runUntil(target: number): void;

  /** A new controller of the same kind and parts, for `clone` to fill. */
  protected abstract blank(well: Well, dealer: Dealer): this;

  begin(): this {
    this.open();
    return this.closeFrameIfEnded();
  }

  press(button: Button): void {
    if ((button & this.allowed & ~this.held) === 0 || this.ending !== null) return;
    this.held |= button;
    this.presses++;
    this.onPress(button);
    this.closeFrameIfEnded();
  }

  release(button: Button): void {
    if (this.ending === null) this.held &= ~button;
  }

  receive(_rows: number): void {}

  advanceTo(frame: number): void {
    // `| 0` and not `Math.floor`, which would make every call convert to a float and back.
    if (frame > this.frame) this.runUntil(frame > LAST_TARGET ? LAST_TARGET : frame | 0);
  }

  /** Runs one frame in full, quiet or not. */
  step(): void {
    if (this.ending !== null) return;
    this.tick();
    this.frame++;
  }

  clone(): this {
    const well = this.well.clone();
    const dealer = this.dealer.clone();
    const own = { well, dealer, falling: this.falling.cloneInto(well), onSettle: null };
    return Object.assign(this.blank(well, dealer), this, own);
  }

  get setup(): Setup {
    return this.rules.setup;
  }

  get buttons(): readonly Button[] {
    return this.rules.mode.buttons.slice();
  }

  get width(): number {
    return this.rules.width;
  }

  get height(): number {
    return this.rules.height;
  }

  get grade(): string | null {
    return null;
  }

  get shownFrames(): number {
    return this.frame;
  }

  get nextGradeScore(): number | null {
    return null;
  }

  get levelStop(): number | null {
    return null;
  }

  get linesLeft(): number | null {
    return null;
  }

  get timeLimit(): number | null {
    return null;
  }

  get stored(): string | null {
    return null;
  }

  get streak(): number {
    return 0;
  }

  get lastClearWasDifficult(): boolean {
    return false;
  }

  get garbage(): GarbageView | null {
    return null;
  }

  get showsGhost(): boolean {
    return true;
  }

  get piece(): Piece | null {
    return this.phase === Phase.active && this.ending === null ? this.latestPiece : null;
  }

  get latestPiece(): Piece {
    return this.falling.snapshot();
  }

  get next(): string {
    return this.dealer.peek(this.rules.mode.previews).map((form) => form.letter).join("");
  }

  get stackHeight(): number {
    return this.well.top;
  }

  get shownStack(): Stack {
    return this;
  }

  get openRows(): readonly number[] {
    return [];
  }

  heedsPress(_button: Button): boolean {
    return true;
  }

  canShift(direction: number): boolean {
    return this.falling.canShift(direction);
  }

  letterAt(x: number, y: number): string {
    return this.well.letterAt(x, y);
  }

  pieceAt(x: number, y: number): number {
    return this.well.pieceAt(x, y);
  }

  brightnessAt(_x: number, _y: number): number {
    return FULL_BRIGHTNESS;
  }

  wellHash(): number {
    return this.well.hash();
  }

  isFilled(x: number, y: number): boolean {
    return this.well.isFilled(x, y);
  }

  wellRows(): string[] {
    return this.well.toText();
  }

  /** Spawns with the highest cell in the top visible row, and returns whether the piece fits. */
  protected spawnAtTop(form: Form): boolean {
    return this.falling.spawn(form, this.rules.height - form.shapes[0].height);
  }

  /** Reports the piece that has just locked or cleared, if anyone listens. */
  protected settle(cleared: readonly number[], feats: Feats, exchange?: Exchange): void {
    this.onSettle?.({ ...feats, frame: this.frame, piece: this.latestPiece, cleared, exchange });
  }

  /** A game that ends before a frame's tick still counts that frame as its last. */
  private closeFrameIfEnded(): this {
    if (this.ending !== null) this.frame++;
    return this;
  }
}
