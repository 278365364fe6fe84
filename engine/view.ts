// The one door into the engine. Outside engine/, a game is seen through `FullView` and driven
// through `FullGame`. Neither is exported by mod.ts, so neither is promised.

import type { Button, Game, GameView, Piece } from "./api.ts";
import type { Rules } from "./mode.ts";

/**
 * ARE is the entry delay. In `lock` the piece has stopped but is not yet in the well. Modes without
 * delays are always `active`.
 */
// Numbers, since comparing words costs the verifier 2%.
export const Phase = {
  spawn: 0,
  active: 1,
  lock: 2,
  flash: 3,
  clear: 4,
  wipe: 5,
  are: 6,
  ready: 7,
  check: 8,
  score: 9,
} as const;
export type Phase = typeof Phase[keyof typeof Phase];

export type Spin = "none" | "mini" | "full";

/** What was special about a piece's lock. */
export interface Feats {
  readonly spin: Spin;
  readonly backToBack: boolean;
  /** The pieces in a row before this one that cleared rows too. */
  readonly combo: number;
  /** Whether the clear left the well empty. */
  readonly perfect: boolean;
}

/** A piece whose values have settled: it has locked, and any clear has been scored. */
export interface Placement extends Feats {
  readonly frame: number;
  readonly piece: Piece;
  /** The rows that it cleared, the lowest first. */
  readonly cleared: readonly number[];
  /** Only where garbage may rise. */
  readonly exchange?: Exchange;
}

/** In rows: a lock's attack, what was left of it after cancelling, and the garbage that it let in. */
export interface Exchange {
  readonly attack: number;
  readonly sent: number;
  readonly entered: number;
}

/** Rows of garbage that have arrived, and may enter the well from a frame on. */
export interface Batch {
  readonly rows: number;
  readonly ripeFrom: number;
}

export interface GarbageView {
  /** The front of the list first. */
  readonly waiting: readonly Batch[];
  readonly waitingRows: number;
  /** The game's totals, in rows. */
  readonly attack: number;
  readonly sent: number;
  readonly received: number;
}

/** The brightness of a cell that has not begun to fade. At 0 it is not drawn. */
export const FULL_BRIGHTNESS = 10;

/** Locked cells. */
export interface Stack {
  /** One more than the highest row that is not empty. */
  readonly stackHeight: number;
  /** A piece's letter, `#` for garbage or `.` for nothing. */
  letterAt(x: number, y: number): string;
  /** The number of the piece that filled a cell, from 1; or 0 for a row that was given. */
  pieceAt(x: number, y: number): number;
  /** How brightly a cell is drawn, from 0 to `FULL_BRIGHTNESS`. */
  brightnessAt(x: number, y: number): number;
}

/** The public view of a game, and all that our own screens and reports need besides. */
export interface FullView extends GameView, Stack {
  readonly rules: Rules;
  readonly phase: Phase;

  /** The buttons that are down, as bits. */
  readonly held: number;
  /** How often a button has gone down. */
  readonly presses: number;
  /** Whether a press made now would act, and not be merged with another or ignored. */
  heedsPress(button: Button): boolean;

  /** The piece in play, or between pieces the one that has just locked. */
  readonly latestPiece: Piece;
  /** Whether the piece fits a column to the left (-1) or the right (1). */
  canShift(direction: number): boolean;
  /** Whether hold is refused until a piece locks. */
  readonly holdSpent: boolean;
  readonly showsGhost: boolean;
  /** The frames that the piece has rested, and may rest before it locks: 0 if it may not. */
  readonly lockTimer: number;
  readonly lockDelay: number;
  /** How fast a piece falls by itself. */
  readonly rowsPerFrame: number;

  /** The pieces in a row that have just cleared, and whether the last clear was a difficult one. */
  readonly streak: number;
  readonly lastClearWasDifficult: boolean;
  /** Null unless the mode takes garbage. */
  readonly garbage: GarbageView | null;

  /** What to draw: the game's own stack, unless its picture lags behind. */
  readonly shownStack: Stack;
  /** The rows that have been emptied and still stand open, the lowest first. */
  readonly openRows: readonly number[];
  /** The WELL value of a replay's claims, as a signed 32-bit number. */
  wellHash(): number;

  /** The frames on the player's clock, which may stop before the game does. */
  readonly shownFrames: number;
  /** What lies ahead. Each is null where the mode has no such thing. */
  readonly nextGradeScore: number | null;
  readonly levelStop: number | null;
  readonly linesLeft: number | null;
  readonly timeLimit: number | null;

  clone(): FullGame;
}

/** How a game, or whatever stands before it, is driven. */
export interface Controls extends Pick<Game, "press" | "release" | "advanceTo"> {
  /** Puts a batch of garbage on the waiting list, before the coming frame's inputs. */
  receive(rows: number): void;
}

export interface FullGame extends FullView, Controls {
  /** `advanceTo` without its checks, for the verifier: `target` is a small whole number. */
  runUntil(target: number): void;
  /** Told of each placement. It is not part of the state, and a clone starts without one. */
  onSettle: ((placement: Placement) => void) | null;
}
