// Tries buttons on clones of a game, and remembers them so that a bot can do the same for real.

import { Button, type Game, type GameView } from "../../mod.ts";

export type Keys = Pick<Game, "press" | "release">;

/** The buttons that are down on a frame, as bits. */
export type Holding = number;
export const NOTHING: Holding = 0;

/** A clone, and the input of each frame that led to it. */
export interface Trial {
  readonly game: GameView;
  readonly inputs: readonly Holding[];
}

export function changeButtons(keys: Keys, from: Holding, to: Holding): void {
  for (let up = from & ~to; up !== 0; up &= up - 1) keys.release((up & -up) as Button);
  for (let down = to & ~from; down !== 0; down &= down - 1) keys.press((down & -down) as Button);
}

/** Every function here clones before it presses, so `game` may be the real one. */
export function begin(game: GameView): Trial {
  return { game, inputs: [] };
}

/** Holds an input for a frame, and then for as long as `goOn` says. */
export function hold(trial: Trial, input: Holding, goOn?: (game: GameView) => boolean): Trial {
  const game = trial.game.clone();
  const inputs = trial.inputs.slice();
  changeButtons(game, NOTHING, input);
  do {
    game.advanceTo(game.frame + 1);
    inputs.push(input);
  } while (game.ending === null && goOn?.(game));
  changeButtons(game, input, NOTHING);
  return { game, inputs };
}

/** The same, but not even for a frame unless `goOn` says so. */
export function holdWhile(trial: Trial, input: Holding, goOn: (game: GameView) => boolean): Trial {
  return trial.game.ending === null && goOn(trial.game) ? hold(trial, input, goOn) : trial;
}

/** A frame down and a frame up: the arcade rules see a new press only after a frame without it. */
export function tap(trial: Trial, button: Button): Trial {
  const game = trial.game.clone();
  game.press(button);
  game.advanceTo(game.frame + 1);
  game.release(button);
  game.advanceTo(game.frame + 1);
  return { game, inputs: [...trial.inputs, button, NOTHING] };
}

/** Waits for the next piece. A turn that is held meanwhile applies as it spawns (IRS). */
export function spawn(trial: Trial, turn: Holding): Trial {
  const spawned = hold(trial, turn, (game) => game.piece === null);
  return turn === NOTHING ? spawned : hold(spawned, NOTHING);
}

/** Lands an arcade piece and leaves it free. Down would lock it, so it falls the last row itself. */
export function land(trial: Trial): Trial {
  if (trial.game.buttons.includes(Button.drop)) return tap(trial, Button.drop);
  const isAbove = (rows: number) => (game: GameView): boolean => (game.piece?.room ?? 0) > rows;
  return holdWhile(holdWhile(trial, Button.down, isAbove(1)), NOTHING, isAbove(0));
}

/** Waits for a frame, then locks the piece. Where `drop` is missing or only falls, `down` locks. */
export function lock(trial: Trial, notBefore: number = 0): Trial {
  const { pieces, buttons } = trial.game;
  const inPlay = (game: GameView): boolean => game.pieces === pieces && game.ending === null;
  trial = holdWhile(trial, NOTHING, (game) => inPlay(game) && game.frame < notBefore);
  if (inPlay(trial.game) && buttons.includes(Button.drop)) trial = hold(trial, Button.drop);
  return holdWhile(trial, Button.down, inPlay);
}
