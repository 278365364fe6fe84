// The finesse trainer: which pieces it takes back, and what it then shows.

import { Button, type Piece } from "../../engine/api.ts";
import { isSameMove, type Move } from "../../engine/bot/judge.ts";
import type { FullView } from "../../engine/view.ts";
import { type FinesseMove, playMove, shortestWayTo, tapOf } from "../../replay/tally/finesse.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { trialOf } from "../review/hint.ts";

export interface Lesson {
  /** Where the piece went. It may be the one that a hold brings. */
  readonly piece: Piece;
  readonly way: readonly FinesseMove[];
  readonly wasted: number;
}

/**
 * The lesson of the piece that was just placed, or null if it has none. `before` is the game to which
 * an undo would go back. A piece is a lesson only if the shortest way places it there too, so a tuck
 * or a spin is none, and a soft drop for nothing is no excuse.
 */
export function lessonOf(before: FullView, { lastPlacement, finesse }: Tally): Lesson | null {
  const { piece, spin } = lastPlacement!;
  const way = shortestWayTo(piece);
  const wasted = finesse!.lastPresses - way.length;
  // At a high level the piece has landed before any key comes.
  const isLesson = wasted > 0 && finesseTaps(before, { ...piece, spin }, "a frame apart");
  return isLesson ? { piece, way, wasted } : null;
}

/** The taps of the shortest way to a move, up to its drop. Null if they would not make it. */
export function finesseTaps(start: FullView, move: Move, pace?: "a frame apart"): Button[] | null {
  const { trial, placed } = trialOf(start);
  const hold = trial.piece?.letter === move.letter ? [] : [tapOf(Button.hold)];
  const taps = [...hold, ...shortestWayTo(move), tapOf(Button.drop)].flatMap((step) => {
    if (pace) trial.advanceTo(trial.frame + 1);
    return playMove(trial, step);
  });
  const isMade = placed.length > 0 &&
    isSameMove({ ...placed[0].piece, spin: placed[0].spin }, move);
  return isMade ? taps.slice(0, -1) : null;
}
