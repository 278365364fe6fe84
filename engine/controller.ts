import type { Button, Ending, Game, Piece, Setup } from "./api.ts";
import type { Rules } from "./mode.ts";
import type { Dealer } from "./pieces/dealer.ts";
import { FallingPiece } from "./pieces/falling_piece.ts";
import type { Form } from "./pieces/form.ts";
import type { Well } from "./well.ts";

/** More frames than any game has. */
export const FOREVER = 0x3fffffff;
// An export is looked up at every use, and a local constant is not.
const LAST_TARGET = FOREVER;

/** ARE is the entry delay. Modes without delays are always `active`. */
export type Phase = "spawn" | "active" | "flash" | "clear" | "are";

export type Spin = "none" | "mini" | "full";

/** What was special about a piece's lock. */
export interface Feats {
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** The pieces in a row before this one that cleared rows too. */
  readonly combo: number;
  /** Whether the clear left the well empty. */
  readonly perfect: boolean;
}

export const NO_FEATS: Feats = { spin: "none", backToBack: false, combo: 0, perfect: false };

/** A piece whose values have settled: it has locked, and any clear has been scored. */
export interface Placement extends Feats {
  readonly frame: number;
  readonly piece: Piece;
  /** The rows that it cleared, the lowest first. */
  readonly cleared: readonly number[];
}

/**
 * What every game has: the well, the piece, the totals and the clock. A subclass orders the work
 * within a frame. All state is in fields, so that `clone` misses none.
 */
export abstract class Controller implements Game {
  frame = 0;
  score = 0;
  level = 0;
  lines = 0;
  pieces = 0;
  ending: Ending | null = null;
  phase: Phase = "active";
  /** The buttons that are down, as bits. */
  held = 0;
  /** How often a button has gone down. */
  presses = 0;
  /** Frames that the piece has rested, out of `lockDelay`. */
  lockTimer = 0;
  /** Told of each placement. It is not part of the state, and a clone starts without one. */
  onSettle: ((placement: Placement) => void) | null = null;
  declare readonly rules: Rules;
  declare readonly well: Well;
  declare protected readonly dealer: Dealer;
  declare readonly falling: FallingPiece;
  declare private readonly allowed: number;

  constructor(rules: Rules, well: Well, dealer: Dealer) {
    this.rules = rules;
    this.well = well;
    this.dealer = dealer;
    this.falling = new FallingPiece(well, rules.forms[0]);
    this.allowed = rules.mode.buttons.reduce((mask: number, button) => mask | button, 0);
  }

  /** The frames that a piece may rest before it locks. */
  abstract get lockDelay(): number;

  /** Does what comes before frame 0. */
  protected abstract open(): void;

  /** Responds to a button that has just gone down. */
  protected abstract onPress(button: Button): void;

  /** Runs one frame. This is the only home of the rules. */
  protected abstract tick(): void;

  /**
   * Runs frames up to `target` or the end, to the same state as `tick` would. It may pass quiet
   * frames, in which `tick` would only move counters on, all at once.
   */
  protected abstract runUntil(target: number): void;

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
    const well = this.well.clone(), dealer = this.dealer.clone();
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

  get stored(): string | null {
    return null;
  }

  get showsGhost(): boolean {
    return true;
  }

  get piece(): Piece | null {
    return this.phase === "active" && this.ending === null ? this.falling.snapshot() : null;
  }

  get next(): string {
    return this.dealer.peek(this.rules.mode.previews).map((form) => form.letter).join("");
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
  protected settle(cleared: readonly number[], feats: Feats): void {
    this.onSettle?.({ ...feats, frame: this.frame, piece: this.falling.snapshot(), cleared });
  }

  /** A game that ends before a frame's tick still counts that frame as its last. */
  private closeFrameIfEnded(): this {
    if (this.ending !== null) this.frame++;
    return this;
  }
}
