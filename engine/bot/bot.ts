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

import type { Game, GameView } from "../mod.ts";
import { planPlacement, planSpawn } from "./search.ts";
import { GREEDY, ODD_SHAPES, SAFE, type Style } from "./styles.ts";
import type { Input } from "./trial.ts";

type Controls = Pick<Game, "press" | "release">;

/** Two and a half pieces a second at most, which a watcher can follow. */
const MIN_FRAMES_PER_PIECE = 24;
/** With fewer empty rows than this above the stack, survival comes before the score. */
const GREEDY_HEADROOM = 9;

/** Plays one game, with one finger: it never holds two buttons at once. */
export class Bot {
  /** What to hold on each of the coming frames. */
  private inputs: Input[] = [];
  private held: Input = null;
  private lastLockFrame = 0;
  private seenOddShape = false;

  /** Call this once before each frame. `controls` is the game itself, or its recording. */
  act(game: GameView, controls: Controls): void {
    if (this.inputs.length === 0) {
      // The clones must start with no button down.
      this.hold(null, controls);
      this.inputs = [...this.plan(game)];
    }
    this.hold(this.inputs.shift() ?? null, controls);
  }

  private plan(game: GameView): readonly Input[] {
    if (game.piece === null) return planSpawn(game, this.chooseStyle(game));
    this.seenOddShape ||= game.piece.cells.length !== 4;
    const notBefore = this.lastLockFrame + MIN_FRAMES_PER_PIECE;
    const inputs = planPlacement(game, this.chooseStyle(game), notBefore);
    this.lastLockFrame = game.frame + inputs.length - 1;
    return inputs;
  }

  private chooseStyle(game: GameView): Style {
    if (this.seenOddShape) return ODD_SHAPES;
    const rows = game.wellRows(), hasGarbage = rows.some((row) => row.includes("#"));
    return hasGarbage || game.height - rows.length < GREEDY_HEADROOM ? SAFE : GREEDY;
  }

  private hold(input: Input, controls: Controls): void {
    if (input === this.held) return;
    if (this.held !== null) controls.release(this.held);
    if (input !== null) controls.press(input);
    this.held = input;
  }
}
