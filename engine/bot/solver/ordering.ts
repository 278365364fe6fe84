// Finds an order in which the queue and the hold can place the pieces of a cutting.

import { emptyField, type Field, lockInto, lowestOf, rowsBelow } from "../field.ts";
import { countBits } from "../bits.ts";
import type { Move } from "../judge.ts";
import { blockedRows, type Landing, moveOf } from "../modern/moves.ts";
import { LETTERS, type Tetromino } from "../modern/tetrominoes.ts";
import { MOST_CUT_ROWS } from "./cuts.ts";
import type { Cutter } from "./cutter.ts";
import type { Mover } from "./mover.ts";

export const MOST_ORDERED = 10;

/** What is to be ordered. */
export interface Cutting {
  readonly field: Field;
  /** It holds the cutting that it last found. */
  readonly cutter: Cutter;
  /** The first is in hold. */
  readonly queue: readonly Tetromino[];
  readonly mover: Mover;
}

/** It keeps its working values between calls. A set of a cutting's pieces is a word of bits. */
export class Ordering {
  private cutting!: Cutting;
  private readonly moves = new Array<Move>(MOST_ORDERED);
  /** The pieces of each letter, and those in each row. */
  private readonly byLetter = new Int32Array(LETTERS.length);
  private readonly byRow = new Int32Array(MOST_CUT_ROWS);
  /** The field after each move. */
  private readonly fields = Array.from({ length: MOST_ORDERED }, emptyField);
  /** For each set of pieces, the number of the last call in which it was left over in vain. */
  private readonly failedIn = new Float64Array(1 << MOST_ORDERED);
  private calls = 0;

  find(cutting: Cutting): Move[] | null {
    const { byLetter, byRow } = this;
    const { field, cutter, queue } = this.cutting = cutting;
    this.calls++;
    for (let letter = 0; letter < byLetter.length; letter++) byLetter[letter] = 0;
    for (let y = 0; y < byRow.length; y++) byRow[y] = 0;
    for (let at = 0; at < cutter.count; at++) {
      const { piece, rows } = cutter.cutAt(at);
      byLetter[piece.index] |= 1 << at;
      for (let y = 0; y < byRow.length; y++) byRow[y] |= (rows >> y & 1) << at;
    }
    const isFound = this.place(field, rowsBelow(cutter.count), 0, queue[0]);
    return isFound ? this.moves.slice(0, cutter.count) : null;
  }

  private place(field: Field, left: number, placed: number, spare: Tetromino): boolean {
    if (left === 0) return true;
    const { byLetter, failedIn, cutting: { cutter, queue, mover } } = this;
    // After the queue's end the spare can still be played, by holding whatever comes.
    const coming = placed + 1 < queue.length ? queue[placed + 1] : spare;
    const standing = this.rowsOf(left);
    const atHand = left & (byLetter[coming.index] | byLetter[spare.index]);
    for (let untried = atHand; untried !== 0; untried &= untried - 1) {
      const at = lowestOf(untried);
      const rest = left ^ 1 << at;
      const { piece, orientation, rows, skips } = cutter.cutAt(at);
      if (skips & standing || failedIn[rest] === this.calls) continue;
      const x = cutter.columnAt(at);
      const y = countBits(standing & rowsBelow(lowestOf(rows)));
      const outline = piece.outlines[orientation];
      const blocked = blockedRows(field, outline, x);
      const rests = ((blocked << 1 | 1) >> y & 1) === 1;
      if (!rests) continue;
      const drop: Landing = { orientation, x, y, spin: "none" };
      const isOpen = blocked >> y === 0;
      if (!isOpen && !mover.wayOut.exists(field, piece, drop)) continue;
      const after = this.fields[placed];
      lockInto(after, field, outline.cells, x, y);
      if (!this.place(after, rest, placed + 1, piece === coming ? spare : coming)) continue;
      // This may take a flood, so it waits until all else is in order.
      const move = isOpen ? moveOf(piece, drop) : mover.tuckTo(field, piece, drop);
      if (move === null) continue;
      this.moves[placed] = move;
      return true;
    }
    failedIn[left] = this.calls;
    return false;
  }

  /** A row stands until the last of its pieces has come. */
  private rowsOf(pieces: number): number {
    let rows = 0;
    for (let y = 0; y < MOST_CUT_ROWS; y++) if (this.byRow[y] & pieces) rows |= 1 << y;
    return rows;
  }
}
