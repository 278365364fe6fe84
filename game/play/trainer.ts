// The finesse trainer: which pieces it takes back, and what it then shows.

import { Button, type Piece } from "../../engine/api.ts";
import type { FullView, Placement } from "../../engine/view.ts";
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
  if (wasted <= 0) return null;
  const tried = placementBy(way, before, piece.letter);
  const isSame = tried?.spin === spin && String(tried.piece.cells) === String(piece.cells);
  return isSame ? { piece, way, wasted } : null;
}

function placementBy(way: Lesson["way"], start: FullView, letter: string): Placement | undefined {
  const { trial, placed } = trialOf(start);
  const hold = trial.piece?.letter === letter ? [] : [tapOf(Button.hold)];
  for (const move of [...hold, ...way, tapOf(Button.drop)]) {
    // At a high level the piece has landed before any key comes.
    trial.advanceTo(trial.frame + 1);
    playMove(trial, move);
  }
  return placed[0];
}
