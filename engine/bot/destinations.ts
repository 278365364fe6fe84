// Finds the places that a piece can reach, and the taps that take it there.

import { Button, type Cell, type GameView, type Piece } from "../mod.ts";
import { begin, spawn, tap, type Trial } from "./trial.ts";

/** A trial whose piece has only to fall, and the cells that it will then cover. */
export interface Destination {
  readonly trial: Trial;
  readonly cells: readonly Cell[];
}

const MOVES = [Button.cw, Button.ccw, Button.left, Button.right];

/** The ways to begin a piece: turned or not if it is yet to spawn, or swapped with the hold. */
function openings(game: GameView): Trial[] {
  const start = begin(game);
  if (game.piece === null) return [null, Button.cw, Button.ccw].map((turn) => spawn(start, turn));
  return game.buttons.includes(Button.hold) ? [start, tap(start, Button.hold)] : [start];
}

/** A number for the piece and where it would land, whatever its height now. */
function poseOf({ letter, orientation, cells: [[x, y]], room }: Piece): number {
  return letter.charCodeAt(0) << 16 | orientation << 14 | x << 8 | y - room;
}

/** Searches breadth first, so the destinations come in order of their number of taps. */
export function findDestinations(game: GameView): Destination[] {
  const destinations = new Map<number, Destination>();
  const queue = openings(game);
  for (const trial of queue) {
    const { piece, pieces } = trial.game;
    // A piece can lock by itself before the taps are done.
    if (piece === null || pieces !== game.pieces) continue;
    const pose = poseOf(piece);
    if (destinations.has(pose)) continue;
    destinations.set(pose, {
      trial,
      cells: piece.cells.map(([x, y]): Cell => [x, y - piece.room]),
    });
    for (const move of MOVES) queue.push(tap(trial, move));
  }
  return [...destinations.values()];
}
