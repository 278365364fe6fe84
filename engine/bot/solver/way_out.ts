// Whether a piece can be taken out of a covered place, by undoing shifts, falls and turns. Most that
// cannot have nowhere to go at all, so for one place this is far quicker than a flood from the top.

import { type Field, WIDTH } from "../field.ts";
import { blockedRows, type Pose } from "../modern/moves.ts";
import type { Outline, Tetromino, Turn } from "../modern/tetrominoes.ts";

/** It keeps its working values between calls. */
export class WayOut {
  private field: Readonly<Field> = [];
  private outlines: readonly Outline[] = [];
  /** For each orientation and column, the rows that have been tried. */
  private readonly tried = new Int32Array(4 * WIDTH);

  constructor(private readonly mayFlip: boolean) {}

  exists(field: Readonly<Field>, { outlines }: Tetromino, { orientation, x, y }: Pose): boolean {
    this.field = field;
    this.outlines = outlines;
    for (let lane = 0; lane < this.tried.length; lane++) this.tried[lane] = 0;
    return outlines.some(({ twin }, alike) => twin === orientation && this.leaves(alike, x, y));
  }

  private leaves(orientation: number, x: number, y: number): boolean {
    const { outlines, tried } = this;
    const lane = orientation * WIDTH + x;
    if (!this.fits(orientation, x, y) || tried[lane] >> y & 1) return false;
    if (blockedRows(this.field, outlines[orientation], x) >> y === 0) return true;
    tried[lane] |= 1 << y;
    return this.leaves(orientation, x, y + 1) ||
      this.leaves(orientation, x - 1, y) || this.leaves(orientation, x + 1, y) ||
      this.unturns(orientation + 3 & 3, outlines[orientation + 3 & 3].turns[0], x, y) ||
      this.unturns(orientation + 1 & 3, outlines[orientation + 1 & 3].turns[1], x, y) ||
      this.mayFlip && this.unturns(orientation ^ 2, outlines[orientation ^ 2].flip, x, y);
  }

  /** A turn leads here by one of its tests only if none before it fits. */
  private unturns(from: number, { to, tests }: Turn, x: number, y: number): boolean {
    for (let test = 0; test < tests.length; test++) {
      const fromX = x - tests[test].x;
      const fromY = y - tests[test].y;
      if (!this.fits(from, fromX, fromY)) continue;
      let first = 0;
      while (!this.fits(to, fromX + tests[first].x, fromY + tests[first].y)) first++;
      if (first === test && this.leaves(from, fromX, fromY)) return true;
    }
    return false;
  }

  private fits(orientation: number, x: number, y: number): boolean {
    return y >= 0 && (blockedRows(this.field, this.outlines[orientation], x) >> y & 1) === 0;
  }
}
