// The fast way to read a timed line: straight from the bytes, if it is spelt as a recorder spells
// it. Anything else is declined and left to `parseStatement`, which alone words the errors.

import { Button } from "../../engine/api.ts";
import { BUTTON_NAMES, PRESS, RELEASE, TAP } from "../input.ts";
import { MAX_FRAME, MAX_INPUTS_PER_FRAME } from "../limits.ts";
import type { Statement } from "./statement.ts";

const LF = 10, CR = 13, SPACE = 32, ZERO = 48;
const DECLINED = -1;
/** Nine digits always fit in 32 bits. */
const MAX_DIGITS = 9;
/** How far past a line's end the scanner may look. */
const LOOKAHEAD = 8;

/** Up to four characters as one number, as a little-endian load gives them. */
function packed(text: string): number {
  return [...text.slice(0, 4)].reduceRight((word, mark) => word << 8 | mark.charCodeAt(0), 0);
}

/** The first two letters tell the buttons apart, and this keeps all eight in separate slots. */
function slotOf(word: number): number {
  return (word ^ word >> 8) & 31;
}

// Tables in place of branches: which button comes next is a guess that a processor gets wrong.
const SLOT_SIZE = 8, BUTTON = 0, LENGTH = 1, MASK = 2, START = 3, LAST_LETTER = 4;
const SLOTS = new Int32Array(32 * SLOT_SIZE).fill(-1);
for (const name of BUTTON_NAMES) {
  const start = packed(name), mask = packed("\xff".repeat(name.length));
  const slot = [Button[name], name.length, mask, start, name.charCodeAt(name.length - 1)];
  SLOTS.set(slot, slotOf(start) * SLOT_SIZE);
}

const ACTIONS = new Int32Array(256).fill(TAP);
ACTIONS["+".charCodeAt(0)] = PRESS;
ACTIONS["-".charCodeAt(0)] = RELEASE;

const HEX_DIGITS = new Int8Array(256).fill(-1);
for (let digit = 0; digit < 16; digit++) HEX_DIGITS[digit.toString(16).charCodeAt(0)] = digit;

const CHEC = packed("chec"), ECK_ = packed("eck ");

export class Scanner {
  declare private readonly bytes: Uint8Array;
  declare private readonly view: DataView;
  /** Lines that start before this end early enough that no read passes the last byte. */
  declare private readonly safeEnd: number;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.safeEnd = bytes.lastIndexOf(LF, Math.max(0, bytes.length - 1 - LOOKAHEAD));
  }

  /** Reads the line at `start`, and returns where the next begins, or a negative number. */
  scan(start: number, into: Statement): number {
    if (start >= this.safeEnd) return DECLINED;
    this.position = start;
    const frame = this.number();
    if (frame < 0 || frame > MAX_FRAME) return DECLINED;
    into.frame = frame;
    const isCheck = this.view.getInt32(this.position, true) === CHEC;
    const end = isCheck ? this.check(into) : this.inputs(into);
    if (end < 0) return DECLINED;
    if (this.bytes[end] === LF) return end + 1;
    return this.bytes[end] === CR && this.bytes[end + 1] === LF ? end + 2 : DECLINED;
  }

  /** Digits and one space. After a refusal the position stays, so later calls refuse too. */
  private number(): number {
    const bytes = this.bytes, start = this.position;
    let at = start, value = 0, digit = bytes[at] - ZERO;
    while (digit >>> 0 <= 9) {
      value = (Math.imul(value, 10) + digit) | 0;
      digit = bytes[++at] - ZERO;
    }
    if (digit !== SPACE - ZERO || at === start || at - start > MAX_DIGITS) return DECLINED;
    this.position = at + 1;
    return value;
  }

  private inputs(into: Statement): number {
    const bytes = this.bytes;
    let at = this.position, count = 0;
    do {
      const action = ACTIONS[bytes[at]];
      if (action !== TAP) at++;
      const word = this.view.getInt32(at, true), slot = slotOf(word) * SLOT_SIZE;
      if ((word & SLOTS[slot + MASK]) !== SLOTS[slot + START]) return DECLINED;
      at += SLOTS[slot + LENGTH];
      if (bytes[at - 1] !== SLOTS[slot + LAST_LETTER]) return DECLINED;
      if (count === MAX_INPUTS_PER_FRAME) return DECLINED;
      into.inputs[count++] = SLOTS[slot + BUTTON] | action;
    } while (bytes[at++] === SPACE);
    into.kind = "inputs";
    into.count = count;
    return at - 1;
  }

  private check(into: Statement): number {
    if (this.view.getInt32(this.position + 2, true) !== ECK_) return DECLINED;
    this.position += "check ".length;
    const check = into.check;
    check.pieces = this.number();
    check.score = this.number();
    check.level = this.number();
    check.lines = this.number();
    if (check.lines < 0) return DECLINED;

    const start = this.position;
    let hash = 0, digits = 0;
    for (let at = start; at < start + 8; at++) {
      const digit = HEX_DIGITS[this.bytes[at]];
      digits |= digit;
      hash = hash << 4 | digit;
    }
    check.well = hash;
    into.kind = "check";
    return digits < 0 ? DECLINED : start + 8;
  }
}
