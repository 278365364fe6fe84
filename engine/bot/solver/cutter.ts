// Finds each way to cut a low clear's empty cells into the pieces at hand. It always covers the first
// open cell from one side, so all that has changed lies in a window of four columns: one word.

import { type Field, WIDTH } from "../field.ts";
import type { Tetromino } from "../modern/tetrominoes.ts";
import { COLUMN, type Cut, type Cuts, MOST_CUT_ROWS, unitOf } from "./cuts.ts";
import type { Failures } from "./failures.ts";

const WINDOW = 4;
/** With fewer pieces than these, in all or left to cut, trying again is quicker than remembering. */
const REMEMBERS_FROM = 7, REMEMBERS_DOWN_TO = 3;

/** One choice of a cut. */
class Choice {
  /** The first column with an open cell, counted from the starting side, and the open cells from there on. */
  x = 0;
  window = 0;
  stock = 0;
  /** The orders of rows that the choices before it need. */
  needs = 0;
  options: readonly Cut[] = [];
  tried = 0;
  /** How many whole cuttings had been found when it was first faced. */
  foundBefore = 0;
}

/** It backtracks on a stack of its own, so that it can stop anywhere and go on. */
export class Cutter {
  private readonly choices: Choice[] = [];
  private depth = 0;
  private found = 0;
  private readonly salt: number;
  private readonly open: Readonly<Field>;

  constructor(
    private readonly cuts: Cuts,
    open: Readonly<Field>,
    readonly count: number,
    pieces: readonly Tetromino[],
    private readonly failures: Failures,
  ) {
    this.open = cuts.fromRight ? open.toReversed() : open;
    this.salt = failures.nextSalt();
    while (this.choices.length < count) this.choices.push(new Choice());
    const stock = pieces.reduce((stock, piece) => stock + unitOf(piece), 0);
    this.face(this.choices[0], -WINDOW, 0, stock, 0);
  }

  get isExhausted(): boolean {
    return this.depth < 0;
  }

  /** A piece of the cutting that was last found. */
  cutAt(index: number): Cut {
    const { options, tried } = this.choices[index];
    return options[tried - 1];
  }

  /** The leftmost column of that piece. */
  columnAt(index: number): number {
    const { piece, orientation } = this.cutAt(index);
    const { x } = this.choices[index];
    return this.cuts.fromRight ? WIDTH - x - piece.outlines[orientation].width : x;
  }

  /** Goes on for at most so many choices. Returns whether it has found the next cutting. */
  advance(most: number): boolean {
    const { choices } = this;
    for (; most > 0 && this.depth >= 0; most--) {
      const choice = choices[this.depth];
      const cut = nextFit(choice);
      if (cut === null) this.backtrack(choice);
      else if (this.depth < choices.length - 1) this.descend(choice, cut);
      else {
        this.found++;
        return true;
      }
    }
    return false;
  }

  private descend({ x, window, stock, needs }: Choice, cut: Cut): void {
    const next = this.choices[++this.depth];
    this.face(next, x, window ^ cut.cells, stock - cut.unit, needs | cut.needs);
    if (this.remembers && this.failures.has(this.cellsKey(next), this.stockKey(next))) this.depth--;
  }

  private backtrack(choice: Choice): void {
    if (this.remembers && choice.foundBefore === this.found) {
      this.failures.add(this.cellsKey(choice), this.stockKey(choice));
    }
    this.depth--;
  }

  private face(choice: Choice, x: number, window: number, stock: number, needs: number): void {
    for (; (window & COLUMN) === 0; x++) {
      const entering = x + WINDOW < WIDTH ? this.open[x + WINDOW] : 0;
      window = window >> MOST_CUT_ROWS | entering << (WINDOW - 1) * MOST_CUT_ROWS;
    }
    choice.x = x;
    choice.window = window;
    choice.stock = stock;
    choice.needs = needs;
    choice.options = this.cuts.startingIn(window);
    choice.tried = 0;
    choice.foundBefore = this.found;
  }

  private get remembers(): boolean {
    return this.count >= REMEMBERS_FROM && this.count - this.depth >= REMEMBERS_DOWN_TO;
  }

  private cellsKey({ x, window }: Choice): number {
    return (x << WINDOW * MOST_CUT_ROWS | window) ^ this.salt;
  }

  private stockKey({ stock, needs }: Choice): number {
    return stock ^ Math.imul(needs ^ this.salt, 0x85ebca6b);
  }
}

function nextFit(choice: Choice): Cut | null {
  const { options, window, stock, needs } = choice;
  const soldOut = ~(stock | stock >> 1 | stock >> 2 | stock >> 3);
  for (let at = choice.tried; at < options.length; at++) {
    const cut = options[at];
    if ((cut.cells & ~window | cut.forbids & needs | cut.unit & soldOut) !== 0) continue;
    choice.tried = at + 1;
    return cut;
  }
  return null;
}
