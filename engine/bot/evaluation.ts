// Puts a cost on a move and on the stack that it leaves. styles.ts defines the features.

import type { Cell } from "../mod.ts";
import { columnHeights, countBits, type Stack } from "./stack.ts";
import type { Style } from "./styles.ts";

export function moveCost(cells: readonly Cell[], cleared: number, style: Style): number {
  const row = cells.reduce((sum, [, y]) => sum + y, 0) / cells.length;
  return row * style.landing + (cleared >= 4 ? style.tetris : cleared > 0 ? style.burn : 0);
}

export function stackCost(stack: Stack, style: Style): number {
  const heights = columnHeights(stack), columns = stack.width - (style.keepsShaft ? 1 : 0);
  return Math.max(0, stack.rows.length - stack.height / 2) ** 2 * style.danger +
    rowsCost(stack, columns, style) +
    surfaceCost(stack, heights.slice(0, columns), style) +
    (style.keepsShaft ? shaftCost(stack, heights[columns], style) : 0);
}

function rowsCost({ rows }: Stack, columns: number, style: Style): number {
  let cost = 0, sheltered = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const empty = ~rows[y] & (1 << columns) - 1, holes = ~rows[y] & sheltered;
    cost += (countBits(empty & ~(empty << 1)) - 1) * style.gap;
    sheltered |= rows[y];
    if (holes === 0) continue;
    cost += style.holedRow + countBits(holes) * style.hole;
    cost += countBits(holes & rows[y + 1]) * style.roof;
    for (let above = y + 1; above < rows.length; above++) {
      if (rows[above] & holes) cost += style.cover;
    }
  }
  return cost;
}

function surfaceCost(stack: Stack, heights: readonly number[], style: Style): number {
  const middle = (stack.width - 1) >> 1, last = heights.length - 1;
  let cost = 0, rugged = true;
  for (let x = 0; x <= last; x++) {
    const left = x > 0 ? heights[x - 1] : stack.height;
    const right = x < last ? heights[x + 1] : stack.height;
    cost += heights[x] / heights.length * style.height;
    if (left === heights[x] && right === heights[x]) rugged = false;

    const depth = Math.min(left, right) - heights[x];
    if (depth >= 2) cost += style.pit + (depth - 2) * style.chasm;

    const step = x === middle ? 0 : heights[x] - (x < middle ? right : left);
    if (step > 0) cost += style.bump + step * (style.rise + (x > middle ? style.dam : 0));
    if (step < 0) cost += style.bump - step * style.fall + Math.max(0, -step - 2) * style.cliff;
  }
  return rugged ? cost + style.rugged : cost;
}

function shaftCost({ rows, width }: Stack, floor: number, style: Style): number {
  const allButShaft = (1 << width - 1) - 1;
  let ready = 0;
  while (ready < 4 && rows[floor + ready] === allButShaft) ready++;
  return ready * style.ready + (floor > 0 ? style.plug : 0);
}
