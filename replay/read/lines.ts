import { toUtf8 } from "../encoding.ts";
import { orError } from "../failure.ts";
import {
  LINE_TOO_LONG,
  MAX_LINE_BYTES,
  MAX_UNTIDY_LINES,
  ReplayFault,
  TOO_MANY_UNTIDY_LINES,
} from "../format/fault.ts";

const LF = 10, CR = 13;
const DECODER = new TextDecoder();

/** Blank lines, comments and the lines of a Markdown code fence. */
const SAYS_NOTHING = /^(#|```|~~~|$)/;

/** A cursor over the lines of UTF-8 text, which may end in LF, CRLF or CR. */
export class Lines {
  /** The current line's number, from 1, and the offset of its first byte. */
  number = 0;
  start = 0;
  /** The offset of the line after it. */
  position = 0;
  /** Whether the current line is the last and has no line end. */
  torn = false;
  /** How many lines have not been tidy timed ones. */
  untidy = 0;
  declare readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Moves to the next line that says something, and returns it trimmed; or null at the end. */
  next(): string | null {
    const bytes = this.bytes;
    while (this.position < bytes.length) {
      const start = this.position;
      const limit = Math.min(bytes.length, start + MAX_LINE_BYTES + 1);
      let end = start;
      while (end < limit && bytes[end] !== LF && bytes[end] !== CR) end++;
      this.torn = end === bytes.length;
      const isCrlf = end + 1 < bytes.length && bytes[end] === CR && bytes[end + 1] === LF;
      this.start = start;
      this.moveTo(this.number + 1, this.torn ? end : end + (isCrlf ? 2 : 1));
      if (end - start > MAX_LINE_BYTES) throw this.fault(LINE_TOO_LONG);
      if (end === start) continue;
      if (++this.untidy > MAX_UNTIDY_LINES) throw this.fault(TOO_MANY_UNTIDY_LINES);
      const text = DECODER.decode(bytes.subarray(start, end)).trim();
      if (!SAYS_NOTHING.test(text)) return text;
    }
    return null;
  }

  /** Goes to just after another line, which has this number. `start` is not kept up. */
  moveTo(number: number, position: number): void {
    this.number = number;
    this.position = position;
  }

  fault(message: string): ReplayFault {
    return new ReplayFault(message, this.number);
  }
}

/** The first line of a file that says anything, or nothing if there is none to be read. */
export function firstStatement(bytes: Uint8Array): string {
  const first = orError(ReplayFault, () => new Lines(toUtf8(bytes)).next());
  return typeof first === "string" ? first : "";
}

/** Words in lower case. `\s` takes in tabs and no-break spaces. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\s+/);
}
