import type { FullView, Placement } from "../../engine/view.ts";
import { BUTTON_BITS, type InputLog, PRESS } from "../../replay/format/input.ts";
import { TalliedGame, type Tally } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/verify.ts";
import { isCovered } from "../scene/cells.ts";

/** A seek replays at most this many frames, which takes microseconds. */
const SNAPSHOT_SPACING = 600;

/** How long a pressed button is shown as down, so that a tap can be seen. */
const TAP_GLOW_FRAMES = 5;

interface Snapshot {
  readonly tallied: TalliedGame;
  readonly nextInput: number;
}

/** A piece that is worth a second look, and the frames run just before it locked. */
interface Mistake {
  readonly frame: number;
  readonly kind: "hole" | "finesse";
}

/** A replay that can be moved to any frame, in either direction. */
export class Playback {
  /** The frames that the replay has. */
  readonly length: number;
  /** The frames run when each piece had settled, and when each section had ended. */
  readonly pieceFrames: number[] = [];
  readonly splits: readonly number[];
  readonly mistakes: Mistake[] = [];
  private tallied: TalliedGame;
  private nextInput = 0;
  private readonly snapshots: Snapshot[] = [];

  constructor(readonly timeline: Timeline) {
    this.length = timeline.verdict.frames;
    this.tallied = TalliedGame.start(timeline.header);
    this.tallied.onPlacement = (placement) => this.note(placement);
    for (let frame = 0; frame <= this.length; frame += SNAPSHOT_SPACING) {
      this.runTo(frame);
      this.snapshots.push({ tallied: this.tallied.clone(), nextInput: this.nextInput });
    }
    this.runTo(this.length);
    this.splits = this.tally.splits;
    this.restore(this.snapshots[0]);
  }

  get game(): FullView {
    return this.tallied.game;
  }

  get tally(): Tally {
    return this.tallied.tally;
  }

  get frame(): number {
    return this.game.frame;
  }

  get isAtEnd(): boolean {
    return this.frame >= this.length;
  }

  get litButtons(): number {
    return litButtons(this.game, this.timeline.log, this.nextInput);
  }

  /** Moves to the state in which `frame` frames have run. */
  seek(frame: number): void {
    const target = Math.max(0, Math.min(this.length, Math.floor(frame)));
    const snapshot = this.snapshots[Math.floor(target / SNAPSHOT_SPACING)];
    if (target < this.frame || snapshot.tallied.game.frame > this.frame) this.restore(snapshot);
    this.runTo(target);
  }

  private note(placement: Placement): void {
    const { frame } = placement;
    this.pieceFrames.push(frame + 1);
    if (madeHole(placement, this.game)) this.mistakes.push({ frame, kind: "hole" });
    else if (this.tally.finesse?.lastFault === placement) {
      this.mistakes.push({ frame, kind: "finesse" });
    }
  }

  private runTo(frame: number): void {
    this.nextInput = this.timeline.log.feed(this.tallied, this.nextInput, frame);
  }

  private restore({ tallied, nextInput }: Snapshot): void {
    this.tallied = tallied.clone();
    this.nextInput = nextInput;
  }
}

/** The buttons that are down or were just tapped, as bits, once this many inputs have been played. */
export function litButtons(game: FullView, { frames, inputs }: InputLog, count: number): number {
  let lit = game.held;
  for (let i = count - 1; i >= 0 && frames[i] >= game.frame - TAP_GLOW_FRAMES; i--) {
    if (inputs[i] & PRESS) lit |= inputs[i] & BUTTON_BITS;
  }
  return lit;
}

/** Whether a piece that has just settled covers an empty cell that nothing covered before. */
function madeHole({ piece, cleared }: Placement, game: FullView): boolean {
  const rowNow = (y: number): number =>
    game.openRows.length > 0 ? y : y - cleared.filter((row) => row < y).length;
  return piece.cells.some(([x, y]) =>
    !cleared.includes(y) && !cleared.includes(y - 1) && !game.isFilled(x, rowNow(y) - 1) &&
    !isCovered(game, x, rowNow(y), game.pieces)
  );
}
