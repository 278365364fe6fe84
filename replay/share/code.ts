// A replay as one line to paste into a chat. docs/replay-format.md gives the layout.

import { checksum } from "../checksum.ts";
import { ReplayFault } from "../fault.ts";
import { BUTTON_BITS, buttonIndex, type Input, PRESS, RELEASE, TAP } from "../input.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../limits.ts";
import { marksOf } from "../marks.ts";
import { decodeText, joinBytes } from "../read/encoding.ts";
import type { Timeline } from "../timeline.ts";
import { endClaims, headerText, inputsLine } from "../write.ts";
import { BitReader, BitWriter } from "./bits.ts";

const CODE_VERSION = 1;
const CHECKSUM_BYTES = 4;

/** A code may come in backticks or quotes, in a code fence, or quoted with `>`. */
const CODE_START = /^[\s`'"<>\u200b\u2018-\u201e]*(?:(?<=```)\w*\s+)?blocky(\d+):/i;
/** What a chat may add when it wraps or quotes a line. None of it is in the alphabet. */
const CHAT_DEBRIS = /[\s`'"<>=\u00ad\u200b-\u200d\u2018-\u201e\u2060]/g;

export function isShareCode(text: string): boolean {
  return CODE_START.test(text);
}

/** The bytes as they are, or the replay that they hold if they are a share code. */
export function expandIfShareCode(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_FILE_BYTES || !isShareCode(decodeText(bytes.subarray(0, 64)))) {
    return bytes;
  }
  return new TextEncoder().encode(decodeShareCode(decodeText(bytes)));
}

/** Only a verified replay has a code: leaving out the checks must not hide a false one. */
export function encodeShareCode({ header, game, verdict, frames, inputs }: Timeline): string {
  if (verdict.error) throw new ReplayFault(verdict.error.message, verdict.error.line);
  const writer = new BitWriter(), actions = new ActionModel();
  writer.text(headerText(header.rules.setup, marksOf(header.meta)));
  writer.number(inputs.length);
  inputs.forEach((input, index) => {
    writer.number(frames[index] - (frames[index - 1] ?? 0));
    actions.write(input, writer);
  });
  writer.number(game.frame - 1 - (frames.at(-1) ?? 0));
  writer.text(endClaims(game));

  const payload = writer.toBytes(), sum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  sum.setInt32(0, checksum(payload));
  const binary = Array.from(
    joinBytes([payload, new Uint8Array(sum.buffer)]),
    (byte) => String.fromCharCode(byte),
  );
  return `blocky${CODE_VERSION}:${btoa(binary.join("")).replace(/=+$/, "")}`;
}

/** The text of the replay in a code. Throws a `ReplayFault` if the code is damaged. */
export function decodeShareCode(text: string): string {
  const start = CODE_START.exec(text);
  if (!start) throw new ReplayFault(`this is not a share code, which starts with "blocky1:"`);
  if (Number(start[1]) !== CODE_VERSION) {
    const message = `this release reads share codes of version ${CODE_VERSION} only`;
    throw new ReplayFault(message, undefined, "unsupported");
  }
  try {
    return unpack(new BitReader(checkedPayload(text.slice(start[0].length))));
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof DOMException)) throw error;
    throw new ReplayFault("the share code is damaged or cut short: copy all of it, inside quotes");
  }
}

function checkedPayload(base64: string): Uint8Array {
  const binary = atob(base64.replace(CHAT_DEBRIS, "")), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  const sum = new DataView(bytes.buffer).getInt32(bytes.length - CHECKSUM_BYTES);
  const payload = bytes.subarray(0, -CHECKSUM_BYTES);
  if (checksum(payload) !== sum) throw new RangeError("wrong checksum");
  return payload;
}

/** Every input costs at least seven bits and nothing repeats, so the text grows with the code. */
function unpack(reader: BitReader): string {
  const actions = new ActionModel();
  let text = reader.text(), frame = 0, line: Input[] = [];
  const moveOn = (gap: number, closesLine: boolean): void => {
    if (closesLine && line.length > 0) {
      text += `${inputsLine(frame, line)}\n`;
      line = [];
    }
    if (text.length + line.length * 3 > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
    frame += gap;
  };
  for (let left = reader.number(); left > 0; left--) {
    const gap = reader.number();
    moveOn(gap, gap > 0);
    line.push(actions.read(reader));
  }
  moveOn(reader.number(), true);
  return `${text}${frame} end ${reader.text()}\n`;
}

/**
 * Packs an input as three bits for the button and then `0` for the likely action (a press of a
 * free button, a release of a held one), `10` for a tap or `11` for the unlikely one.
 */
class ActionModel {
  private held = 0;

  write(input: Input, writer: BitWriter): void {
    const action = input & TAP;
    writer.bits(buttonIndex(input), 3);
    if (action === this.likelyAction(input)) writer.bits(0, 1);
    else writer.bits(action === TAP ? 0b10 : 0b11, 2);
    this.note(input);
  }

  read(reader: BitReader): Input {
    const button = 1 << reader.bits(3), likely = this.likelyAction(button);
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
