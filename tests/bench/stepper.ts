// The baseline: the plain stepper, given inputs that are already parsed, and making no checks.

import { BUTTON_BITS, PRESS, RELEASE } from "../../replay/format/input.ts";
import { Game } from "../support/reference.ts";

/** Takes a timeline of an arcade game whose queue holds every piece. Returns the final score. */
export function stepThrough({ header: { rules }, log: { frames, inputs }, verdict }) {
  const game = new Game(rules.mode.name, rules.setup.queue);
  let held = 0;
  let next = 0;
  while (!game.end && game.frame < verdict.frames) {
    let pressed = 0;
    for (; next < frames.length && frames[next] === game.frame; next++) {
      const button = inputs[next] & BUTTON_BITS;
      const press = inputs[next] & PRESS ? button : 0;
      const release = inputs[next] & RELEASE ? button : 0;
      pressed |= press & ~held;
      held = (held | press) & ~release;
    }
    game.step(held | pressed);
  }
  return game.score;
}
