// Puts a cost on a clear and on a field. weights.ts defines the features.

import { type Field, hasHoles, heightOf, holesOf, rowsBelow, wayIn, WIDTH } from "../field.ts";
import { countBits } from "../bits.ts";
import type { Weights } from "./weights.ts";

/** What the speed of the game leaves within a piece's reach. */
export interface Clearance {
  /** The height of a stack that a piece can still cross. */
  readonly rows: number;
  /** The cells that an upright I passes through on its way to each wall. */
  readonly toLeft: Readonly<Field>;
  readonly toShaft: Readonly<Field>;
}

const SHAFT = WIDTH - 1, BRINK = SHAFT - 1, MIDDLE = 4;
const TETRIS_ROWS = 0b1111;
const MAX_COVER = 6;
const HURRIED_ROWS = 10;
/** A column may stand this far above a safe mean height. */
const PEAK_LEEWAY = 3;
/** No step is higher, and a table of costs has room for this many up and down. */
const MAX_STEP = 31, STEPS = 2 * MAX_STEP + 1;

function stepCost(weights: Weights, x: number, step: number): number {
  if (step === 0) return 0;
  const kind = `${x < MIDDLE ? "left" : "right"}${step > 0 ? "Up" : "Down"}` as const;
  const rows = Math.abs(step);
  const more = x + 1 === BRINK && step < 0 ? weights.brinkDownMore : weights[`${kind}More`];
  return rows === 1 ? weights[`${kind}1`] : weights[`${kind}2`] + (rows - 2) * more;
}

export function overlaps(field: Readonly<Field>, cells: Readonly<Field>): boolean {
  let shared = 0;
  for (let x = 0; x < WIDTH; x++) shared |= field[x] & cells[x];
  return shared !== 0;
}

/** It keeps its working values between calls, of which a move takes thousands. */
export class Appraiser {
  private readonly heights = new Int32Array(WIDTH);
  private readonly stepCosts: Float64Array;
  private readonly safeHeight: number;
  /** The rows with a hole, in the field that is being appraised. */
  private holedRows = 0;

  constructor(private readonly weights: Weights, private readonly clearance: Clearance) {
    this.safeHeight = Math.max(2, weights.safeRows + weights.safeShare * clearance.rows);
    this.stepCosts = Float64Array.from(
      { length: BRINK * STEPS },
      (_, at) => stepCost(weights, at / STEPS | 0, at % STEPS - MAX_STEP),
    );
  }

  /** For a clear of one row or more. */
  clearCost(rows: number, before: Readonly<Field>): number {
    const { weights } = this;
    const share = this.clearance.rows < HURRIED_ROWS ? weights.hurriedShare : 1;
    if (rows === 4) return -share * weights.tetris;
    return share * rows * weights.burn * (hasHoles(before) ? weights.digShare : 1);
  }

  costOf(field: Readonly<Field>): number {
    const { heights } = this;
    let total = 0;
    let covered = 0;
    for (let x = 0; x < SHAFT; x++) {
      total += heights[x] = heightOf(field[x]);
      covered |= field[x] & field[x] + 1;
    }
    heights[SHAFT] = heightOf(field[SHAFT]);
    const mean = total / SHAFT;
    const risk = mean / this.safeHeight;
    this.holedRows = 0;
    const holes = covered === 0 ? 0 : this.holesCost(field, risk);
    return holes + this.shaftCost(field, risk) + this.surfaceCost() +
      this.heightCost(field, mean, risk);
  }

  private holesCost(field: Readonly<Field>, risk: number): number {
    const { heights, weights } = this;
    let cost = 0;
    for (let x = 0; x < SHAFT; x++) {
      const covered = holesOf(field[x]);
      if (covered === 0) continue;
      const holes = covered & rowsBelow(wayIn(heights, x));
      cost += countBits(covered ^ holes) * weights.overhang;
      if (holes === 0) continue;
      this.holedRows |= holes;
      cost += countBits(holes & ~(holes >> 1)) * weights.hole +
        Math.min(MAX_COVER, countBits(field[x] >> heightOf(holes))) * weights.cover;
    }
    return cost + countBits(this.holedRows) * (weights.holedRow + risk * weights.riskyHole);
  }

