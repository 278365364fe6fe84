// One round over a link: our frames go out, and theirs are run here on a copy of their game.

import { MAX_INPUTS_PER_FRAME } from "../../replay/format/fault.ts";
import {
  applyInput,
  garbageRowsOf,
  type Input,
  INPUTS_BY_WORD,
  inputWord,
} from "../../replay/format/input.ts";
import { LAG } from "../../replay/match/file.ts";
import { absenceFault, arrivalFault } from "../../replay/match/verify.ts";
import { quote } from "../../replay/words.ts";
import { endLine } from "../../replay/write/spelling.ts";
import { type FrameMessage, LinkFault, type PlayMessage } from "./messages.ts";
import type { Round, Side } from "./round.ts";

export class LinkedRound {
  readonly own: Side;
  readonly far: Side;
  private readonly told = { frames: 0, inputs: 0, end: false };
  private hasHeardEnd = false;

  constructor(readonly round: Round, seat: 0 | 1) {
    this.own = round.sides[seat];
    this.far = round.otherThan(this.own);
  }

  /** What our side has done since this was last asked. */
  *news(): Generator<PlayMessage> {
    const { told, own: { game, isOver, recorder: { log } } } = this;
    while (told.frames < game.frame) {
      const frame = told.frames++;
      const inputs: Input[] = [];
      while (log.frames[told.inputs] === frame) inputs.push(log.inputs[told.inputs++]);
      const garbage = inputs.map(garbageRowsOf).filter((rows) => rows > 0);
      yield { type: "frame", frame, garbage, buttons: inputs.slice(garbage.length).map(inputWord) };
    }
    if (isOver && !told.end) {
      told.end = true;
      yield { type: "end", line: endLine(game) };
    }
  }

  /** Runs their next frame. Throws a `LinkFault` if no honest game could have had it. */
  runFarFrame({ frame, garbage, buttons }: FrameMessage): void {
    const { far, far: { recorder } } = this;
    this.checkTurn(frame);
    this.checkGarbage(frame, garbage);
    if (garbage.length + buttons.length > MAX_INPUTS_PER_FRAME) {
      throw new LinkFault(`their frame ${frame} had more than ${MAX_INPUTS_PER_FRAME} inputs`);
    }
    const inputs = buttons.map(inputOf);
    const firstButton = recorder.log.inputs.length + garbage.length;

    for (const rows of garbage) recorder.receive(rows);
    far.arrived += garbage.length;
    for (const input of inputs) applyInput(recorder, input);
    recorder.advanceTo(frame + 1);
    // A top-out stands whether or not they own up to it.
    if (recorder.isOver) recorder.finish();

    // A recorder leaves out what cannot happen, such as the release of a button that is up.
    if (String(recorder.log.inputs.slice(firstButton)) !== String(inputs)) {
      throw new LinkFault(`their frame ${frame} had inputs that no game records`);
    }
  }

  /** Ends their replay, if the copy has come to the same end. */
  endFar(line: string): void {
    const { game, recorder } = this.far;
    if (this.hasHeardEnd || game.frame === 0) throw new LinkFault("their end came out of turn");
    if (line !== endLine(game)) throw new LinkFault("their inputs do not lead to their result");
    this.hasHeardEnd = true;
    recorder.finish();
  }

  /** Whether their game has frames to run before it has passed ours, or ended. */
  get isFarBehind(): boolean {
    const { far, own } = this;
    return !far.isOver && (own.isOver || far.game.frame <= own.game.frame);
  }

  private checkTurn(frame: number): void {
    const { far, told } = this;
    if (far.recorder.isOver) throw new LinkFault("they played on after their game had ended");
    if (frame !== far.game.frame) {
      throw new LinkFault(`they sent frame ${frame} in place of frame ${far.game.frame}`);
    }
    // Our end does not lift the bound: before hearing it they keep to it, and after that they stop.
    if (frame < told.frames + LAG) return;
    if (told.end) throw new LinkFault("they played on after they had won");
    throw new LinkFault(`they ran more than ${LAG} frames ahead`);
  }

  private checkGarbage(frame: number, garbage: readonly number[]): void {
    const due = this.own.sent.slice(this.far.arrived);
    const fault = garbage.map((rows, at) => arrivalFault({ frame, rows }, due[at], LAG))
      .find((cause) => cause !== null) ?? absenceFault(due[garbage.length], frame, LAG);
    if (fault) throw new LinkFault(`on their frame ${frame}, ${fault}`);
  }
}

function inputOf(word: string): Input {
  const input = INPUTS_BY_WORD.get(word);
  if (input === undefined) throw new LinkFault(`they sent the unknown input ${quote(word)}`);
  return input;
}
