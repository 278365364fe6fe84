// Tries buttons on clones of a game, and remembers them so that the bot can do the same for real.

import { Button, type Game } from "../mod.ts";

/** The button that is down on a frame, if any. */
export type Input = Button | null;

/** A clone, and the input of each frame that led to it. */
export interface Trial {
  readonly game: Game;
  readonly inputs: readonly Input[];
}

/** Three pieces a second, which a watcher can follow. */
const MIN_FRAMES_PER_PIECE = 20;

/** Holds an input for as long as `goOn` says, given the clone and the frames that have run. */
function holdWhile(
  trial: Trial,
  input: Input,
  goOn: (game: Game, frames: number) => boolean,
): Trial {
  const game = trial.game.clone(), inputs = trial.inputs.slice();
  if (input !== null) game.press(input);
  do {
    game.advanceTo(game.frame + 1);
    inputs.push(input);
  } while (game.ending === null && goOn(game, inputs.length - trial.inputs.length));
  if (input !== null) game.release(input);
  return { game, inputs };
}

/** A frame down and a frame up: the arcade rules see a new press only after a frame without it. */
export function tap(trial: Trial, button: Button): Trial {
  const game = trial.game.clone();
  game.press(button);
  game.advanceTo(game.frame + 1);
  game.release(button);
  game.advanceTo(game.frame + 1);
  return { game, inputs: [...trial.inputs, button, null] };
}

/** Waits for the next piece. A turn that is held meanwhile applies as it spawns (IRS). */
export function spawn(trial: Trial, turn: Input): Trial {
  const spawned = holdWhile(trial, turn, (game) => game.piece === null);
  return turn === null ? spawned : holdWhile(spawned, null, () => false);
}

/** Locks the piece where it would land. In any mode, `drop` or else `down` does that. */
export function lock(trial: Trial): Trial {
  const { pieces, buttons } = trial.game, spare = MIN_FRAMES_PER_PIECE - trial.inputs.length - 1;
  const inPlay = (game: Game): boolean => game.pieces === pieces && game.ending === null;
  if (spare > 0) trial = holdWhile(trial, null, (game, frames) => inPlay(game) && frames < spare);
  if (inPlay(trial.game) && buttons.includes(Button.drop)) {
    trial = holdWhile(trial, Button.drop, () => false);
  }
  return inPlay(trial.game) ? holdWhile(trial, Button.down, inPlay) : trial;
}
