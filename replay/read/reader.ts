import { toUtf8 } from "../encoding.ts";
import { orError } from "../failure.ts";
import type { Check } from "../format/claims.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, ReplayFault } from "../format/fault.ts";
import type { Input } from "../format/input.ts";
import { type Header, readHeader } from "./header.ts";
import { Lines, wordsOf } from "./lines.ts";
import { Passage, Scanner } from "./scanner.ts";
import { isGarbage, Order, parseStatement, type Statement } from "./statement.ts";

const AFTER_END = "nothing may follow the end line";

/** A last line without its newline, which does not count. */
interface TornLine {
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
  /** What `nextPassage` read last. */
  readonly passage: Passage = new Passage();
  /** The `end` line, once it has been read. */
  end: Statement & { kind: "end" } | null = null;
  tornLine: TornLine | null = null;
  declare private readonly scanner: Scanner;

  constructor(bytes: Uint8Array) {
    if (bytes.length > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
    this.lines = new Lines(toUtf8(bytes));
    this.scanner = new Scanner(this.lines, this.order);
    this.header = readHeader(this.lines);
  }

  /**
   * Reads one or more lines into `passage`. Returns false at the `end` line, or if there is none.
   * It throws only when the very next line is at fault, so faults come in the order of the file.
   */
  nextPassage(): boolean {
    if (this.end) return false;
    if (this.scanner.scan(this.passage)) return true;
    const statement = this.nextStatement();
    if (!statement || statement.kind === "end") return false;
    this.passage.setTo(statement, this.lines.number);
    return true;
  }

  /** Reads exactly one timed line, if there is one. This is many times slower. */
  nextStatement(): Statement | null {
    const { lines } = this;
    const text = lines.next();
    if (text === null) return null;
    if (this.end && !lines.torn) throw lines.fault(AFTER_END);
    const statement = lines.torn ? this.parseTorn(text) : parseStatement(text, lines);
    if (!statement) return null;
    const { mode } = this.header.rules;
    if (isGarbage(statement) && !mode.takesGarbage) {
      throw lines.fault(`${mode.name} takes no garbage`);
    }
    const disorder = this.end ? AFTER_END : this.order.admit(statement);
    if (disorder !== null) throw lines.fault(disorder);
    if (statement.kind === "end") this.end = statement;
    return statement;
  }

  /** Reads all that is left, for its faults alone. */
  skipRest(): void {
    while (this.nextPassage());
    this.nextStatement();
  }

  /** A write that was cut short is dropped, unless it is a well-formed `end`. */
  private parseTorn(text: string): Statement | null {
    const isEnd = wordsOf(text)[1] === "end";
    const end = isEnd ? orError(ReplayFault, () => parseStatement(text, this.lines)) : null;
    if (end && !(end instanceof ReplayFault)) return end;
    this.tornLine = { text, number: this.lines.number, endFault: end?.message ?? null };
    return null;
  }
}

/**
 * Tells `visit` of each input and check above a line, and returns the number of the last line read.
 * A check lasts only until the call returns.
 */
export function visitItems(
  bytes: Uint8Array,
  endLine: number,
  visit: (item: Input | Check, frame: number, line: number) => void,
): number {
  const reader = new Reader(bytes);
  const { passage } = reader;
  while (reader.lines.number < endLine && reader.nextPassage()) {
    for (let i = 0; i < passage.count && passage.lineNumbers[i] < endLine; i++) {
      const item = passage.items[i];
      visit(item > 0 ? item : passage.checks[~item], passage.frames[i], passage.lineNumbers[i]);
    }
  }
  return reader.lines.number;
}
