/**
 * A player for every mode, built on the public API alone. It knows no rotation system and no speed
 * curve: it learns what the buttons do by pressing them on clones of the game.
 *
 * @example Play a sprint
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame } from "../mod.ts";
 * import { Bot } from "./bot.ts";
 *
 * const game = createGame({ mode: "sprint", seed: 1 }), bot = new Bot();
 * while (game.ending === null) {
 *   bot.act(game, game);
 *   game.advanceTo(game.frame + 1);
 * }
 * assert.equal(game.ending, "complete");
 * ```
 *
 * @module
 */

import type { Game } from "../mod.ts";
import { chooseStyle } from "./evaluation.ts";
import { plan } from "./search.ts";
import type { Input } from "./trial.ts";

/** Plays one game, with one finger: it never holds two buttons at once. */
export class Bot {
  /** What to hold on each of the coming frames, until the piece locks. */
  private inputs: Input[] = [];
  private held: Input = null;
  private onlyTetrominoes = true;

  /** Call this once before each frame. `controls` must act on `game`: it is the game or its recording. */
  act(game: Game, controls: Pick<Game, "press" | "release">): void {
    if (this.inputs.length === 0) {
      this.hold(null, controls);
      this.inputs = plan(game, chooseStyle(game, this.onlyTetrominoes));
    }
    if (game.piece && game.piece.cells.length !== 4) this.onlyTetrominoes = false;
    this.hold(this.inputs.shift() ?? null, controls);
  }

  private hold(input: Input, controls: Pick<Game, "press" | "release">): void {
    if (input === this.held) return;
    if (this.held !== null) controls.release(this.held);
    if (input !== null) controls.press(input);
    this.held = input;
  }
}
