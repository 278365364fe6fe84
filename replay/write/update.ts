// Rewrites a replay's claims to what the rules give. It edits UTF-8, so every other line stays.

import { startGame } from "../../engine/start.ts";
import type { FullGame } from "../../engine/view.ts";
import { bytesOf, decodeText, joinBytes, TextBuilder, toUtf8 } from "../encoding.ts";
import { orError } from "../failure.ts";
import { type Check, type Claims, compareClaims, isFalse } from "../format/claims.ts";
import { MAX_KEPT_PIECES, ReplayFault, TOO_LONG_TO_KEEP } from "../format/fault.ts";
import { applyInput, type Input, InputLog } from "../format/input.ts";
import { Lines } from "../read/lines.ts";
import { Reader, visitItems } from "../read/reader.ts";
import { parseStatement } from "../read/statement.ts";
import { endedBefore, type OnProgress, runReplay } from "../verify.ts";
import { counted, quote, said } from "../words.ts";
import { checkLine, claimKeysOf, endClaims, endLine } from "./spelling.ts";

export interface Update {
  readonly bytes: Uint8Array;
  /** What was changed, for a person to read. Empty if nothing was. */
  readonly changes: readonly string[];
}

/** Starts a line that came after the rules had ended the game. A later update brings it back. */
const LATE_MARK = "# late: ";
const LATE_MARK_BYTES = bytesOf(LATE_MARK);
const LATE_LINE = new RegExp(`^${LATE_MARK}(?=\\d)`, "gm");
const WHOLE_END_LINE = /^[^\S\r\n]*\d+[^\S\r\n]+end[^\S\r\n].*(\r\n|\r|\n|$)/im;

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function updateReplay(original: Uint8Array, onProgress?: OnProgress): Update {
  const utf8 = toUtf8(original);
  const newline = newlineOf(utf8);
  const restored = withLateLines(utf8);
  const holds = runReplay(restored, { log: new InputLog() }).verdict.status !== "mismatch";
  const source = endsInWholeInputs(restored) ? joinBytes([restored, bytesOf(newline)]) : restored;
  const { bytes, changes } = new Updater(source, newline, holds).run(onProgress);
  const isSame = restored === utf8 ? changes.length === 0 : decodeText(bytes) === decodeText(utf8);
  if (isSame) return { bytes: original, changes: [] };
  const restoration = restored === utf8 ? [] : ["tried again the lines that were marked late"];
  return { bytes, changes: [...restoration, ...changes] };
}

/** The replay as it was before an update ended it early. */
function withLateLines(utf8: Uint8Array): Uint8Array {
  const text = decodeText(utf8);
  if (text.search(LATE_LINE) < 0) return utf8;
  return bytesOf(text.replace(WHOLE_END_LINE, "").replace(LATE_LINE, ""));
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
  const { text } = reader.tornLine;
  const torn = orError(ReplayFault, () => parseStatement(text, new Lines(bytes)));
  return !(torn instanceof ReplayFault) && torn.kind === "inputs";
}

class Updater {
  private readonly reader: Reader;
  private readonly game: FullGame;
  private readonly updated = new TextBuilder();
  /** The source is copied or replaced up to here: the end of the last statement. */
  private done = 0;
  /** The check of the last frame on which a piece settled, until it is written or found. */
  private pendingCheck: { frame: number; text: string } | null = null;
  private settled = false;
  private readonly counts = { added: 0, corrected: 0, removed: 0, late: 0 };
  private endChange: string | null = null;
  /** The PIECES of every check in the source, and of the last one read. */
  private readonly checkedPieces = new Set<number>();
  private lastCheckedPieces = 0;
  /** Where the bytes that are to be copied next begin. */
  private copyFrom = 0;

  /** `holds` is whether every claim in the source is true. */
  constructor(
    private readonly source: Uint8Array,
    private readonly newline: string,
    private readonly holds: boolean,
  ) {
    visitItems(source, Infinity, (item) => {
      if (typeof item !== "number") this.checkedPieces.add(item.pieces);
    });
    this.reader = new Reader(source);
    this.game = startGame(this.reader.header.rules);
    this.game.onSettle = () => this.settled = true;
    this.keepUpTo(this.reader.lines.position);
  }

