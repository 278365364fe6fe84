import { ReplayFault } from "../fault.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../limits.ts";
import { toUtf8 } from "./encoding.ts";
import { type Header, readHeader } from "./header.ts";
import { Lines, wordsOf } from "./lines.ts";
import { AFTER_END, Order } from "./order.ts";
import { Scanner } from "./scanner.ts";
import { parseStatement, Statement } from "./statement.ts";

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
  readonly order: Order = new Order();
  /** What was read last. */
  readonly statement: Statement = new Statement();
  tornLine: TornLine | null = null;
  declare private readonly scanner: Scanner;

  constructor(bytes: Uint8Array) {
    if (bytes.length > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
    this.lines = new Lines(toUtf8(bytes));
    this.scanner = new Scanner(this.lines, this.order);
    this.header = readHeader(this.lines);
  }

  /**
   * Reads one or more timed lines into `statement`: some inputs, and then perhaps one claim.
   * Returns false when there is none. It throws only when the very next line is at fault.
   */
  nextLines(): boolean {
    return (!this.order.ended && this.scanner.scan(this.statement)) || this.nextLine();
  }

  /** Reads exactly one timed line. This is many times slower. */
  nextLine(): boolean {
    const text = this.lines.next();
    if (text === null) return false;
    if (this.lines.torn) {
      if (!this.parseTorn(text)) return false;
    } else if (this.order.ended) throw this.lines.fault(AFTER_END);
    else parseStatement(text, this.lines, this.statement);
    const disorder = this.order.admit(this.statement);
    if (disorder !== null) throw this.lines.fault(disorder);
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
}
