// How held buttons repeat in the modes whose inputs act at once: the guideline modes and cluster.

import { Button } from "./api.ts";
import { Controller, FOREVER } from "./controller.ts";
import type { OptionRange, Rules } from "./mode.ts";
import type { Dealer } from "./pieces/dealer.ts";
import type { Well } from "./well.ts";

/** Delayed auto-shift and auto-repeat rate, in frames, and the soft-drop factor. */
export const HANDLING_OPTIONS: Readonly<Record<"das" | "arr" | "sdf", OptionRange>> = {
  das: { min: 1, max: 60, default: 10 },
  arr: { min: 0, max: 60, default: 2 },
  sdf: { min: 1, max: 60, default: 20, word: "instant" },
};

/** A controller whose sideways moves repeat by the options `das` and `arr`. */
export abstract class HandlingController extends Controller {
  protected readonly instantSoftDrop: boolean;
  protected readonly softDropFactor: number;
  private readonly das: number;
  private readonly arr: number;
  private leftCharge = 0;
  private rightCharge = 0;
  private lastDirection = 0;

  constructor(rules: Rules, well: Well, dealer: Dealer) {
    super(rules, well, dealer);
    const { das, arr, sdf } = rules.options;
    this.das = Number(das);
    this.arr = Number(arr);
    this.instantSoftDrop = sdf === "instant";
    this.softDropFactor = this.instantSoftDrop ? 1 : Number(sdf);
  }

  /** Moves the piece a column, and returns whether it moved. */
  protected abstract shift(direction: number): boolean;

  /** Passes up to `limit` quiet frames, and returns how many. Passing none is always correct. */
  protected abstract skipQuiet(limit: number): number;

  protected runUntil(target: number): void {
    while (this.frame < target && this.ending === null) {
      this.frame += this.skipQuiet(target - this.frame);
      if (this.frame < target) this.step();
    }
  }

  protected pressSide(direction: number): void {
    if (direction < 0) this.leftCharge = 0;
    else this.rightCharge = 0;
    this.lastDirection = direction;
    this.shift(direction);
  }

  /** One frame of auto-repeat. */
  protected autoRepeat(): void {
    const direction = this.activeDirection();
    if (direction !== 0 && this.framesUntilRepeat(direction) === 0) {
      while (this.shift(direction) && this.arr === 0);
    }
    this.charge(1);
  }

  /** The frames before auto-repeat next moves the piece, as long as nothing else does. */
  protected framesWithoutShift(): number {
    const direction = this.activeDirection();
    if (direction === 0 || !this.falling.canShift(direction)) return FOREVER;
    return this.framesUntilRepeat(direction);
  }

  protected charge(frames: number): void {
    if (this.held & Button.left) this.leftCharge += frames;
    if (this.held & Button.right) this.rightCharge += frames;
  }

  private activeDirection(): number {
    const left = (this.held & Button.left) !== 0, right = (this.held & Button.right) !== 0;
    return left && right ? this.lastDirection : left ? -1 : right ? 1 : 0;
  }

  private framesUntilRepeat(direction: number): number {
    const past = (direction < 0 ? this.leftCharge : this.rightCharge) - this.das;
    if (past < 0) return -past;
    return this.arr === 0 ? 0 : (this.arr - past % this.arr) % this.arr;
  }
}
