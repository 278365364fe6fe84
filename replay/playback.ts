import type { Controller } from "../engine/controller.ts";
import { startGame } from "../engine/start.ts";
import { BUTTON_BITS, feed, PRESS } from "./input.ts";
import { EMPTY_TALLY, type Tally, tallyAfter } from "./tally.ts";
import type { Timeline } from "./timeline.ts";

/** A seek replays at most this many frames, which takes microseconds. */
const SNAPSHOT_SPACING = 600;

/** How long a pressed button is shown as down, so that a tap can be seen. */
export const TAP_GLOW_FRAMES = 5;

interface Snapshot {
  readonly game: Controller;
  readonly tally: Tally;
  readonly nextInput: number;
}

/** A replay that can be moved to any frame, in either direction. */
export class Playback {
  game: Controller;
  tally: Tally = EMPTY_TALLY;
  /** The frames that the replay has. */
  readonly length: number;
  /** The frames run when each piece had settled, and when each section had ended. */
  readonly pieceFrames: readonly number[];
  readonly splits: readonly number[];
  private nextInput = 0;
  private readonly snapshots: Snapshot[] = [];

  constructor(readonly timeline: Timeline) {
    const pieceFrames: number[] = [];
    this.length = timeline.verdict.frames;
    this.game = startGame(timeline.header.rules);
    this.listen((frame) => pieceFrames.push(frame + 1));
    for (let frame = 0; frame <= this.length; frame += SNAPSHOT_SPACING) {
      this.runTo(frame);
      const { game, tally, nextInput } = this;
      this.snapshots.push({ game: game.clone(), tally, nextInput });
    }
    this.runTo(this.length);
    this.pieceFrames = pieceFrames;
    this.splits = this.tally.splits;
    this.restore(this.snapshots[0]);
  }

  get frame(): number {
    return this.game.frame;
  }

  get isAtEnd(): boolean {
    return this.frame >= this.length;
  }

  /** The buttons that are down or were just tapped, as bits. */
  get litButtons(): number {
    const { frames, inputs } = this.timeline;
    let lit = this.game.held;
    for (let i = this.nextInput - 1; i >= 0 && frames[i] >= this.frame - TAP_GLOW_FRAMES; i--) {
      if (inputs[i] & PRESS) lit |= inputs[i] & BUTTON_BITS;
    }
    return lit;
  }

  /** Moves to the state in which `frame` frames have run. */
  seek(frame: number): void {
    const target = Math.max(0, Math.min(this.length, Math.floor(frame)));
    const snapshot = this.snapshots[Math.floor(target / SNAPSHOT_SPACING)];
    if (target < this.frame || snapshot.game.frame > this.frame) this.restore(snapshot);
    this.runTo(target);
  }

  private runTo(frame: number): void {
    this.nextInput = feed(this.game, this.timeline, this.nextInput, frame);
  }

  private restore({ game, tally, nextInput }: Snapshot): void {
    this.game = game.clone();
    this.tally = tally;
    this.nextInput = nextInput;
    this.listen();
  }

  private listen(onPiece?: (frame: number) => void): void {
    this.game.onSettle = (placement) => {
      this.tally = tallyAfter(this.tally, placement, this.game);
      onPiece?.(placement.frame);
    };
  }
}
