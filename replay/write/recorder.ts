import type { Button } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import type { FullView, Placement } from "../../engine/view.ts";
import { MAX_FRAME, MAX_INPUTS_PER_FRAME, ReplayFault } from "../format/fault.ts";
import { applyInput, garbageInput, type Input, InputLog, PRESS, RELEASE } from "../format/input.ts";
import type { Header, Meta } from "../read/header.ts";
import { TalliedGame, type Tally } from "../tally/tally.ts";
import { type Timeline, verdictOf } from "../verify.ts";
import { checkLine, endLine, headerText, inputsLine } from "./spelling.ts";

/** A place to go back to: the state after a frame on which a piece settled. */
interface Checkpoint {
  readonly tallied: TalliedGame;
  readonly inputs: number;
  readonly characters: number;
}

/** Going back replays at most this much from a checkpoint. */
const CHECKPOINT_PIECES = 16, CHECKPOINT_FRAMES = 1200;

/** Stands between a player and the engine, so that what is played is exactly what is written. */
export class Recorder {
  readonly log: InputLog = new InputLog();
  /** The timed lines, whole. They grow each time that a piece settles, and at the end. */
  lines = "";
  /** Whether the `end` line has been written. */
  isFinished = false;
  onPlacement: ((placement: Placement) => void) | null = null;
  /** Told when `lines` have grown, and when an undo has cut them. */
  onLines: (() => void) | null = null;
  private tallied: TalliedGame;
  private readonly checkpoints: Checkpoint[];
  /** The frames run when each piece had settled. */
  private settleFrames: number[] = [];
  /** The inputs of the coming frame. */
  private inputs: Input[] = [];
  private unwritten = "";
  private settled = false;
  private isRewinding = false;

  /** `meta` may be changed as the game goes on. */
  constructor(private readonly rules: Rules, public meta: Meta = {}) {
    this.checkpoints = [{ tallied: TalliedGame.start({ rules, meta }), inputs: 0, characters: 0 }];
    this.tallied = this.resume(this.checkpoints[0]);
  }

  /** After an undo this is another object. */
  get game(): FullView {
    return this.tallied.game;
  }

  get tally(): Tally {
    return this.tallied.tally;
  }

  /** Whether no more frames can run: the game has ended, or reached the format's limit. */
  get isOver(): boolean {
    return this.isFinished || this.game.ending !== null || this.game.frame > MAX_FRAME;
  }

  press(button: Button): void {
    if (this.game.rules.mode.buttons.includes(button) && !(this.game.held & button)) {
      this.play(button | PRESS);
    }
  }

  release(button: Button): void {
    if (this.game.held & button) this.play(button | RELEASE);
  }

  /** Call this before any button of the coming frame. */
  receive(rows: number): void {
    this.play(garbageInput(rows));
  }

  advanceTo(frame: number): void {
    const { game } = this;
    while (game.frame + 1 <= frame && !this.isOver) {
      this.tallied.advanceTo(game.frame + 1);
      this.noteFrame();
    }
  }

  /** Writes the `end` line, after running the coming frame if it has inputs or is the first. */
  finish(): void {
    if (this.isFinished) return;
    if (this.inputs.length > 0 || this.game.frame === 0) this.advanceTo(this.game.frame + 1);
    this.isFinished = true;
    this.flush(endLine(this.game));
  }

  get header(): Header {
    return { rules: this.rules, meta: this.meta };
  }

  /** The whole replay so far, with the frames that have run since a piece last settled. */
  get text(): string {
    return headerText(this.rules.setup, this.meta) + this.lines + this.unwritten;
  }

  /** Of a recording that has been finished. What was played is what was written, so it verifies. */
  get timeline(): Timeline {
    const { header, game, log } = this;
    const verdict = verdictOf("verified", header, game, true);
    return { header, game, log, verdict, comparisons: [] };
  }

  get canUndo(): boolean {
    return this.settleFrames.length > 0 || this.log.inputs.length > 0;
  }

  /** Takes back the last piece that settled and all that came after it, even an end. */
  undo(): void {
    const { checkpoints, log } = this;
    const frame = this.settleFrames.at(-2) ?? 0;
    while (checkpoints.at(-1)!.tallied.game.frame > frame) checkpoints.pop();
    const checkpoint = checkpoints.at(-1)!;
    this.tallied = this.resume(checkpoint);
    this.settleFrames.length =
      this.settleFrames.findLastIndex((settled) => settled <= this.game.frame) + 1;
    this.lines = this.lines.slice(0, checkpoint.characters);
    this.inputs = [];
    this.unwritten = "";
    this.isFinished = this.settled = false;

    // The lines up to there are not new to whoever listens.
    this.isRewinding = true;
    log.cut(checkpoint.inputs).feed(this, 0, frame);
    this.isRewinding = false;
    this.onLines?.();
  }

  private resume(checkpoint: Checkpoint): TalliedGame {
    const tallied = checkpoint.tallied.clone();
    tallied.onPlacement = (placement) => {
      this.settled = true;
      this.onPlacement?.(placement);
    };
    return tallied;
  }

  private play(input: Input): void {
    const { inputs } = this;
    const last = inputs.length - 1;
    const completesTap = (input & RELEASE) !== 0 && inputs[last] === (input ^ RELEASE | PRESS);
    if (this.isOver || (!completesTap && inputs.length === MAX_INPUTS_PER_FRAME)) return;
    if (completesTap) inputs[last] |= RELEASE;
    else inputs.push(input);
    applyInput(this.tallied, input);
    // A press that ends the game also ends its frame.
    if (this.game.ending !== null) this.noteFrame();
  }

  private noteFrame(): void {
    const { game, inputs } = this;
    if (inputs.length > 0) {
      for (const input of inputs) this.log.add(game.frame - 1, input);
      this.unwritten += `${inputsLine(game.frame - 1, inputs)}\n`;
      this.inputs = [];
    }
    if (!this.settled) return;
    this.flush(checkLine(game));
    this.settleFrames.push(game.frame);
    const last = this.checkpoints.at(-1)!.tallied.game;
    const isDue = game.pieces - last.pieces >= CHECKPOINT_PIECES ||
      game.frame - last.frame >= CHECKPOINT_FRAMES;
    if (!isDue) return;
    this.checkpoints.push({
      tallied: this.tallied.clone(),
      inputs: this.log.inputs.length,
      characters: this.lines.length,
    });
  }

  private flush(lastLine: string): void {
    this.lines += `${this.unwritten}${lastLine}\n`;
    if (!this.isRewinding) this.onLines?.();
    this.unwritten = "";
    this.settled = false;
  }
}

/**
 * A game as a recorder would have written it, closed where it stops. Throws a `ReplayFault` for a
 * mismatch, since writing the claims afresh would put a false one right.
 */
export function recordAgain({ header, log, verdict }: Timeline): Recorder {
  const { status, error, frames } = verdict;
  if (status === "mismatch") throw new ReplayFault(error!.message, error!.line);
  const recorder = new Recorder(header.rules, header.meta);
  log.feed(recorder, 0, frames);
  recorder.finish();
  return recorder;
}
