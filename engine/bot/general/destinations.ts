// Finds the places that a piece can reach, and the taps that take it there.

import { Button, type Cell, type GameView } from "../../mod.ts";
import { fewestStepsFirst, poseOf } from "../../steps.ts";
import { begin, NOTHING, spawn, tap, type Trial } from "./trial.ts";

/** A trial whose piece has only to fall, and the cells that it will then cover. */
export interface Destination {
  readonly trial: Trial;
  readonly cells: readonly Cell[];
}

type Step = (trial: Trial) => Trial;

const TAPS = [Button.cw, Button.ccw, Button.left, Button.right].map((button): Step => (trial) =>
  tap(trial, button)
);

/** The ways to begin a piece: turned or not if it is yet to spawn, or swapped with the hold. */
function openings(game: GameView): Trial[] {
  const start = begin(game);
  if (game.piece === null) {
    return [NOTHING, Button.cw, Button.ccw].map((turn) => spawn(start, turn));
  }
  return game.buttons.includes(Button.hold) ? [start, tap(start, Button.hold)] : [start];
}

/** In order of their number of steps. With a step that `lands` the piece, it finds tucks too. */
export function findDestinations(game: GameView, lands?: Step): Destination[] {
  // A piece can lock by itself before the taps are done.
  const inPlay = (trial: Trial): Trial | null =>
    trial.game.piece && trial.game.pieces === game.pieces ? trial : null;
  const trials = fewestStepsFirst(
    openings(game).map(inPlay),
    lands ? [...TAPS, lands] : TAPS,
    (trial, step) => inPlay(step(trial)),
    ({ game: { piece } }) => 2 * poseOf(piece!, piece!.room) + (lands && piece!.room > 0 ? 1 : 0),
  );
  return trials.map((trial) => {
    const { cells, room } = trial.game.piece!;
    return { trial, cells: cells.map(([x, y]): Cell => [x, y - room]) };
  });
}
