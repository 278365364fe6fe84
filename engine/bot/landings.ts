// Finds the places that a piece can reach, and the taps that take it there.

import { Button, type Cell, type Game } from "../mod.ts";
import { spawn, tap, type Trial } from "./trial.ts";

/** A trial whose piece has only to fall, and the cells that it will then cover. */
export interface Landing {
  readonly trial: Trial;
  readonly cells: readonly Cell[];
}

const MOVES = [Button.cw, Button.ccw, Button.left, Button.right];

/** The ways to begin a piece: turned or not if it is yet to spawn, or swapped with the hold. */
function openings(game: Game): Trial[] {
  const start: Trial = { game, inputs: [] };
  if (game.piece === null) return [null, Button.cw, Button.ccw].map((turn) => spawn(start, turn));
  return game.buttons.includes(Button.hold) ? [start, tap(start, Button.hold)] : [start];
}

/** Searches breadth first, so each landing is reached by the fewest taps. */
export function findLandings(game: Game): Landing[] {
  const landings = new Map<number, Landing>(), visited = new Set<number>();
  const queue = openings(game);
  for (const trial of queue) {
    const { piece, pieces } = trial.game;
    // If the piece has locked by itself, the one in play now may not have been previewed.
    if (piece === null || pieces !== game.pieces) continue;
    const [x, y] = piece.cells[0];
    const pose = ((piece.letter.charCodeAt(0) * 4 + piece.orientation) * 32 + x) * 128 + y -
      piece.room;
    if (visited.has(pose)) continue;
    visited.add(pose);

    const cells = piece.cells.map(([x, y]): Cell => [x, y - piece.room]);
    const place = fingerprint(cells);
    if (!landings.has(place)) landings.set(place, { trial, cells });
    for (const move of MOVES) queue.push(tap(trial, move));
  }
  return [...landings.values()];
}

/** The same for the same cells in any order, since two orientations may cover the same ones. */
function fingerprint(cells: readonly Cell[]): number {
  return cells.reduce((sum, [x, y]) => sum + (x + 32 * y + 4096) ** 3, 0);
}
