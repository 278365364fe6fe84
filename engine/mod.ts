/**
 * The rules of blocky. The engine has no clock and does no I/O, so a setup and the same inputs give
 * the same game anywhere: in Deno, in a worker or in a browser.
 *
 * @example Drop a piece
 * ```ts
 * import assert from "node:assert/strict";
 * import { Button, createGame } from "./mod.ts";
 *
 * const game = createGame({ mode: "sprint", queue: "I", well: ["###....###"] });
 * game.press(Button.drop);
 * game.release(Button.drop);
 * game.advanceTo(60);
 * assert.equal(game.lines, 1);
 * ```
 *
 * @module
 */

import type { Game, Setup } from "./api.ts";
import { checkedRules } from "./checked_rules.ts";
import { GuardedGame } from "./guard.ts";
import { modeId, MODES } from "./modes.ts";
import { startGame } from "./start.ts";

export { Button } from "./api.ts";
export type { Cell, Ending, Game, GameView, Piece, PieceDrawing, Setup } from "./api.ts";

/**
 * Starts a game. Throws an `Error` that names the cause if the rules refuse the setup, or if it
 * has an unknown key.
 *
 * @example Try a move on a clone
 * ```ts
 * import assert from "node:assert/strict";
 * import { Button, createGame } from "./mod.ts";
 *
 * const game = createGame({ mode: "master", seed: 42 });
 * const trial = game.clone();
 * trial.press(Button.down);
 * trial.advanceTo(30);
 * assert.deepEqual([trial.pieces, game.pieces], [1, 0]);
 * ```
 */
export function createGame(setup: Setup): Game {
  return new GuardedGame(startGame(checkedRules(setup)));
}

/**
 * Every mode and revision that this release can play.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { listModes } from "./mod.ts";
 *
 * assert.ok(listModes().includes("master@1"));
 * ```
 */
export function listModes(): string[] {
  return MODES.map(modeId);
}