  run(onProgress?: OnProgress): Update {
    const { reader, game, source } = this;
    for (let line = reader.nextStatement(); line; line = reader.nextStatement()) {
      onProgress?.(this.done / source.length);
      // Inputs act before their frame runs; claims are about the state after it.
      this.runTo(line.frame + (line.kind === "inputs" ? 0 : 1));
      if (game.pieces > MAX_KEPT_PIECES) throw reader.lines.fault(TOO_LONG_TO_KEEP);
      if (endedBefore(line.frame, this.game)) this.markLate();
      else if (line.kind === "inputs") this.takeInputs(line.frame, line.inputs);
      else if (line.kind === "check") this.takeCheck(line.frame, line.check);
      else this.takeEnd(line.claims);
    }
    if (!reader.end && this.counts.late === 0) {
      this.runTo(Math.max(0, reader.order.frame) + 1);
      this.addEnd("added the end");
    }
    this.keepUpTo(reader.tornLine ? reader.lines.start : source.length);
    this.add("");
    return { bytes: this.updated.bytes, changes: this.describe() };
  }

  private takeInputs(frame: number, inputs: readonly Input[]): void {
    if (this.pendingCheck?.frame !== frame) this.writePendingCheck();
    this.keepUpTo(this.reader.lines.position);
    for (const input of inputs) applyInput(this.game, input);
    if (this.game.ending !== null) this.noteFrame();
  }

  private takeCheck(frame: number, check: Check): void {
    const isOnSettle = this.pendingCheck?.frame === frame;
    const isNextPiece = check.pieces === this.lastCheckedPieces + 1;
    this.lastCheckedPieces = check.pieces;
    if (isOnSettle) this.pendingCheck = null;
    this.writePendingCheck();
    // A piece's own check goes where the piece now settles. Any other was put on its frame.
    if (!this.holds && isNextPiece && !isOnSettle) {
      this.replaceLine("");
      this.counts.removed++;
    } else if (check.holdsFor(this.game)) this.keepUpTo(this.reader.lines.position);
    else {
      this.replaceLine(checkLine(this.game) + this.newline);
      this.counts.corrected++;
    }
  }

  private takeEnd(claims: Claims): void {
    const { game } = this;
    this.writePendingCheck();
    const corrections = compareClaims(claims, game).filter(isFalse)
      .map(({ key, claimed, simulated }) => `${key} ${claimed} -> ${simulated}`);
    const isWhole = claimKeysOf(game).every((key) => key in claims);
    if (corrections.length === 0 && isWhole) return this.keepUpTo(this.reader.lines.position);
    this.replaceLine(endLine(game) + this.newline);
    this.endChange = corrections.length > 0
      ? `corrected the end: ${corrections.join(", ")}`
      : `completed the end: ${endClaims(game)}`;
  }

  private markLate(): void {
    const { lines } = this.reader;
    if (this.counts.late++ === 0) this.addEnd(`ended the game on frame ${this.game.frame - 1}`);
    // Without its indent, so that the mark is followed by the frame.
    const indent = this.source.subarray(lines.start).findIndex((byte) => byte >= 48 && byte <= 57);
    this.keepUpTo(lines.start);
    this.add(LATE_MARK_BYTES);
    this.copyFrom += indent;
    this.keepUpTo(lines.position);
  }

  private addEnd(what: string): void {
    this.writePendingCheck();
    this.add(endLine(this.game) + this.newline);
    this.endChange = `${what}: ${endClaims(this.game)}`;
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
    this.writePendingCheck();
    if (this.holds && this.checkedPieces.has(this.game.pieces)) return;
    this.pendingCheck = { frame: this.game.frame - 1, text: checkLine(this.game) };
  }

  /** A new check goes straight after the last statement, above any comment on the next. */
  private writePendingCheck(): void {
    if (!this.pendingCheck) return;
    this.add(this.pendingCheck.text + this.newline);
    this.pendingCheck = null;
    this.counts.added++;
  }

  private add(text: string | Uint8Array): void {
    this.updated.add(this.source.subarray(this.copyFrom, this.done));
    this.updated.add(text);
    this.copyFrom = this.done;
  }

  private keepUpTo(offset: number): void {
    this.done = offset;
  }

  private replaceLine(text: string): void {
    this.keepUpTo(this.reader.lines.start);
    this.add(text);
    this.copyFrom = this.done = this.reader.lines.position;
  }

  private describe(): string[] {
    const { added, corrected, removed, late } = this.counts;
    const { tornLine } = this.reader;
    return said([
      added > 0 && `added ${counted(added, "check")}`,
      corrected > 0 && `corrected ${counted(corrected, "check")}`,
      removed > 0 && `removed ${counted(removed, "check")} whose piece settles elsewhere`,
      late > 0 &&
      `marked ${counted(late, "line")} as late: an update that reaches them restores them`,
      tornLine && `dropped the unfinished last line, ${quote(tornLine.text)}`,
      this.endChange,
    ]);
  }
}