  private shaftCost(field: Readonly<Field>, risk: number): number {
    const { heights, weights } = this;
    const floor = heights[SHAFT];
    let full = TETRIS_ROWS;
    let lacking = 0;
    for (let x = 0; x < SHAFT; x++) {
      full &= field[x] >> floor;
      lacking += Math.max(0, floor + 4 - Math.max(floor, heights[x]));
    }
    const readiness = full === TETRIS_ROWS ? weights.ready + risk * weights.riskyReady : 0;
    return lacking * weights.unready - readiness - heightOf(full & ~(full + 1)) * weights.readyRow +
      (floor > 0 ? this.plugCost(field) : 0);
  }

  /** Rows with a hole cannot clear yet, so what the shaft has in them does not matter. */
  private plugCost(field: Readonly<Field>): number {
    const { weights, holedRows } = this;
    const shaft = field[SHAFT];
    const cost = countBits(shaft & ~holedRows) * weights.shaftCell;
    const shut = holesOf(shaft) & ~holedRows;
    if (shut === 0) return cost;
    const roof = shaft & -(shut & -shut);
    let gaps = 0;
    for (let x = 0; x < SHAFT; x++) gaps += countBits(roof & ~field[x]);
    return cost + countBits(roof) * weights.shaftRoof + gaps * weights.roofGap;
  }

  private surfaceCost(): number {
    const { heights, weights, stepCosts } = this;
    let cost = 0;
    let flats = 0;
    /** The steps that it has, as bits from two rows down to two up. */
    let kinds = 0;
    let drop = MAX_STEP;
    let lean = heights[0] & 1;
    for (let x = 0; x < BRINK; x++) {
      const step = heights[x + 1] - heights[x];
      cost += stepCosts[x * STEPS + MAX_STEP + step];
      if (step === 0) flats++;
      else if (step >= -2 && step <= 2) kinds |= 1 << step + 2;
      if (step >= 2 && drop >= 2) {
        const depth = Math.min(step, drop);
        cost += depth === 2 ? weights.pit2 : weights.pit3 + (depth - 3) * weights.pitMore;
      } else if (step > 0 && drop > 0) cost += weights.notch;
      else if (step < 0 && drop < 0) cost += weights.spire;
      drop = -step;
      lean = (heights[x + 1] & 1) - lean;
    }
    cost += lean * lean * weights.parity;
    cost += ((~kinds >> 1 & 1) + (~kinds >> 3 & 1)) * weights.noStep;
    if (flats > 0) return flats === 1 ? cost + weights.oneFlat : cost;
    return cost + weights.noFlat + ((~kinds & 1) + (~kinds >> 4 & 1)) * weights.noLedge;
  }

  private heightCost(field: Readonly<Field>, mean: number, risk: number): number {
    const { heights, weights, safeHeight } = this;
    const peak = heightOf(
      field[2] | field[3] | field[4] | field[5] | field[6] | field[7] | field[8],
    );
    const excess = Math.max(0, mean - safeHeight);
    const peakExcess = Math.max(0, peak - safeHeight - PEAK_LEEWAY);
    const left = heights[0] - mean;
    const brink = heights[BRINK] - mean;
    const isNearLimit = Math.max(peak, heights[1]) > this.clearance.rows - 2;
    return mean * weights.height + excess * excess * weights.tall +
      peakExcess * peakExcess * weights.peak +
      risk * (left < 0 ? left * left * weights.leftLow : -Math.min(left, 3) * weights.leftHigh) +
      (brink > 0
        ? brink * (0.5 + risk) * weights.brinkHigh
        : Math.max(0, heights[SHAFT] + 4 - heights[BRINK]) * weights.brinkLow) +
      (excess > 0 ? excess * this.cellsBeforeBurn() * weights.burnGap : 0) +
      (isNearLimit ? this.barredCost(field) : 0);
  }

  /** The empty cells that keep a piece on the brink from clearing either of the two rows there. */
  private cellsBeforeBurn(): number {
    const { heights } = this;
    let cells = 0;
    for (let x = 0; x < BRINK - 1; x++) cells += Math.max(0, heights[BRINK] + 2 - heights[x]);
    return cells;
  }

  private barredCost(field: Readonly<Field>): number {
    const { heights, weights, clearance } = this;
    const hasLeftGap = heights[0] <= heights[1] && heights[0] < Math.max(heights[1], heights[2]);
    return (hasLeftGap && overlaps(field, clearance.toLeft) ? weights.leftBarred : 0) +
      (overlaps(field, clearance.toShaft) ? weights.shaftBarred : 0);
  }
}
