// Estimates the pieces that a field still needs: a sum of its weighted features, corrected by one
// small layer of hidden units. `deno task tune` fits the weights.

import type { Features } from "./features.ts";

export const HIDDEN_UNITS = 16;
/** A feature has a weight for each hidden unit, and then its own. */
export const ROW = HIDDEN_UNITS + 1;

export interface DigWeights {
  /** A row for each feature. */
  readonly features: readonly (readonly number[])[];
  readonly units: readonly number[];
}

export class Estimator {
  readonly features: Float64Array;
  readonly units: Float64Array;
  /** What reached each hidden unit in the last estimate. */
  readonly sums = new Float64Array(HIDDEN_UNITS);

  constructor({ features, units }: DigWeights) {
    this.features = Float64Array.from(features.flat());
    this.units = Float64Array.from(units);
  }

  piecesFor({ count, indices, values }: Features): number {
    const { features, units, sums } = this;
    let pieces = 0;
    for (let i = 0; i < count; i++) pieces += features[indices[i] * ROW + HIDDEN_UNITS] * values[i];
    // Four sums at a time can stay in registers.
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < count; i++) {
        const at = indices[i] * ROW + unit;
        const value = values[i];
        a += features[at] * value;
        b += features[at + 1] * value;
        c += features[at + 2] * value;
        d += features[at + 3] * value;
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      if (sums[unit] > 0) pieces += sums[unit] * units[unit];
    }
    return pieces;
  }
}
