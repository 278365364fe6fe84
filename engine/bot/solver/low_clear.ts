// Solves a low clear by cutting it into pieces, and then seeking an order for each cutting. Most
// orders of placing lead to the same few cuttings, so this is far quicker than placing them in turn.

import { type Field, rowsBelow } from "../field.ts";
import { countBits } from "../bits.ts";
import type { Move } from "../judge.ts";
import { TETROMINOES } from "../modern/tetrominoes.ts";
import type { Steps } from "../work.ts";
import { canBalance } from "./bounds.ts";
import { Cuts, MOST_CUT_ROWS } from "./cuts.ts";
import { Cutter } from "./cutter.ts";
import type { Failures } from "./failures.ts";
import type { Mover } from "./mover.ts";
import { MOST_ORDERED, Ordering } from "./ordering.ts";

/** The usual clear is of four rows. A higher one has so many cuttings that it must be smaller. */
const USUAL_ROWS = 4, MOST_HIGHER_PIECES = 7;
const CHOICES_PER_STEP = 200, CUTTINGS_PER_STEP = 4;

export function isLow(rows: number, count: number): boolean {
  const most = rows <= USUAL_ROWS ? MOST_ORDERED : MOST_HIGHER_PIECES;
  return rows <= MOST_CUT_ROWS && count > 0 && count <= most;
}

/** The open cells of the first two columns that have any. The first counts double. */
function roomAtLeft(open: Readonly<Field>): number {
  const x = open.findIndex((column) => column !== 0);
  return 2 * countBits(open[x]) + countBits(open[x + 1] ?? 0);
}

export class LowClears {
  private readonly fromLeft = new Cuts(false);
  private readonly fromRight = new Cuts(true);
  private readonly ordering = new Ordering();

  constructor(private readonly failures: Failures) {}

  /** Clears so many rows with `count` of the letters, of which the first is in hold. */
  *solve(
    field: Field,
    rows: number,
    count: number,
    letters: string,
    mover: Mover,
  ): Steps<Move[] | null> {
    const open = field.map((column) => ~column & rowsBelow(rows));
    if (!canBalance(field, open, letters, count)) return null;
    const queue = letters.split("").map((letter) => TETROMINOES[letter]);
    // Where there is least room there are fewest choices, so dead ends show soonest.
    const cuts = roomAtLeft(open) <= roomAtLeft(open.toReversed()) ? this.fromLeft : this.fromRight;
    const cutter = new Cutter(cuts, open, count, queue, this.failures);
    const cutting = { field, cutter, queue, mover };
    for (let cuttings = 0; !cutter.isExhausted;) {
      const isCut = cutter.advance(CHOICES_PER_STEP);
      const moves = isCut && this.ordering.find(cutting);
      if (moves) return moves;
      if (!isCut || ++cuttings % CUTTINGS_PER_STEP === 0) yield;
    }
    return null;
  }
}
