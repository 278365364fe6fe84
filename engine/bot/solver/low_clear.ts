// Solves a low clear by cutting it into pieces, and then seeking an order for each cutting. Most
// orders of placing lead to the same few cuttings, so this is far quicker than placing them in turn.

import { type Field, rowsBelow } from "../field.ts";
import { countBits } from "../general/stack.ts";
import type { Move } from "../judge.ts";
import { TETROMINOES } from "../modern/tetrominoes.ts";
import type { Steps } from "../work.ts";
import { canBalance } from "./bounds.ts";
import { Cuts, MOST_CUT_ROWS } from "./cuts.ts";
import { Cutter } from "./cutter.ts";
import type { Failures } from "./failures.ts";
import type { Mover } from "./mover.ts";
import { Ordering } from "./ordering.ts";

/** With more pieces than this, too few cuttings have an order. */
const MOST_PIECES = 10;
const CHOICES_PER_STEP = 200, CUTTINGS_PER_STEP = 4;

export function isLow(rows: number, count: number): boolean {
  return rows <= MOST_CUT_ROWS && count > 0 && count <= MOST_PIECES;
}

/** The open cells of the first two columns that have any. The first counts double. */
function roomAtLeft(open: Readonly<Field>): number {
  const x = open.findIndex((column) => column !== 0);
  return 2 * countBits(open[x]) + countBits(open[x + 1] ?? 0);
}

export class LowClears {
  private readonly fromLeft = new Cuts(false);
  private readonly fromRight = new Cuts(true);

  constructor(private readonly failures: Failures) {}

  /** Clears so many rows with `count` of the letters, of which the first is in hold. */
  *solve(
    field: Field,
    rows: number,
    count: number,
    letters: string,
    mover: Mover,
  ): Steps<Move[] | null> {
    const all = field.map(() => rowsBelow(rows));
    if (!canBalance(field, all, letters, count)) return null;
    const pieces = [...letters].map((letter) => TETROMINOES[letter]);
    const open = field.map((column) => ~column & rowsBelow(rows));
    // Where there is least room there are fewest choices, so dead ends show soonest.
    const cuts = roomAtLeft(open) <= roomAtLeft(open.toReversed()) ? this.fromLeft : this.fromRight;
    const cutter = new Cutter(cuts, open, count, pieces, this.failures);
    const ordering = new Ordering(field, cutter, pieces, mover);
    while (true) {
      for (
        let cuttings = 0;
        cuttings < CUTTINGS_PER_STEP && cutter.advance(CHOICES_PER_STEP);
        cuttings++
      ) {
        const moves = ordering.find();
        if (moves) return moves;
      }
      if (cutter.isExhausted) return null;
      yield;
    }
  }
}
