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
import type { Holding } from "./trial.ts";
import { GREEDY, ODD_SHAPES, SAFE, type Weights } from "./weights.ts";

type Controls = Pick<Game, "press" | "release">;

/** Two and a half pieces a second at most, which a watcher can follow. */
const USUAL_FRAMES_PER_PIECE = 24;
/** With fewer empty rows than this above the stack, survival comes before the score. */
const GREEDY_HEADROOM = 9;

/** Plays one game, with one finger: it never holds two buttons at once. */
export class Bot {
  /** What to hold on each of the coming frames. */
  private inputs: Holding[] = [];
  private held: Holding = null;
  private lastLockFrame = 0;
  private seenOddShape = false;

  /** It waits to lock a piece until `framesPerPiece` have passed since the last. */
  constructor(private readonly framesPerPiece: number = USUAL_FRAMES_PER_PIECE) {}

  /** Call this once before each frame. `controls` is the game itself, or its recording. */
  act(game: GameView, controls: Controls): void {
    if (this.inputs.length === 0) {
      // The clones must start with no button down.
      this.hold(null, controls);
      this.inputs = [...this.plan(game)];
    }
    this.hold(this.inputs.shift() ?? null, controls);
  }

  private plan(game: GameView): readonly Holding[] {
    if (game.piece === null) return planSpawn(game, this.chooseWeights(game));
    this.seenOddShape ||= game.piece.cells.length !== 4;
    const notBefore = this.lastLockFrame + this.framesPerPiece;
    const inputs = planPlacement(game, this.chooseWeights(game), notBefore);
    this.lastLockFrame = game.frame + inputs.length - 1;
    return inputs;
  }

  private chooseWeights(game: GameView): Weights {
    if (this.seenOddShape) return ODD_SHAPES;
    const rows = game.wellRows();
    const hasGarbage = rows.some((row) => row.includes("#"));
    return hasGarbage || game.height - rows.length < GREEDY_HEADROOM ? SAFE : GREEDY;
  }

  private hold(input: Holding, controls: Controls): void {
    if (input === this.held) return;
    if (this.held !== null) controls.release(this.held);
    if (input !== null) controls.press(input);
    this.held = input;
  }
}
