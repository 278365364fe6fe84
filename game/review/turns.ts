// A game as a review sees it: for each piece, what the player was faced with and what they did.

import type { Piece } from "../../engine/api.ts";
import { type FullView, Phase, type Spin } from "../../engine/view.ts";
import { shortestWayTo } from "../../replay/tally/finesse.ts";
import { TalliedGame } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/verify.ts";

/** A point in a replay, which may lie between two inputs of one frame. */
export interface Mark {
  /** The frame in which it lies, and the frames that must have run for it to be seen. */
  readonly frame: number;
  readonly shownAt: number;
  /** How many inputs have been played. */
  readonly inputs: number;
}

export interface Turn {
  /** Where the piece before it locked, and where it appeared. In the modern modes they are one. */
  readonly entry: Mark;
  readonly spawn: Mark;
  /** Copies of the game at those points. A piece may lock in the frame in which it appears. */
  readonly atEntry: FullView;
  readonly atSpawn: FullView;
  /** It may be the piece that a hold brought. */
  readonly placed: Piece & { readonly spin: Spin };
  /** From its spawn to its lock. */
  readonly frames: number;
  /** The presses by which it was a finesse fault. */
  readonly wastedKeys: number;
  /** How the game ended, and how many pieces locked between this one and that. */
  readonly ending: FullView["ending"];
  readonly piecesLeft: number;
}

/** A turn for each piece that locked. */
export function* turnsOf({ header, log, game: last }: Timeline): Generator<Turn, void> {
  const tallied = TalliedGame.start(header);
  const { game } = tallied;
  let mark: Mark = { frame: 0, shownAt: 0, inputs: 0 };
  /** Returns false if the replay ends first. */
  const runUntil = (isThere: () => boolean): boolean => {
    while (!isThere()) {
      const { frame, ending } = game;
      if (ending !== null || frame >= last.frame) return false;
      mark = { frame, shownAt: frame + 1, inputs: log.step(tallied, mark.inputs, frame) };
    }
    return true;
  };

  while (true) {
    const entry = mark;
    const atEntry = game.clone();
    const hasLocked = (): boolean => game.pieces > atEntry.pieces;
    if (!runUntil(() => game.phase === Phase.active || hasLocked())) return;
    const spawn = mark;
    const atSpawn = spawn === entry || hasLocked() ? atEntry : game.clone();
    if (!runUntil(hasLocked)) return;

    // Where the next piece spawns at once, only the placement remembers this one.
    const { lastPlacement, finesse } = tallied.tally;
    const settled = game.phase === Phase.active ? lastPlacement : null;
    const placed = { ...settled?.piece ?? game.latestPiece, spin: settled?.spin ?? "none" };
    const isFault = settled !== null && finesse?.lastFault === settled;
    const wastedKeys = isFault ? finesse.lastPresses - shortestWayTo(placed).length : 0;
    const frames = mark.frame - spawn.frame;
    const end = { ending: last.ending, piecesLeft: last.pieces - game.pieces };
    yield { entry, spawn, atEntry, atSpawn, placed, frames, wastedKeys, ...end };
  }
}

/** Whether it is among the last so many pieces of a game that was played to its goal. */
export function isNearGoal({ ending, piecesLeft }: Turn, pieces: number): boolean {
  return ending === "complete" && piecesLeft < pieces;
}
