import type { Piece } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import type { FullView } from "../../engine/view.ts";
import { isCovered } from "../scene/cells.ts";

export type Hint = Pick<Piece, "letter" | "cells">;

/** Where the bot would lock the piece in play, or the one that it would swap in. Null if none is. */
export function hintFor(game: FullView): Piece | null {
  if (game.piece === null) return null;
  const trial = game.clone();
  const bot = new Bot();
  for (const button of game.buttons) trial.release(button);
  // Where the next piece spawns at once, only the placement remembers this one.
  let settled: Piece | null = null;
  trial.onSettle = ({ piece }) => settled ??= piece;
  while (trial.pieces === game.pieces && trial.ending === null) {
    bot.act(trial, trial);
    trial.advanceTo(trial.frame + 1);
  }
  return settled ?? trial.latestPiece;
}

/** What a player must do besides lining the piece up and dropping it. */
export function hintAdvice({ letter, cells }: Hint, game: FullView): string[] {
  if (!game.piece) return [];
  // Only the modern modes have a drop that would lock it short of its place.
  const needsSoftDrop = game.rules.mode.dropLocks && cells.some(([x, y]) => isCovered(game, x, y));
  return [
    ...letter === game.piece.letter ? [] : ["HOLD FIRST"],
    ...needsSoftDrop ? ["SOFT DROP, THEN SLIDE OR TURN"] : [],
  ];
}
