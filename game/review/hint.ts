import type { Piece } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import type { Move } from "../../engine/bot/modern/moves.ts";
import type { FullGame, FullView, Placement } from "../../engine/view.ts";
import { said } from "../../replay/words.ts";
import { isCovered } from "../scene/cells.ts";

export interface Hint extends Pick<Move, "letter" | "cells" | "needsFlip"> {
  /** Whether a later piece of its solution needs the 180. */
  readonly leadsToFlip?: boolean;
}

/** Where the bot would lock the piece in play, or the one that it would swap in. Null if none is. */
export function hintFor(game: FullView): Piece | null {
  if (game.piece === null) return null;
  const { trial, placed } = trialOf(game);
  const bot = new Bot();
  while (trial.pieces === game.pieces && trial.ending === null) {
    bot.act(trial, trial);
    trial.advanceTo(trial.frame + 1);
  }
  // Where the next piece spawns at once, only the placement remembers this one.
  return placed.at(0)?.piece ?? trial.latestPiece;
}

/** What a player must do besides lining the piece up and dropping it. */
export function hintAdvice(hint: Hint, game: FullView): string[] {
  const { letter, cells, needsFlip, leadsToFlip } = hint;
  if (!game.piece) return [];
  // Only the modern modes have a drop that would lock it short of its place.
  const needsSoftDrop = game.rules.mode.dropLocks && cells.some(([x, y]) => isCovered(game, x, y));
  const needsHold = letter !== game.piece.letter;
  return said([
    needsHold && "HOLD FIRST",
    needsFlip ? "USE THE 180" : leadsToFlip && "A 180 COMES LATER",
    needsSoftDrop && "SOFT DROP, THEN SLIDE OR TURN",
  ]);
}

/** A copy of a game to try something on, with its buttons let go, and what then settles in it. */
export function trialOf(game: FullView): { trial: FullGame; placed: readonly Placement[] } {
  const trial = game.clone();
  const placed: Placement[] = [];
  for (const button of game.buttons) trial.release(button);
  trial.onSettle = (placement) => placed.push(placement);
  return { trial, placed };
}
