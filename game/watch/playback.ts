import type { FullView } from "../../engine/view.ts";
import { BUTTON_BITS, type InputLog, PRESS } from "../../replay/format/input.ts";
import type { TalliedGame, Tally } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/verify.ts";
import { type PieceFacts, Walk } from "../review/pieces.ts";

/** A seek replays at most this many frames, which takes microseconds. */
const SNAPSHOT_SPACING = 600;

/** How long a pressed button is shown as down, so that a tap can be seen. */
const TAP_GLOW_FRAMES = 5;

interface Snapshot {
  readonly tallied: TalliedGame;
  readonly nextInput: number;
}

/** A replay that can be moved to any frame, in either direction. */
export class Playback {
  /** The frames that the replay has. */
  readonly length: number;
  readonly pieces: readonly PieceFacts[];
  /** The tally at its end. */
  readonly lastTally: Tally;
  private tallied: TalliedGame;
  private nextInput = 0;
  private readonly snapshots: Snapshot[] = [];

  constructor(readonly timeline: Timeline) {
    this.length = timeline.verdict.frames;
    const walk = new Walk(timeline);
    for (let frame = 0; frame <= this.length; frame += SNAPSHOT_SPACING) {
      const { tallied, nextInput } = walk.to(frame);
      this.snapshots.push({ tallied: tallied.clone(), nextInput });
    }
    this.pieces = walk.to().pieces;
    this.lastTally = walk.tallied.tally;
    this.tallied = this.snapshots[0].tallied.clone();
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

  /** A copy of the game as the piece in play appeared, before any input that shared its frame. */
  gameAtSpawn(): FullView {
    const { timeline: { log }, game: { pieces } } = this;
    const lastSettled = this.pieces[pieces - 1]?.frame ?? 0;
    const snapshot = this.snapshots[Math.floor(lastSettled / SNAPSHOT_SPACING)];
    const game = snapshot.tallied.game.clone();
    let next = log.feed(game, snapshot.nextInput, lastSettled);
    while (game.pieces < pieces || game.piece === null) next = log.step(game, next, game.frame);
    return game;
  }

  /** Moves to the state in which `frame` frames have run. */
  seek(frame: number): void {
    const target = Math.max(0, Math.min(this.length, Math.floor(frame)));
    const snapshot = this.snapshots[Math.floor(target / SNAPSHOT_SPACING)];
    if (target < this.frame || snapshot.tallied.game.frame > this.frame) {
      this.tallied = snapshot.tallied.clone();
      this.nextInput = snapshot.nextInput;
    }
    this.nextInput = this.timeline.log.feed(this.tallied, this.nextInput, target);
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
