// Rewrites a replay's claims to what the rules give. It edits bytes, so all else stays as it was.

import type { Controller } from "../engine/controller.ts";
import { startGame } from "../engine/start.ts";
import { type Check, type Claims, compareClaims, isFalse } from "./claims.ts";
import { ReplayFault } from "./fault.ts";
import { applyInput, type Input } from "./input.ts";
import { encodeLike, joinBytes, toUtf8 } from "./read/encoding.ts";
import { Lines } from "./read/lines.ts";
import { Reader } from "./read/reader.ts";
import { parseStatement } from "./read/statement.ts";
import { counted, quote } from "./text.ts";
import { checkLine, endClaims, endLine } from "./write.ts";

export interface Update {
  readonly bytes: Uint8Array;
  /** What was changed, for a person to read. Empty if nothing was. */
  readonly changes: readonly string[];
}

const ENCODER = new TextEncoder();

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function updateReplay(original: Uint8Array): Update {
  const utf8 = toUtf8(original), newline = newlineOf(utf8);
  const source = endsInWholeInputs(utf8) ? joinBytes([utf8, ENCODER.encode(newline)]) : utf8;
  const { bytes, changes } = new Updater(source, newline).run();
  return { bytes: changes.length > 0 ? encodeLike(original, bytes) : original, changes };
}

function newlineOf(bytes: Uint8Array): string {
  const at = bytes.findIndex((byte) => byte === 10 || byte === 13);
  return bytes[at] !== 13 ? "\n" : bytes[at + 1] === 10 ? "\r\n" : "\r";
}

/** Whether the last line lacks only its newline to be an input line before any `end`. */
function endsInWholeInputs(bytes: Uint8Array): boolean {
  const reader = new Reader(bytes);
  reader.skipRest();
  if (!reader.tornLine || reader.end) return false;
  try {
    return parseStatement(reader.tornLine.text, new Lines(bytes)).kind === "inputs";
  } catch (fault) {
    if (fault instanceof ReplayFault) return false;
    throw fault;
  }
}

class Updater {
  private readonly reader: Reader;
  private readonly game: Controller;
  private readonly parts: Uint8Array[] = [];
  /** The source is copied or replaced up to here: the end of the last statement. */
  private done = 0;
  /** The check of the last frame on which a piece settled, until it is written or found. */
  private owedCheck: { frame: number; text: string } | null = null;
  private settled = false;
  private readonly counts = { added: 0, corrected: 0, removed: 0, late: 0 };
  private endChange: string | null = null;

  constructor(private readonly source: Uint8Array, private readonly newline: string) {
    this.reader = new Reader(source);
    this.game = startGame(this.reader.header.rules);
    this.game.onSettle = () => this.settled = true;
    this.copyTo(this.reader.lines.position);
  }

  run(): Update {
    const { reader, game } = this;
    for (let line = reader.nextStatement(); line; line = reader.nextStatement()) {
      if (line.kind === "inputs") this.takeInputs(line.frame, line.inputs);
      else if (line.kind === "check") this.takeCheck(line.frame, line.check);
      else this.takeEnd(line.frame, line.claims);
    }
    if (!reader.end) {
      this.runTo(Math.max(0, reader.order.frame) + 1);
      this.payCheck();
      this.add(endLine(game));
      this.endChange = `added the end: ${endClaims(game)}`;
    }
    this.copyTo(reader.tornLine ? reader.lines.start : this.source.length);
    return { bytes: joinBytes(this.parts), changes: this.describe() };
  }

  private takeInputs(frame: number, inputs: readonly Input[]): void {
    const { lines } = this.reader;
    this.runTo(frame);
    if (this.owedCheck?.frame !== frame) this.payCheck();
    if (this.isLate(frame)) {
      this.copyTo(lines.start);
      this.parts.push(ENCODER.encode("# "));
      this.counts.late++;
    }
    this.copyTo(lines.position);
    for (const input of inputs) applyInput(this.game, input);
    if (this.game.ending !== null) this.noteFrame();
  }

  private takeCheck(frame: number, check: Check): void {
    const { lines } = this.reader;
    this.runTo(frame + 1);
    if (this.owedCheck?.frame === frame) this.owedCheck = null;
    this.payCheck();
    if (this.isLate(frame)) {
      this.replaceLine(null);
      this.counts.removed++;
    } else if (check.holdsFor(this.game)) this.copyTo(lines.position);
    else {
      this.replaceLine(checkLine(this.game));
      this.counts.corrected++;
    }
  }

  private takeEnd(frame: number, claims: Claims): void {
    const { game } = this, { lines } = this.reader;
    this.runTo(frame + 1);
    this.payCheck();
    const corrections = compareClaims(claims, game).filter(isFalse)
      .map(({ key, claimed, simulated }) => `${key} ${claimed} -> ${simulated}`);
    if (this.isLate(frame)) corrections.unshift(`frame ${frame} -> ${game.frame - 1}`);
    const isWhole = endClaims(game).match(/\w+(?==)/g)!.every((key) => key in claims);
    if (corrections.length === 0 && isWhole) return this.copyTo(lines.position);
    this.replaceLine(endLine(game));
    this.endChange = corrections.length > 0
      ? `corrected the end: ${corrections.join(", ")}`
      : `completed the end: ${endClaims(game)}`;
  }

  private isLate(frame: number): boolean {
    return this.game.ending !== null && this.game.frame <= frame;
  }

  private runTo(frame: number): void {
    const game = this.game;
    while (game.frame < frame && game.ending === null) {
      game.advanceTo(game.frame + 1);
      this.noteFrame();
    }
  }

  private noteFrame(): void {
    if (!this.settled) return;
    this.settled = false;
    this.payCheck();
    this.owedCheck = { frame: this.game.frame - 1, text: checkLine(this.game) };
  }

  /** A new check goes straight after the last statement, above any comment on the next. */
  private payCheck(): void {
    if (!this.owedCheck) return;
    this.add(this.owedCheck.text);
    this.owedCheck = null;
    this.counts.added++;
  }

  private add(line: string): void {
    this.parts.push(ENCODER.encode(line + this.newline));
  }

  private copyTo(offset: number): void {
    this.parts.push(this.source.subarray(this.done, offset));
    this.done = offset;
  }

  private replaceLine(line: string | null): void {
    this.copyTo(this.reader.lines.start);
    if (line !== null) this.add(line);
    this.done = this.reader.lines.position;
  }

  private describe(): string[] {
    const { added, corrected, removed, late } = this.counts, { tornLine } = this.reader;
    return [
      added > 0 && `added ${counted(added, "check")}`,
      corrected > 0 && `corrected ${counted(corrected, "check")}`,
      removed > 0 && `removed ${counted(removed, "check")} from after the game's end`,
      late > 0 && `commented out ${counted(late, "input line")} from after the game's end`,
      tornLine && `dropped the unfinished last line, ${quote(tornLine.text)}`,
      this.endChange,
    ].filter((change) => typeof change === "string");
  }
}
