// Finds where a piece can go by pressing every button on the real engine, with none of the solver's code.

import { Button } from "../../engine/api.ts";
import { play, start } from "./wells.ts";

const { left, right, down, cw, ccw, flip, drop } = Button;

function tapped(game, button, onSettle = () => {}) {
  const copy = game.clone();
  copy.onSettle = onSettle;
  copy.press(button);
  copy.release(button);
  return copy;
}

/** Each way in which a piece can lock in a well, with each spin that it can have there. */
export function placementsIn(well, letter, mayFlip) {
  const buttons = [left, right, down, cw, ccw, ...mayFlip ? [flip] : []];
  const poseOf = ({ piece }) => `${piece.orientation} ${piece.cells}`;
  // The air above the stack is all alike, so most of it is skipped.
  const fall = "down ".repeat(15 - well.length);
  const first = play(start({ mode: "zen", well, queue: letter }), fall);
  const games = new Map([[poseOf(first), first]]);
  const placements = new Map();
  const note = (placed) =>
    placements.set(`${placed.piece.cells.toSorted()} ${placed.spin}`, placed);
  for (const game of games.values()) {
    for (const next of buttons.map((button) => tapped(game, button))) {
      if (next.piece.room === 0) tapped(next, drop, note);
      if (!games.has(poseOf(next))) games.set(poseOf(next), next);
    }
  }
  return [...placements.values()];
}
