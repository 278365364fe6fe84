// Puts a worth on a field. weights.ts defines the features.

import { countBits } from "../bits.ts";
import {
  ALL_ROWS,
  emptyField,
  type Field,
  heightOf,
  lockInto,
  lowestOf,
  rowsBelow,
  VISIBLE_ROWS,
  wayIn,
  WIDTH,
} from "../field.ts";
import { findSlot } from "./slots.ts";
import { TETROMINOES } from "../modern/tetrominoes.ts";
import type { Weights } from "./weights.ts";

const SAFE_HEIGHT = VISIBLE_ROWS / 2;
/** No more Ts than this come soon enough to count on. */
const MAX_SLOTS = 2;
const MAX_COVER = 6;

/** It keeps its working arrays between calls, of which a move takes tens of thousands. */
export class Appraiser {
  private readonly heights = emptyField();
  private readonly afterSpin = emptyField();
  private readonly slotWorths: readonly number[];

  constructor(private readonly weights: Weights) {
    const { slotOfNone, slotOfOne, slotOfTwo, slotOfThree } = weights;
    this.slotWorths = [slotOfNone, slotOfOne, slotOfTwo, slotOfThree];
  }

  /** `garbage` is the rows that are to lift the field. */
  worthOf(field: Readonly<Field>, garbage: number): number {
    this.measure(field);
    let worth = this.heightWorth(garbage);
    // A slot looks like a flaw, so the rest is judged as it will be once the T has gone in.
    for (let slots = 0; slots < MAX_SLOTS; slots++) {
      const slot = findSlot(field, this.heights);
      if (!slot) break;
      const { cells } = TETROMINOES.T.outlines[slot.orientation];
      const cleared = countBits(lockInto(this.afterSpin, field, cells, slot.x, slot.y));
      worth += this.slotWorths[cleared];
      if (cleared < 2) break;
      field = this.afterSpin.slice();
      this.measure(field);
    }
    const shaft = this.lowestColumn();
    return worth + this.holesWorth(field) + this.edgesWorth(field) + this.surfaceWorth(shaft) +
      this.shaftWorth(field, shaft);
  }

  private measure(field: Readonly<Field>): void {
    for (let x = 0; x < WIDTH; x++) this.heights[x] = heightOf(field[x]);
  }

  private lowestColumn(): number {
    const { heights } = this;
    let lowest = 0;
    for (let x = 1; x < WIDTH; x++) if (heights[x] <= heights[lowest]) lowest = x;
    return lowest;
  }

  private heightWorth(garbage: number): number {
    const { heights, weights } = this;
    let peak = 0;
    let total = 0;
    for (let x = 0; x < WIDTH; x++) {
      peak = Math.max(peak, heights[x]);
      total += heights[x];
    }
    const middle = Math.max(heights[3], heights[4], heights[5], heights[6]);
    const excess = Math.max(0, peak + garbage - SAFE_HEIGHT);
    const spawnExcess = Math.max(0, middle + garbage - SAFE_HEIGHT);
    return peak * weights.peak + total / WIDTH * weights.bulk + excess * excess * weights.danger +
      spawnExcess * spawnExcess * weights.spawnDanger;
  }

  private holesWorth(field: Readonly<Field>): number {
    const { heights, weights } = this;
    let worth = 0;
    let holedRows = 0;
    let digging = 0;
    for (let x = 0; x < WIDTH; x++) {
      const holes = ~field[x] & rowsBelow(heights[x]);
      if (holes === 0) continue;
      const cavities = holes & rowsBelow(wayIn(heights, x));
      const cover = heights[x] - heightOf(holes);
      worth += countBits(cavities) * weights.cavity +
        countBits(holes ^ cavities) * weights.overhang +
        countBits(holes & field[x] >> 1) * weights.roof +
        Math.min(cover, MAX_COVER) * weights.cover;
      if (holes > holedRows) digging = cover;
      holedRows |= holes;
    }
    return worth + countBits(holedRows) * weights.holedRow + digging * weights.digging;
  }

  private edgesWorth(field: Readonly<Field>): number {
    let edges = countBits(ALL_ROWS ^ field[0]) + countBits(ALL_ROWS ^ field[WIDTH - 1]);
    for (let x = 1; x < WIDTH; x++) edges += countBits(field[x - 1] ^ field[x]);
    return edges * this.weights.edge;
  }

  private surfaceWorth(shaft: number): number {
    const { heights, weights } = this;
    let steps = 0;
    let squares = 0;
    let chasms = 0;
    let previous = -1;
    for (let x = 0; x < WIDTH; x++) {
      if (x === shaft) continue;
      const step = previous < 0 ? 0 : Math.abs(heights[x] - previous);
      steps += step;
      squares += step * step;
      previous = heights[x];
      const left = x > 0 ? heights[x - 1] : VISIBLE_ROWS;
      const right = x < WIDTH - 1 ? heights[x + 1] : VISIBLE_ROWS;
      chasms += Math.max(0, Math.min(left, right) - heights[x] - 2);
    }
    return steps * weights.step + squares * weights.stepSquared + chasms * weights.chasm;
  }

  private shaftWorth(field: Readonly<Field>, shaft: number): number {
    const { heights, weights } = this;
    let fullBeside = ALL_ROWS;
    for (let x = 0; x < WIDTH; x++) if (x !== shaft) fullBeside &= field[x];
    const ready = lowestOf(~(fullBeside >> heights[shaft]));
    const fromWall = Math.min(shaft, WIDTH - 1 - shaft);
    return Math.min(ready, 4) * weights.ready + Math.max(0, ready - 4) * weights.readyLater +
      (fromWall === 0 ? weights.shaftAtWall : fromWall === 1 ? weights.shaftNearWall : 0);
  }
}
