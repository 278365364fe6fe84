// Finds the places that a piece can reach, and the taps that take it there.

import { Button, type Cell, type GameView } from "../mod.ts";
import { fewestStepsFirst, poseOf } from "../steps.ts";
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

/** In order of their number of taps. */
export function findDestinations(game: GameView): Destination[] {
  // A piece can lock by itself before the taps are done.
  const inPlay = (trial: Trial): Trial | null =>
    trial.game.piece && trial.game.pieces === game.pieces ? trial : null;
  const trials = fewestStepsFirst(
    openings(game).map(inPlay),
    MOVES,
    (trial, move) => inPlay(tap(trial, move)),
    ({ game: { piece } }) => poseOf(piece!, piece!.room),
  );
  return trials.map((trial) => {
    const { cells, room } = trial.game.piece!;
    return { trial, cells: cells.map(([x, y]): Cell => [x, y - room]) };
  });
}
