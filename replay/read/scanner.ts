// The fast way to read timed lines: straight from the bytes, for as long as they are in order and
// spelt as a recorder spells them. It stops before any other, and leaves that to `parseStatement`.

import { Check } from "../format/claims.ts";
import {
  MAX_FRAME,
  MAX_INPUTS_PER_FRAME,
  MAX_LINE_BYTES,
  MAX_UNTIDY_LINES,
} from "../format/fault.ts";
import { INPUTS_BY_WORD } from "../format/input.ts";
import type { Lines } from "./lines.ts";
import type { Order, Statement } from "./statement.ts";

const LF = 10, CR = 13, SPACE = 32, HASH = 35, ZERO = 48;
// An import is looked up at every use, and a local constant is not.
const LAST_FRAME = MAX_FRAME, MOST_INPUTS = MAX_INPUTS_PER_FRAME;
/** Nine digits always fit in 32 bits. */
const MAX_DIGITS = 9;
/** How far past a line's end the scanner may look. */
const LOOKAHEAD = 8;

/** Up to four characters as one number, as a little-endian load gives them. */
function packed(text: string): number {
  return [...text.slice(0, 4)].reduceRight((word, mark) => word << 8 | mark.charCodeAt(0), 0);
}

/** The least odd factor with which every input has a slot of its own. */
const SPREAD = 79699;

/** One of 64 slots, by the first three characters. */
function slotOf(word: number): number {
  return Math.imul(word << 8, SPREAD) >>> 26;
}

// A table in place of branches: which input comes next is a guess that a processor gets wrong.
const SLOT_SIZE = 8, INPUT = 0, LENGTH = 1, HEAD_MASK = 2, HEAD = 3, TAIL_MASK = 4, TAIL = 5;
const SLOTS = new Int32Array(64 * SLOT_SIZE);
// With masks of 0, nothing matches a slot that no input takes.
for (let slot = 0; slot < SLOTS.length; slot += SLOT_SIZE) SLOTS[slot + HEAD] = 1;
for (const [word, input] of INPUTS_BY_WORD) {
  const mask = "\xff".repeat(word.length);
  const halves = [mask, word, mask.slice(4), word.slice(4)].map(packed);
  // A word of two letters is followed by whatever ends it.
  for (const end of " \r\n") {
    SLOTS.set([input, word.length, ...halves], slotOf(packed(word + end)) * SLOT_SIZE);
  }
}

/** The value of four packed decimal digits, or -1. */
function fourDigits(word: number): number {
  const digits = word ^ 0x30303030;
  if (((digits + 0x06060606 | digits) & 0xf0f0f0f0) !== 0) return -1;
  const pairs = Math.imul(digits, 10) + (digits >> 8) & 0x00ff00ff;
  return Math.imul(pairs & 0xff, 100) + (pairs >> 16);
}

const HEX_DIGITS = new Int8Array(256).fill(-1);
for (let digit = 0; digit < 16; digit++) HEX_DIGITS[digit.toString(16).charCodeAt(0)] = digit;

const CHEC = packed("chec"), ECK_ = packed("eck ");

/** A passage ends once it has a frame's worth of items, so it needs room for one more line. */
const CAPACITY = 2 * MAX_INPUTS_PER_FRAME;

/**
 * The inputs and checks of some timed lines, in order. A reader fills the same passage each time,
 * so reading allocates next to nothing.
 */
export class Passage {
  count = 0;
  /** One allocation for three arrays, since each takes as long as reading twenty lines. */
  private readonly memory = new Int32Array(3 * CAPACITY);
  /** An `Input`, which is positive, or `~n` for `checks[n]`. */
  readonly items: Int32Array = this.memory.subarray(0, CAPACITY);
  readonly frames: Int32Array = this.memory.subarray(CAPACITY, 2 * CAPACITY);
  readonly lineNumbers: Int32Array = this.memory.subarray(2 * CAPACITY);
  readonly checks: Check[] = [];

  /** Makes it one line that the plain parser has read. */
  setTo(statement: Exclude<Statement, { kind: "end" }>, lineNumber: number): void {
    if (statement.kind === "check") this.checks[0] = statement.check;
    const items = statement.kind === "check" ? [~0] : statement.inputs;
    this.count = items.length;
    this.items.set(items);
    this.frames.fill(statement.frame, 0, this.count);
    this.lineNumbers.fill(lineNumber, 0, this.count);
  }
}

export class Scanner {
  declare private readonly lines: Lines;
  declare private readonly order: Order;
  declare private readonly view: DataView;
  /** Lines that start before this end early enough that no read passes the last byte. */
  declare private readonly safeEnd: number;
  /** A check's four numbers. One loop reads them all, which is quicker than a call for each. */
  private readonly totals = [0, 0, 0, 0];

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
    let { position, number } = lines;
    let { place, inputsInFrame } = order;
    let total = 0;
    let checks = 0;

    scanning: while (position < safeEnd && total < MOST_INPUTS) {
      const four = fourDigits(view.getInt32(position, true));
      let at = four < 0 ? position : position + 4;
      let frame = four < 0 ? 0 : four;
      let digit = bytes[at] - ZERO;
      for (; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) {
        frame = (Math.imul(frame, 10) + digit) | 0;
      }
      if (at === position) {
        at = this.comment(position);
        if (at < 0) break;
        position = at;
        number++;
        continue;
      }
      if (digit !== SPACE - ZERO || at - position > MAX_DIGITS) break;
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
        const head = view.getInt32(at, true);
        const slot = slotOf(head) * SLOT_SIZE;
        const wrong = head & SLOTS[slot + HEAD_MASK] ^ SLOTS[slot + HEAD] |
          view.getInt32(at + 4, true) & SLOTS[slot + TAIL_MASK] ^ SLOTS[slot + TAIL];
        if (wrong !== 0 || before + count === MOST_INPUTS) break scanning;
        at += SLOTS[slot + LENGTH];
        items[total + count] = SLOTS[slot + INPUT];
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

  /** Passes a comment that is within the limits. Returns where the next line begins, or -1. */
  private comment(start: number): number {
    const { lines, lines: { bytes } } = this;
    if (bytes[start] !== HASH) return -1;
    let end = start;
    while (bytes[end] !== LF && bytes[end] !== CR) end++;
    if (end - start > MAX_LINE_BYTES || lines.untidy === MAX_UNTIDY_LINES) return -1;
    lines.untidy++;
    return bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : end + 1;
  }

  /** Reads a check from its keyword. Returns where the next line begins, or -1. */
  private check(keyword: number, check: Check): number {
    const { totals, lines: { bytes } } = this;
    if (this.view.getInt32(keyword + 2, true) !== ECK_) return -1;
    let at = keyword + "check ".length;
    for (let n = 0; n < 4; n++, at++) {
      const start = at;
      let value = 0;
      let digit = bytes[at] - ZERO;
      for (; digit >>> 0 <= 9; digit = bytes[++at] - ZERO) value = Math.imul(value, 10) + digit | 0;
      if (digit !== SPACE - ZERO || at === start || at - start > MAX_DIGITS) return -1;
      totals[n] = value;
    }
    check.pieces = totals[0];
    check.score = totals[1];
    check.level = totals[2];
    check.lines = totals[3];

    const end = at + 8;
    let hash = 0;
    let digits = 0;
    for (; at < end; at++) {
      const digit = HEX_DIGITS[bytes[at]];
      digits |= digit;
      hash = hash << 4 | digit;
    }
    check.well = hash;
    if (digits < 0) return -1;
    return bytes[end] === LF ? end + 1 : bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : -1;
  }
}
