// The fast way to read timed lines: straight from the bytes, for as long as they are in order and
// spelt as a recorder spells them. It stops before any other, and leaves that to `parseStatement`.

import { Button } from "../../engine/api.ts";
import { Check } from "../claims.ts";
import { BUTTON_NAMES, PRESS, RELEASE, TAP } from "../input.ts";
import { MAX_FRAME, MAX_INPUTS_PER_FRAME } from "../limits.ts";
import type { Lines } from "./lines.ts";
import type { Order } from "./order.ts";
import type { Passage } from "./passage.ts";

const LF = 10, CR = 13, SPACE = 32, ZERO = 48;
// An import is looked up at every use, and a local constant is not.
const LAST_FRAME = MAX_FRAME, MOST_INPUTS = MAX_INPUTS_PER_FRAME, NO_SIGN = TAP;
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
  declare private readonly lines: Lines;
  declare private readonly order: Order;
  declare private readonly view: DataView;
  /** Lines that start before this end early enough that no read passes the last byte. */
  declare private readonly safeEnd: number;
  /** Where `number` reads next. */
  private position = 0;

  constructor(lines: Lines, order: Order) {
    const { bytes } = this.lines = lines;
    this.order = order;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.safeEnd = bytes.lastIndexOf(LF, Math.max(0, bytes.length - 1 - LOOKAHEAD));
  }

  /**
   * Fills a passage with as many lines as it can, and returns whether it read any. It is one loop
   * on local variables, since a call for each line would take half as long again.
   */
  scan(into: Passage): boolean {
    const { lines, order, view, safeEnd } = this;
    const { bytes } = lines;
    const { items, frames, lineNumbers } = into;
    let { position, number } = lines, { place, inputsInFrame } = order, total = 0, checks = 0;

    scanning: while (position < safeEnd && total < MOST_INPUTS) {
      let at = position, frame = 0, digit = bytes[at] - ZERO;
      for (; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) {
        frame = (Math.imul(frame, 10) + digit) | 0;
      }
      if (digit !== SPACE - ZERO || at === position || at - position > MAX_DIGITS) break;
      if (frame > LAST_FRAME) break;

      if (view.getInt32(++at, true) === CHEC) {
        at = this.check(at, into.checks[checks] ??= new Check());
        if (at < 0 || 2 * frame + 1 < place) break;
        items[total] = ~checks++;
        frames[total] = frame;
        lineNumbers[total++] = ++number;
        place = 2 * frame + 1;
        position = at;
        continue;
      }

      if (2 * frame < place) break;
      const before = 2 * frame === place ? inputsInFrame : 0;
      let count = 0;
      do {
        const action = ACTIONS[bytes[at]];
        if (action !== NO_SIGN) at++;
        const word = view.getInt32(at, true), slot = slotOf(word) * SLOT_SIZE;
        if ((word & SLOTS[slot + MASK]) !== SLOTS[slot + START]) break scanning;
        at += SLOTS[slot + LENGTH];
        if (bytes[at - 1] !== SLOTS[slot + LAST_LETTER] || before + count === MOST_INPUTS) {
          break scanning;
        }
        items[total + count] = SLOTS[slot + BUTTON] | action;
        frames[total + count] = frame;
        lineNumbers[total + count++] = number + 1;
      } while (bytes[at++] === SPACE);
      if (bytes[at - 1] !== LF && (bytes[at - 1] !== CR || bytes[at++] !== LF)) break;

      place = 2 * frame;
      inputsInFrame = before + count;
      total += count;
      position = at;
      number++;
    }

    if (number === lines.number) return false;
    lines.moveTo(number, position);
    order.place = place;
    order.inputsInFrame = inputsInFrame;
    into.count = total;
    return true;
  }

  /** Reads a check from its keyword. Returns where the next line begins, or -1. */
  private check(keyword: number, check: Check): number {
    const { bytes } = this.lines;
    if (this.view.getInt32(keyword + 2, true) !== ECK_) return -1;
    this.position = keyword + "check ".length;
    check.pieces = this.number();
    check.score = this.number();
    check.level = this.number();
    check.lines = this.number();
    if (check.lines < 0) return -1;

    const end = this.position + 8;
    let hash = 0, digits = 0;
    for (let at = this.position; at < end; at++) {
      const digit = HEX_DIGITS[bytes[at]];
      digits |= digit;
      hash = hash << 4 | digit;
    }
    check.well = hash;
    if (digits < 0) return -1;
    return bytes[end] === LF ? end + 1 : bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : -1;
  }

  /** Digits and one space, or -1. After a refusal the position stays, so later calls refuse too. */
  private number(): number {
    const { bytes } = this.lines, start = this.position;
    let at = start, value = 0, digit = bytes[at] - ZERO;
    for (; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) value = (Math.imul(value, 10) + digit) | 0;
    if (digit !== SPACE - ZERO || at === start || at - start > MAX_DIGITS) return -1;
    this.position = at + 1;
    return value;
  }
}
