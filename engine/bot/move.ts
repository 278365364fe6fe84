import type { Cell } from "../api.ts";
import type { Spin } from "../view.ts";

/** Where a piece is to lock. A letter other than that of the piece in play means hold first. */
export interface Move {
  readonly letter: string;
  readonly cells: readonly Cell[];
  readonly spin: Spin;
}
