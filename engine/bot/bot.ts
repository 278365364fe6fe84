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

import type { GameView } from "../mod.ts";
import { FramePlayer } from "./general/frame_player.ts";
import { planPlacement, planSpawn } from "./general/search.ts";
import type { Holding } from "./general/trial.ts";
import { GREEDY, ODD_SHAPES, SAFE, type Weights } from "./general/weights.ts";

/** Two and a half pieces a second at most, which a watcher can follow. */
export const USUAL_FRAMES_PER_PIECE = 24;
/** With fewer empty rows than this above the stack, survival comes before the score. */
const GREEDY_HEADROOM = 9;

/** Plays one game, with one finger: it never holds two buttons at once. */
export class Bot extends FramePlayer<GameView> {
  private lastLockFrame = 0;
  private seenOddShape = false;

  /** It waits to lock a piece until `framesPerPiece` have passed since the last. */
  constructor(private readonly framesPerPiece: number = USUAL_FRAMES_PER_PIECE) {
    super();
  }

  protected plan(game: GameView): readonly Holding[] {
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
}
