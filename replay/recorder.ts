import type { Button } from "../engine/api.ts";
import type { Controller } from "../engine/controller.ts";
import type { Rules } from "../engine/mode.ts";
import { startGame } from "../engine/start.ts";
import { applyInput, type Input, PRESS, RELEASE } from "./input.ts";
import { MAX_FRAME, MAX_INPUTS_PER_FRAME } from "./limits.ts";
import { EMPTY_TALLY, type Tally, tallyAfter } from "./tally.ts";
import { checkLine, endLine, inputsLine } from "./write.ts";

/**
 * Stands between a player and the engine, so that what is played is exactly what is written. It
 * hands `write` whole timed lines, each time that a piece settles and at the end.
 */
export class Recorder {
  readonly game: Controller;
  tally: Tally = EMPTY_TALLY;
  /** The inputs of the coming frame. */
  private inputs: Input[] = [];
  private unwritten = "";
  private settled = false;
  private finished = false;

  constructor(rules: Rules, private readonly write: (lines: string) => void) {
    this.game = startGame(rules);
    this.game.onSettle = (placement) => {
      this.settled = true;
      this.tally = tallyAfter(this.tally, placement, this.game);
    };
  }

  /** Whether no more frames can run: the game has ended, or reached the format's limit. */
  get isOver(): boolean {
    return this.finished || this.game.ending !== null || this.game.frame > MAX_FRAME;
  }

  press(button: Button): void {
    if (this.game.rules.mode.buttons.includes(button) && !(this.game.held & button)) {
      this.play(button | PRESS);
    }
  }

  release(button: Button): void {
    if (this.game.held & button) this.play(button | RELEASE);
  }

  advanceTo(frame: number): void {
    const game = this.game;
    while (game.frame + 1 <= frame && !this.isOver) {
      game.advanceTo(game.frame + 1);
      this.noteFrame();
    }
  }

  /** Writes the `end` line, after running the coming frame if it has inputs or is the first. */
  finish(): void {
    if (this.finished) return;
    if (this.inputs.length > 0 || this.game.frame === 0) this.advanceTo(this.game.frame + 1);
    this.finished = true;
    this.flush(endLine(this.game));
  }

  private play(input: Input): void {
    const { inputs, game } = this, last = inputs.length - 1;
    const completesTap = (input & RELEASE) !== 0 && inputs[last] === (input ^ RELEASE | PRESS);
    if (this.isOver || (!completesTap && inputs.length === MAX_INPUTS_PER_FRAME)) return;
    if (completesTap) inputs[last] |= RELEASE;
    else inputs.push(input);
    applyInput(game, input);
    // A press that ends the game also ends its frame.
    if (game.ending !== null) this.noteFrame();
  }

  private noteFrame(): void {
    if (this.inputs.length > 0) {
      this.unwritten += `${inputsLine(this.game.frame - 1, this.inputs)}\n`;
      this.inputs = [];
    }
    if (this.settled) this.flush(checkLine(this.game));
  }

  private flush(lastLine: string): void {
    this.write(`${this.unwritten}${lastLine}\n`);
    this.unwritten = "";
    this.settled = false;
  }
}
