// The one search for the taps that take a piece somewhere.

import type { Cell, Piece } from "./api.ts";

/**
 * Each state that some steps lead to, once for each key, in order of their number of steps. `take`
 * gives null for a step that leads nowhere.
 */
export function* fewestStepsFirst<State, Step>(
  starts: readonly (State | null)[],
  steps: readonly Step[],
  take: (from: State, step: Step) => State | null,
  keyOf: (state: State) => number,
): Generator<State> {
  const found = new Map<number, State>();
  const isNew = (state: State | null): state is State => {
    if (state === null || found.has(keyOf(state))) return false;
    found.set(keyOf(state), state);
    return true;
  };
  for (const start of starts) if (isNew(start)) yield start;
  // A map's iterator also visits what is added meanwhile.
  for (const from of found.values()) {
    for (const step of steps) {
      const state = take(from, step);
      if (isNew(state)) yield state;
    }
  }
}

/** A number for a piece as it would stand so many rows lower. */
export function poseOf({ letter, orientation, cells: [[x, y]] }: Piece, lower: number = 0): number {
  return letter.charCodeAt(0) << 16 | orientation << 14 | x << 8 | y - lower;
}

/** The lower left corner of a piece's cells. */
export function cornerOf({ cells }: Piece): { x: number; y: number } {
  return { x: Math.min(...cells.map(([x]) => x)), y: Math.min(...cells.map(([, y]) => y)) };
}

export function includesCell(cells: readonly Cell[], x: number, y: number): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}
