import { Bot } from "../../engine/bot/bot.ts";
import type { Judge, Move } from "../../engine/bot/judge.ts";
import { judgeFor } from "../../engine/bot/judges.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { FullGame, FullView, Placement } from "../../engine/view.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { said } from "../../replay/words.ts";
import { isCovered } from "../scene/cells.ts";

export interface Hint extends Pick<Move, "letter" | "cells" | "needsFlip"> {
  /** Whether a later piece of its solution needs the 180. */
  readonly leadsToFlip?: boolean;
}

/** A mode's judge, for a player who taps so often a second, and is shown so many previews. */
export function judgeOf(
  { rules }: FullView,
  taps: number,
  previews: number = Infinity,
): Judge | null {
  return judgeFor(rules, { framesPerTap: FRAMES_PER_SECOND / taps, previews });
}

/**
 * Where the bot would lock the piece in play, or the one that it would swap in. Null if it has no
 * move. The game must have a piece in play, and may move on while this is worked out.
 */
export function hintFor(game: FullView, judge: Judge | null): Steps<Hint | null> {
  const { trial, placed } = trialOf(game);
  return judge ? judgesHint(trial, judge) : generalHint(trial, placed);
}

function* judgesHint(game: FullView, judge: Judge): Steps<Hint | null> {
  return (yield* judge.best(game))?.move ?? null;
}

function* generalHint(trial: FullGame, placed: readonly Placement[]): Steps<Hint | null> {
  const { pieces } = trial;
  const bot = new Bot();
  while (trial.pieces === pieces && trial.ending === null) {
    bot.act(trial, trial);
    trial.advanceTo(trial.frame + 1);
    yield;
  }
  // Where the next piece spawns at once, only the placement remembers this one.
  return placed.at(0)?.piece ?? trial.latestPiece;
}

/** What a player must do besides lining the piece up and dropping it. */
export function hintAdvice(hint: Hint, game: FullView): string[] {
  const { letter, needsFlip, leadsToFlip } = hint;
  if (!game.piece) return [];
  const needsHold = letter !== game.piece.letter;
  return said([
    needsHold && (game.holdSpent ? "DO NOT HOLD" : "HOLD FIRST"),
    needsFlip ? "USE THE 180" : leadsToFlip && "A 180 COMES LATER",
    needsSoftDrop(hint, game) && "SOFT DROP, THEN SLIDE OR TURN",
  ]);
}

/** Only the modern modes have a drop that would lock a piece short of its place. */
export function needsSoftDrop({ cells }: Hint, game: FullView): boolean {
  return game.rules.mode.dropLocks && cells.some(([x, y]) => isCovered(game, x, y));
}

/** A copy of a game to try something on, with its buttons let go, and what then settles in it. */
export function trialOf(game: FullView): { trial: FullGame; placed: readonly Placement[] } {
  const trial = game.clone();
  const placed: Placement[] = [];
  for (const button of game.buttons) trial.release(button);
  trial.onSettle = (placement) => placed.push(placement);
  return { trial, placed };
}
