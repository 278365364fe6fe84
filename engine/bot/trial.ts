// Tries buttons on clones of a game, and remembers them so that the bot can do the same for real.

import { Button, type GameView } from "../mod.ts";

/** The button that is down on a frame, if any. */
export type Holding = Button | null;

/** A clone, and the input of each frame that led to it. */
export interface Trial {
  readonly game: GameView;
  readonly inputs: readonly Holding[];
}

/** Every function here clones before it presses, so `game` may be the real one. */
export function begin(game: GameView): Trial {
  return { game, inputs: [] };
}

/** Holds an input for a frame, and then for as long as `goOn` says. */
function hold(trial: Trial, input: Holding, goOn?: (game: GameView) => boolean): Trial {
  const game = trial.game.clone();
  const inputs = trial.inputs.slice();
  if (input !== null) game.press(input);
  do {
    game.advanceTo(game.frame + 1);
    inputs.push(input);
  } while (game.ending === null && goOn?.(game));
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
export function spawn(trial: Trial, turn: Holding): Trial {
  const spawned = hold(trial, turn, (game) => game.piece === null);
  return turn === null ? spawned : hold(spawned, null);
}

/** Waits for a frame, then locks the piece. Where `drop` is missing or only falls, `down` locks. */
export function lock(trial: Trial, notBefore: number): Trial {
  const { pieces, buttons } = trial.game;
  const inPlay = (game: GameView): boolean => game.pieces === pieces && game.ending === null;
  const early = (game: GameView): boolean => inPlay(game) && game.frame < notBefore;
  if (early(trial.game)) trial = hold(trial, null, early);
  if (inPlay(trial.game) && buttons.includes(Button.drop)) trial = hold(trial, Button.drop);
  return inPlay(trial.game) ? hold(trial, Button.down, inPlay) : trial;
}
