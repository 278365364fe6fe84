import { ReplayFault } from "../fault.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_INPUTS_PER_FRAME } from "../limits.ts";
import { toUtf8 } from "./encoding.ts";
import { type Header, readHeader } from "./header.ts";
import { Lines, wordsOf } from "./lines.ts";
import { Scanner } from "./scanner.ts";
import { parseStatement, Statement, TOO_MANY_INPUTS } from "./statement.ts";

/** A last line without its newline, which does not count. */
export interface TornLine {
  readonly text: string;
  readonly number: number;
  /** What is wrong with it, if it is an `end` line. */
  readonly endFault: string | null;
}

/**
 * The one parser. It reads the header at once and the timed lines on demand, and throws a
 * `ReplayFault` at the first line that is malformed.
 */
export class Reader {
  readonly header: Header;
  declare readonly lines: Lines;
  /** The line that `next` last read. */
  readonly statement: Statement = new Statement();
  tornLine: TornLine | null = null;
  /** The frame of the last timed line, or -1 before the first. */
  lastFrame = -1;
  /** Whether the `end` line has been read. */
  ended = false;
  declare private readonly scanner: Scanner;
  private inputsInFrame = 0;
  private frameIsChecked = false;

  constructor(bytes: Uint8Array) {
    if (bytes.length > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
    this.lines = new Lines(toUtf8(bytes));
    this.scanner = new Scanner(this.lines.bytes);
    this.header = readHeader(this.lines);
  }

  /** Reads the next timed line into `statement`. Returns false when there is none. */
  next(): boolean {
    const after = this.scanner.scan(this.lines.position, this.statement);
    if (after >= 0) this.lines.pass(after);
    else if (!this.parseNext()) return false;
    this.checkOrder();
    return true;
  }

  private parseNext(): boolean {
    const text = this.lines.next();
    if (text === null) return false;
    if (this.lines.torn) return this.parseTorn(text);
    if (this.ended) throw this.afterEnd();
    parseStatement(text, this.lines, this.statement);
    return true;
  }

  /** A write that was cut short is dropped, unless it is a well-formed `end`. */
  private parseTorn(text: string): boolean {
    let endFault: string | null = null;
    if (wordsOf(text)[1] === "end") {
      try {
        parseStatement(text, this.lines, this.statement);
        return true;
      } catch (fault) {
        if (!(fault instanceof ReplayFault)) throw fault;
        endFault = fault.message;
      }
    }
    this.tornLine = { text, number: this.lines.number, endFault };
    return false;
  }

  private checkOrder(): void {
    const { kind, frame, count } = this.statement;
    if (this.ended) throw this.afterEnd();
    if (frame > this.lastFrame) {
      this.lastFrame = frame;
      this.inputsInFrame = 0;
      this.frameIsChecked = false;
    } else if (frame < this.lastFrame) throw this.backwards();

    if (kind === "inputs") {
      this.inputsInFrame += count;
      if (this.inputsInFrame > MAX_INPUTS_PER_FRAME) throw this.lines.fault(TOO_MANY_INPUTS);
      if (this.frameIsChecked) {
        throw this.lines.fault("a frame's inputs must come before its check");
      }
    } else if (kind === "check") this.frameIsChecked = true;
    else this.ended = true;
  }

  private afterEnd(): ReplayFault {
    return this.lines.fault("nothing may follow the end line");
  }

  private backwards(): ReplayFault {
    const order = `frame ${this.statement.frame} comes after frame ${this.lastFrame}`;
    return this.lines.fault(`${order}, but frame numbers may never decrease`);
  }
}
