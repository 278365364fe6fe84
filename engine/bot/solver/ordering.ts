// Finds an order in which the queue and the hold can place the pieces of a cutting.

import { emptyField, type Field, lockInto, lowestOf, rowsBelow } from "../field.ts";
import { countBits } from "../general/stack.ts";
import type { Move } from "../judge.ts";
import { blockedRows, type Landing } from "../modern/moves.ts";
import type { Tetromino } from "../modern/tetrominoes.ts";
import type { Cutter } from "./cutter.ts";
import { findPose, type Mover } from "./mover.ts";

/** One serves all the cuttings of a clear. Sets of a cutting's pieces are bits. */
export class Ordering {
  /** The field before each move. */
  private readonly fields: Field[];
  /** The sets of pieces that have been placed first in vain. */
  private readonly failed = new Set<number>();
  private readonly moves: Move[];

  /** The first of `pieces` is in hold. */
  constructor(
    field: Field,
    private readonly cutter: Cutter,
    private readonly pieces: readonly Tetromino[],
    private readonly mover: Mover,
  ) {
    this.moves = new Array(cutter.count);
    this.fields = [field];
  }

  /** For the cutting that was last found. */
  find(): Move[] | null {
    if (this.failed.size > 0) this.failed.clear();
    return this.place(rowsBelow(this.cutter.count), 0, this.pieces[0]) ? this.moves : null;
  }

  private place(left: number, placed: number, spare: Tetromino): boolean {
    if (left === 0) return true;
    const { cutter, fields, failed, mover } = this;
    // After the queue's end the spare can still be played, by holding whatever comes.
    const coming = placed + 1 < this.pieces.length ? this.pieces[placed + 1] : spare;
    const field = fields[placed];
    const standing = this.rowsOf(left);
    for (let untried = left; untried !== 0; untried &= untried - 1) {
      const at = lowestOf(untried);
      const { piece, orientation, rows, skips } = cutter.cutAt(at);
      if (piece !== coming && piece !== spare || skips & standing) continue;
      const x = cutter.columnAt(at);
      const y = countBits(standing & rowsBelow(lowestOf(rows)));
      const rest = left ^ 1 << at;
      const outline = piece.outlines[orientation];
      const blocked = blockedRows(field, outline, x);
      const rests = ((blocked << 1 | 1) >> y & 1) === 1;
      if (!rests || failed.has(rest)) continue;
      const drop: Landing = { orientation, x, y, spin: "none" };
      const isOpen = blocked >> y === 0;
      if (!isOpen && !mover.wayOut.exists(field, piece, drop)) continue;
      lockInto(fields[placed + 1] ??= emptyField(), field, outline.cells, x, y);
      if (!this.place(rest, placed + 1, piece === coming ? spare : coming)) continue;
      // The flood has the last word, but only once all else is in order.
      const move = mover.moveBy(
        piece,
        (by) => isOpen ? drop : findPose(by.landings(field, piece), drop),
      );
      if (move === null) continue;
      this.moves[placed] = move;
      return true;
    }
    if (placed > 1) failed.add(left);
    return false;
  }

  /** A row stands until the last of its pieces has come. */
  private rowsOf(pieces: number): number {
    let rows = 0;
    for (; pieces !== 0; pieces &= pieces - 1) rows |= this.cutter.cutAt(lowestOf(pieces)).rows;
    return rows;
  }
}
