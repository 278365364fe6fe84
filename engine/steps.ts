// The search for the taps that take a piece somewhere, by trying them on copies of a game.

import type { Cell, Piece } from "./api.ts";
import type { Offset } from "./pieces/shape.ts";

/**
 * Each state that some steps lead to, once for each key, in order of their number of steps. `take`
 * gives null for a step that leads nowhere. The list ends at the first goal.
 */
export function fewestStepsFirst<State, Step>(
  starts: readonly (State | null)[],
  steps: readonly Step[],
  take: (from: State, step: Step) => State | null,
  keyOf: (state: State) => number,
  isGoal?: (state: State) => boolean,
): State[] {
  const found: State[] = [];
  const seen = new Set<number>();
  /** Returns whether it ends the search. */
  const add = (state: State | null): boolean => {
    if (state === null) return false;
    const key = keyOf(state);
    if (seen.has(key)) return false;
    seen.add(key);
    found.push(state);
    return isGoal?.(state) ?? false;
  };
  if (starts.some(add)) return found;
  for (const from of found) {
    for (const step of steps) if (add(take(from, step))) return found;
  }
  return found;
}

/** A number for a piece as it would stand so many rows lower. */
export function poseOf({ letter, orientation, cells: [[x, y]] }: Piece, lower: number = 0): number {
  return letter.charCodeAt(0) << 16 | orientation << 14 | x << 8 | y - lower;
}

/** The lower left corner of a piece's cells. */
export function cornerOf({ cells }: Pick<Piece, "cells">): { x: number; y: number } {
  return { x: Math.min(...cells.map(([x]) => x)), y: Math.min(...cells.map(([, y]) => y)) };
}

export function includesCell(cells: readonly Cell[], x: number, y: number): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

/** Whether some offsets from x, y all fall on the cells. */
export function liesOn(
  cells: readonly Cell[],
  offsets: readonly Offset[],
  x: number,
  y: number,
): boolean {
  return offsets.every((at) => includesCell(cells, x + at.x, y + at.y));
}
