// Puts a cost on a move and on the stack that it leaves. Lower is better.

import type { Cell, Game } from "../mod.ts";
import { columnHeights, countBits, readStack, type Stack } from "./stack.ts";

export const SAFE = {
  shaft: 0,
  landing: 3,
  burn: 0,
  burnRow: -3,
  tetris: -20,
  height: 0,
  danger: 1,
  hole: 15,
  holedRow: 20,
  cover: 1.5,
  edge: 3,
  rise: 1,
  wall: 1,
  fall: 0.3,
  cliff: 1,
  pit: 2,
  plug: 0,
  ready: 0,
};
export type Style = typeof SAFE;
export const GREEDY: Style = {
  shaft: 1,
  landing: 1,
  burn: 10,
  burnRow: 4,
  tetris: -50,
  height: 1,
  danger: 1,
  hole: 20,
  holedRow: 25,
  cover: 1.5,
  edge: 2,
  rise: 4,
  wall: 6,
  fall: 0.5,
  cliff: 2,
  pit: 2,
  plug: 6,
  ready: -3,
};

export function chooseStyle(game: Game, onlyTetrominoes: boolean): Style {
  return onlyTetrominoes && readStack(game).rows.length < game.height - 7 ? GREEDY : SAFE;
}

export function moveCost(cells: readonly Cell[], cleared: number, style: Style): number {
  const landing = cells.reduce((sum, [, y]) => sum + y, 0) / cells.length * style.landing;
  if (cleared === 0) return landing;
  return landing + (cleared >= 4 ? style.tetris : style.burn + cleared * style.burnRow);
}

export function stackCost(stack: Stack, style: Style): number {
  const heights = columnHeights(stack);
  return holesCost(stack, style) + surfaceCost(stack, heights, style);
}

function holesCost({ rows, width }: Stack, style: Style): number {
  const columns = width - style.shaft, inside = (1 << columns) - 1;
  let cost = 0, roofed = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y], holes = roofed & ~row;
    if (holes !== 0) {
      cost += style.holedRow + countBits(holes) * style.hole;
      for (let above = y + 1; above < rows.length; above++) {
        if (rows[above] & holes) cost += style.cover;
      }
    }
    const gaps = ~row & inside;
    cost += (countBits(gaps & ~(gaps << 1)) - 1) * 2 * style.edge;
    roofed |= row;
  }
  return cost;
}

function surfaceCost({ width, height, rows }: Stack, heights: number[], style: Style): number {
  const columns = width - style.shaft, middle = (width - 1) >> 1;
  let cost = Math.max(0, rows.length - height / 2) ** 2 * style.danger;
  for (let x = 0; x < columns; x++) {
    const here = heights[x];
    cost += here / columns * style.height;
    if (x !== middle) {
      const step = here - heights[x < middle ? x + 1 : x - 1];
      if (step > 0) cost += step * style.rise + (step > 1 ? style.wall : 0);
      else cost += -step * style.fall + Math.max(0, -step - 2) * style.cliff;
    }
    const depth =
      Math.min(x > 0 ? heights[x - 1] : height, x + 1 < columns ? heights[x + 1] : height) - here;
    if (depth > 1) cost += depth * style.pit;
  }
  if (style.shaft) {
    let ready = 0;
    while (ready < 4 && rows[heights[columns] + ready] === (1 << columns) - 1) ready++;
    cost += ready * style.ready + heights[columns] * style.plug;
  }
  return cost;
}
