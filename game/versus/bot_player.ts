// Plays for a bot: it asks a brain about each piece, and taps the keys at a steady pace.

import { Button } from "../../engine/api.ts";
import { keysFor } from "../../engine/bot/modern/keys.ts";
import type { Move } from "../../engine/bot/judge.ts";
import type { Controls, FullView } from "../../engine/view.ts";
import { applyInput, SIDES, TAP } from "../../replay/format/input.ts";
import { judgesFinesse } from "../../replay/tally/finesse.ts";
import { finesseTaps } from "../play/trainer.ts";
import type { Answer, Brain } from "./brain.ts";

/** What is left to do for one piece. */
interface PendingTaps {
  /** Null if the piece is only to be dropped. */
  readonly move: Move | null;
  /** The taps that come before the drop. */
  taps: Button[];
  /** The frame from which the wait for the next tap is measured. It may be a fraction. */
  tappedAt: number;
  /** A side that is tapped again is tapped on the next frame, so that the taps are one slide. */
  lastTap?: Button;
}

export class BotPlayer {
  /** Settles when the brain has answered. Null unless an answer is awaited. */
  answered: Promise<void> | null = null;
  private pending: PendingTaps | null = null;
  private lastMove: Move | null = null;
  /** The pieces that had locked when the one in play appeared. */
  private piece = 0;
  private dropAt: number;

  constructor(
    private readonly brain: Brain,
    private readonly game: FullView,
    private readonly controls: Controls,
    private readonly framesPerPiece: number,
  ) {
    this.dropAt = framesPerPiece;
  }

  /** Taps what is due on the coming frame, and asks about any new piece. It never waits. */
  act(): void {
    this.ask();
    if (!this.pending || this.game.ending !== null) return;
    this.steer(this.pending);
    this.ask();
    // By now it may be the next piece, which falls on this frame too.
    if (this.pending?.move && this.pending.taps.length > 0) {
      this.allowForGravity(this.pending, this.pending.move);
    }
  }

  /** Asks about the piece in play, unless that has been done. */
  ask(): void {
    const { brain, game } = this;
    if (game.pieces !== this.piece) this.takeNextPiece();
    if (this.pending || this.answered || game.ending !== null || brain.trouble !== null) return;
    const asked = game.clone();
    const answer = brain.suggest(asked, this.lastMove);
    this.lastMove = null;
    if (!(answer instanceof Promise)) return this.choose(answer, asked);
    this.answered = answer.then((moves) => {
      this.answered = null;
      this.choose(moves, asked);
    });
  }

  private takeNextPiece(): void {
    const { frame, pieces } = this.game;
    this.piece = pieces;
    this.lastMove = this.pending?.move ?? null;
    this.pending = null;
    // A piece that was on time passes on its fraction of a frame, so any pace can be kept.
    this.dropAt = (frame === Math.ceil(this.dropAt) ? this.dropAt : frame) + this.framesPerPiece;
  }

  private choose(moves: Answer, asked: FullView): void {
    const { game } = this;
    if (moves === null || game.pieces !== asked.pieces || game.ending !== null) return;
    for (const move of moves) {
      const taps = tapsFor(game, move);
      if (!taps) continue;
      const neater = judgesFinesse(game.rules) ? finesseTaps(game, move) : null;
      this.pending = { move, taps: neater ?? taps, tappedAt: game.frame };
      return;
    }
    // A brain is not told of gravity, so a move that the piece has since fallen past is no fault.
    if (!moves.some((move) => keysFor(asked, move))) this.brain.blame?.(moves);
    if (this.brain.trouble === null) this.pending = { move: null, taps: [], tappedAt: game.frame };
  }

  private steer(pending: PendingTaps): void {
    const { frame } = this.game;
    if (frame >= this.dropAt) return this.tap([...pending.taps.splice(0), Button.drop]);
    while (pending.taps.length > 0) {
      const tapAt = pending.tappedAt + (this.dropAt - pending.tappedAt) / (pending.taps.length + 1);
      const isSliding = pending.taps[0] === pending.lastTap && (pending.lastTap & SIDES) !== 0;
      if (isSliding ? frame <= pending.tappedAt : frame < tapAt) break;
      pending.tappedAt = pending.taps[0] & SIDES ? frame : tapAt;
      this.tap([pending.lastTap = pending.taps.shift()!]);
    }
  }

  /** Tries the frame on a copy. If it would put the move further off, the taps are all made now. */
  private allowForGravity(pending: PendingTaps, move: Move): void {
    const { game } = this;
    const later = game.clone();
    later.advanceTo(game.frame + 1);
    const isInPlay = later.pieces === game.pieces && later.ending === null;
    if (isInPlay && later.latestPiece.room === game.latestPiece.room) return;
    const taps = isInPlay ? tapsFor(later, move) : null;
    // A way round could use up the moves that a landed piece is allowed.
    if (taps && taps.length <= pending.taps.length) pending.taps = taps;
    else this.tap(pending.taps.splice(0));
  }

  private tap(buttons: readonly Button[]): void {
    for (const button of buttons) applyInput(this.controls, button | TAP);
  }
}

function tapsFor(game: FullView, move: Move): Button[] | null {
  return keysFor(game, move)?.slice(0, -1) ?? null;
}
