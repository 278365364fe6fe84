// What the solver is asked, and what it answers.

import type { Piece } from "../../api.ts";
import { emptyField, type Field, WIDTH } from "../field.ts";
import type { Move } from "../judge.ts";

/**
 * Rows from the top, at most 20. `#` is filled already and `.` stays empty. A letter is to be covered
 * by that piece, and `*` by any.
 */
export type Target = readonly string[];

const FILLED = "#".charCodeAt(0), EMPTY = ".".charCodeAt(0);

/** The pieces that it still takes. It is a fraction if no pieces can cover it. */
export function piecesIn(target: Target): number {
  let cells = 0;
  for (const row of target) {
    for (let x = 0; x < WIDTH; x++) {
      const mark = row.charCodeAt(x);
      cells += Number(mark !== FILLED) & Number(mark !== EMPTY);
    }
  }
  return cells / 4;
}

export interface Problem {
  /** It is solved by covering any one. The earlier ones are tried first. */
  readonly targets: readonly Target[];
  /** Whether a T must clear rows by a full spin. */
  readonly needsSpin?: boolean;
  /** A piece that is in hold comes first. */
  readonly queue: string;
  /** The letters that may follow those dealt so far, if the search may choose after the queue. */
  more?(dealt: string): string;
  /** Where any piece may come next the hold adds nothing, and only slows the search. */
  readonly leavesHold?: boolean;
  /** For a game that is under way: its piece as it stands, and whether it may still be held. */
  readonly inPlay?: { readonly piece: Piece; readonly holdSpent: boolean };
  /** Whether a soft drop goes all the way, as with `sdf instant`. */
  readonly dropsAtOnce?: boolean;
  /** Whether to use the 180 if there is no solution without it. */
  readonly mayFlip?: boolean;
}

export interface Solution {
  readonly target: Target;
  readonly moves: readonly Move[];
  /** The pieces that it was dealt: the start of the queue, and any that the search chose. */
  readonly dealt: string;
}

/** The cells of a target that have one of some marks. */
export function cellsOf(rows: Target, marks: string): Field {
  const field = emptyField();
  for (const row of rows) {
    for (let x = 0; x < WIDTH; x++) {
      field[x] <<= 1;
      for (let i = 0; i < marks.length; i++) {
        field[x] |= Number(row.charCodeAt(x) === marks.charCodeAt(i));
      }
    }
  }
  return field;
}
