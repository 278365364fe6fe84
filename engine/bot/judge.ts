import type { Piece } from "../api.ts";
import { includesCell } from "../steps.ts";
import type { FullView, Spin } from "../view.ts";
import type { FramePlayer } from "./general/frame_player.ts";
import type { Steps } from "./work.ts";

/** Where a piece is to lock. A letter other than that of the piece in play means hold first. */
export type Spot = Pick<Piece, "letter" | "cells">;

export interface Move extends Spot {
  readonly spin: Spin;
  /** Whether quarter turns cannot make it, and the 180 can. */
  readonly needsFlip?: boolean;
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.letter === b.letter && a.spin === b.spin &&
    a.cells.every(([x, y]) => includesCell(b.cells, x, y));
}

export interface RatedMove {
  readonly move: Move;
  /** That of the best line that starts with it. Only worths of one position can be compared. */
  readonly worth: number;
}

/** What a player is held to, besides the rules. */
export interface Limits {
  /** On the NES, the frames from one tap to the next. It may be a fraction. */
  readonly framesPerTap: number;
  /** The most previews that are shown. */
  readonly previews: number;
}

/**
 * Knows how one family of modes is played well. It is asked about a game with a piece in play, and
 * goes by what a player can see of it, or could remember of a vanished stack. Its answers are the same
 * on every run and machine. The game must stand still until it has answered.
 */
export interface Judge {
  /** The best move that the piece can still reach, or null if it has none. */
  best(game: FullView): Steps<RatedMove | null>;
  /** The worth of any move, in reach or not. Its own search may find it better than the best. */
  rate(game: FullView, move: Move): Steps<number>;
  /** Whether the piece can still make a move. It is quick. */
  reaches(game: FullView, move: Spot): boolean;
  /**
   * Where a turn that is held as a piece spawns decides what it can reach. Given a game between two
   * pieces, with no button down, it returns a copy in which the coming one has spawned at its best.
   */
  bestSpawn?(game: FullView): FullView | null;
  /** Where a move takes frames to make: a player for one game, which makes each best move. */
  player?(): FramePlayer<FullView>;
}
