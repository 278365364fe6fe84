// Puts a cost on a move and on the stack that it leaves. weights.ts defines the features.

import type { Cell } from "../../mod.ts";
import { countBits } from "../bits.ts";
import { columnHeights, type StackBits } from "./stack.ts";
import type { Weights } from "./weights.ts";

export function moveCost(cells: readonly Cell[], cleared: number, weights: Weights): number {
  const row = cells.reduce((sum, [, y]) => sum + y, 0) / cells.length;
  return row * weights.landing + (cleared >= 4 ? weights.tetris : cleared > 0 ? weights.burn : 0);
}

export function stackCost(stack: StackBits, weights: Weights): number {
  const heights = columnHeights(stack);
  const columns = stack.width - (weights.keepsShaft ? 1 : 0);
  return Math.max(0, stack.rows.length - stack.height / 2) ** 2 * weights.danger +
    rowsCost(stack, columns, weights) +
    surfaceCost(stack, heights.slice(0, columns), weights) +
    (weights.keepsShaft ? shaftCost(stack, heights[columns], weights) : 0);
}

function rowsCost({ rows }: StackBits, columns: number, weights: Weights): number {
  let cost = 0;
  let sheltered = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const empty = ~rows[y] & (1 << columns) - 1;
    const holes = ~rows[y] & sheltered;
    cost += (countBits(empty & ~(empty << 1)) - 1) * weights.gap;
    sheltered |= rows[y];
    if (holes === 0) continue;
    cost += weights.holedRow + countBits(holes) * weights.hole;
    cost += countBits(holes & rows[y + 1]) * weights.roof;
    for (let above = y + 1; above < rows.length; above++) {
      if (rows[above] & holes) cost += weights.cover;
    }
  }
  return cost;
}

function surfaceCost(stack: StackBits, heights: readonly number[], weights: Weights): number {
  const middle = (stack.width - 1) >> 1;
  const last = heights.length - 1;
  let cost = 0;
  let rugged = true;
  for (let x = 0; x <= last; x++) {
    const left = x > 0 ? heights[x - 1] : stack.height;
    const right = x < last ? heights[x + 1] : stack.height;
    cost += heights[x] / heights.length * weights.height;
    if (left === heights[x] && right === heights[x]) rugged = false;

    const depth = Math.min(left, right) - heights[x];
    if (depth >= 2) cost += weights.pit + (depth - 2) * weights.chasm;

    const step = x === middle ? 0 : heights[x] - (x < middle ? right : left);
    if (step > 0) cost += weights.bump + step * (weights.rise + (x > middle ? weights.dam : 0));
    if (step < 0) {
      cost += weights.bump - step * weights.fall + Math.max(0, -step - 2) * weights.cliff;
    }
  }
  return rugged ? cost + weights.rugged : cost;
}

function shaftCost({ rows, width }: StackBits, floor: number, weights: Weights): number {
  const allButShaft = (1 << width - 1) - 1;
  let ready = 0;
  while (ready < 4 && rows[floor + ready] === allButShaft) ready++;
  return ready * weights.ready + (floor > 0 ? weights.plug : 0);
}
