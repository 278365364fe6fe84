// How held buttons repeat in the modes whose inputs act at once: the guideline modes and cluster.

import { Button } from "./api.ts";
import { Controller } from "./controller.ts";
import type { Handling } from "./handling_options.ts";
import type { Rules } from "./mode.ts";
import type { Dealer } from "./pieces/dealer.ts";
import type { Well } from "./well.ts";

const { left: LEFT, right: RIGHT } = Button;

interface Timing {
  readonly das: number;
  readonly arr: number;
  readonly dcd: number;
  readonly isInstant: boolean;
  readonly factor: number;
}

function timingOf(valueOf: (name: keyof Handling) => number | string): Timing {
  const [das, arr, dcd] = (["das", "arr", "dcd"] as const).map((name) => Number(valueOf(name)));
  const isInstant = valueOf("sdf") === "instant";
  return { das, arr, dcd, isInstant, factor: isInstant ? 1 : Number(valueOf("sdf")) };
}

/** A controller whose sideways moves repeat by the options `das`, `arr` and `dcd`. */
export abstract class HandlingController extends Controller {
  /** The mode's own timing holds before frame `chosenFrom`, and the setup's from then on. */
  declare private readonly usual: Timing;
  declare private readonly chosen: Timing;
  declare private readonly chosenFrom: number;
  private leftCharge = 0;
  private rightCharge = 0;
  private lastDirection = 0;
  /** The frames for which auto-repeat is still cut. */
  private cutLeft = 0;

  constructor(rules: Rules, well: Well, dealer: Dealer) {
    super(rules, well, dealer);
    const { options, mode, height } = rules;
    this.chosen = timingOf((name) => options[name]);
    this.chosenFrom = Number(options.handling_from);
    this.usual = this.chosenFrom === 0
      ? this.chosen
      : timingOf((name) => mode.options(height)[name].default);
  }

  protected get instantSoftDrop(): boolean {
    return this.timing.isInstant;
  }

  protected get softDropFactor(): number {
    return this.timing.factor;
  }

  private get timing(): Timing {
    return this.frame < this.chosenFrom ? this.usual : this.chosen;
  }

  /** Moves the piece a column, and returns whether it moved. */
  protected abstract shift(direction: number): boolean;

  /** Passes up to `limit` quiet frames, and returns how many. Passing none is always correct. */
  protected abstract skipQuiet(limit: number): number;

  runUntil(target: number): void {
    while (this.frame < target && this.ending === null) {
      const end = this.frame < this.chosenFrom ? Math.min(target, this.chosenFrom) : target;
      this.frame += this.skipQuiet(end - this.frame);
      if (this.frame < target) this.step();
    }
  }

  protected pressSide(direction: number): void {
    if (direction < 0) this.leftCharge = 0;
    else this.rightCharge = 0;
    this.lastDirection = direction;
    this.shift(direction);
  }

  /** Call when a piece spawns or turns. */
  protected cutRepeat(): void {
    this.cutLeft = this.timing.dcd;
  }

  /** One frame of auto-repeat. */
  protected autoRepeat(): void {
    const direction = this.activeDirection();
    if (direction !== 0 && this.framesUntilRepeat(direction) === 0) {
      while (this.shift(direction) && this.timing.arr === 0);
    }
    this.charge(1);
  }

  /** The frames, up to `limit`, before auto-repeat next moves the piece, if nothing else does. */
  protected framesWithoutShift(limit: number): number {
    const direction = this.activeDirection();
    if (direction === 0) return limit;
    const frames = this.framesUntilRepeat(direction);
    return frames < limit && this.falling.canShift(direction) ? frames : limit;
  }

  protected charge(frames: number): void {
    this.cutLeft = Math.max(0, this.cutLeft - frames);
    if (this.held & LEFT) this.leftCharge += frames;
    if (this.held & RIGHT) this.rightCharge += frames;
  }

  private activeDirection(): number {
    const left = (this.held & LEFT) !== 0;
    const right = (this.held & RIGHT) !== 0;
    return left && right ? this.lastDirection : left ? -1 : right ? 1 : 0;
  }

  private framesUntilRepeat(direction: number): number {
    const { cutLeft, timing: { das, arr } } = this;
    const past = (direction < 0 ? this.leftCharge : this.rightCharge) + cutLeft - das;
    if (past < 0) return cutLeft - past;
    return cutLeft + (arr === 0 ? 0 : (arr - past % arr) % arr);
  }
}
