// A replay as one line to paste into a chat. docs/replay-format.md gives the layout.

import { modeId, MODES } from "../../engine/modes.ts";
import { decodeText, TextBuilder } from "../encoding.ts";
import { orError } from "../failure.ts";
import { MAX_KEPT_INPUTS, ReplayFault } from "../format/fault.ts";
import {
  BUTTON_BITS,
  buttonIndex,
  garbageInput,
  garbageRowsOf,
  type Input,
  PRESS,
  RELEASE,
  TAP,
} from "../format/input.ts";
import { marksOf, playerMark } from "../format/marks.ts";
import type { Timeline } from "../verify.ts";
import { clipped } from "../words.ts";
import { endClaims, headerText, inputsLine } from "../write/spelling.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { findPayloads, sealPayload } from "./envelope.ts";

const SHORTEST_INPUT_BITS = 7, BATCH_BITS = 6;
const CODE_TOO_LONG = "more than the limit of 2,000,000 inputs in a share code";

/** Far more than blocky lets anyone type. A file's may fill a line, and no chat would take that. */
const LONGEST_NAME_IN_A_CODE = 200;

/**
 * Only a verified replay has a code: leaving out the checks must not hide a false one. `name` stands
 * in place of its player's, and an empty one leaves that out.
 */
export function encodeShareCode(timeline: Timeline, name?: string): string {
  const { header: { rules, meta }, game, verdict, log: { frames, inputs } } = timeline;
  if (verdict.error) throw new ReplayFault(verdict.error.message, verdict.error.line);
  const writer = new BitWriter();
  const player = playerMark(clipped(name ?? meta.player ?? "", LONGEST_NAME_IN_A_CODE));
  const headerLines = headerText(rules.setup, { ...marksOf(meta), ...player });
  const actions = new ActionModel(headerLines);
  writer.text(headerLines);
  writer.number(inputs.length);
  inputs.forEach((input, index) => {
    writer.number(frames[index] - (frames[index - 1] ?? 0));
    actions.write(input, writer);
  });
  writer.number(game.frame - 1 - (frames.at(-1) ?? 0));
  writer.text(endClaims(game));

  return sealPayload(writer.toBytes());
}

/** The replay in the one code that a text holds. Throws a `ReplayFault` if there is none whole. */
export function decodeShareCode(text: string): string {
  const replays = new Set<string>();
  for (const payloads of findPayloads(text)) {
    const tries = payloads.map((payload) => orError(RangeError, () => unpack(payload)));
    const replay = tries.find((unpacked) => typeof unpacked === "string");
    if (replay !== undefined && replays.add(replay).size > 1) {
      throw new ReplayFault("this text holds the share codes of several games: give one at a time");
    }
  }
  const [replay] = replays;
  if (replay !== undefined) return replay;
  throw new ReplayFault(
    "the share code is damaged or cut short: copy all of it, or ask for the file if a chat cut it",
  );
}

/** Nothing repeats, so the text grows with the code. */
function unpack(payload: Uint8Array): string {
  const reader = new BitReader(payload);
  const headerLines = reader.text();
  const actions = new ActionModel(headerLines);
  const text = new TextBuilder();
  text.add(headerLines);
  let frame = 0;
  let line: Input[] = [];
  const closeLine = (): void => {
    if (line.length > 0) text.add(`${inputsLine(frame, line)}\n`);
    line = [];
  };
  const count = reader.number();
  reader.require(count * SHORTEST_INPUT_BITS);
  if (count > MAX_KEPT_INPUTS) throw new ReplayFault(CODE_TOO_LONG);
  for (let left = count; left > 0; left--) {
    const gap = reader.number();
    if (gap > 0) closeLine();
    frame += gap;
    line.push(actions.read(reader));
  }
  closeLine();
  text.add(`${frame + reader.number()} end ${reader.text()}\n`);
  return decodeText(text.bytes);
}

/**
 * Packs an input as three bits for the button and then `0` for the likely action (a press of a
 * free button, a release of a held one), `10` for a tap or `11` for the unlikely one. In a mode
 * that takes garbage a bit comes first, and a `1` there is followed by a batch's rows instead.
 */
class ActionModel {
  private held = 0;
  private readonly takesGarbage: boolean;

  constructor(headerLines: string) {
    this.takesGarbage = MODES.some((mode) =>
      mode.takesGarbage && headerLines.includes(`\nmode ${modeId(mode)}\n`)
    );
  }

  write(input: Input, writer: BitWriter): void {
    const rows = garbageRowsOf(input);
    if (this.takesGarbage) writer.bits(rows > 0 ? 1 : 0, 1);
    if (rows > 0) return writer.bits(rows - 1, BATCH_BITS);
    const action = input & TAP;
    writer.bits(buttonIndex(input), 3);
    if (action === this.likelyAction(input)) writer.bits(0, 1);
    else writer.bits(action === TAP ? 0b10 : 0b11, 2);
    this.note(input);
  }

  read(reader: BitReader): Input {
    if (this.takesGarbage && reader.bits(1) === 1) return garbageInput(reader.bits(BATCH_BITS) + 1);
    const button = 1 << reader.bits(3);
    const likely = this.likelyAction(button);
    const action = reader.bits(1) === 0 ? likely : reader.bits(1) === 0 ? TAP : likely ^ TAP;
    this.note(button | action);
    return button | action;
  }

  private likelyAction(input: Input): number {
    return this.held & input & BUTTON_BITS ? RELEASE : PRESS;
  }

  private note(input: Input): void {
    this.held = input & RELEASE ? this.held & ~input : this.held | input & BUTTON_BITS;
  }
}
