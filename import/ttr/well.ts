// The locked cells of the modelled game. It has no ceiling, since TETR.IO has no lock out.

import type { Cell } from "../../engine/api.ts";
import type { Mode } from "../../engine/mode.ts";
import { findMode } from "../../engine/modes.ts";

export const SPRINT_ID = "sprint@1";
/** The mode that an import becomes. The model borrows its forms. */
export const SPRINT: Mode = findMode(SPRINT_ID);

export const COLUMNS = 10, ROWS = 20;
const FULL_ROW = (1 << COLUMNS) - 1;

export class ModelWell {
  /** A word of bits for each row, from the floor. */
  private rows: number[] = [];

  isFree(x: number, y: number): boolean {
    return x >= 0 && x < COLUMNS && y >= 0 && ((this.rows[y] ?? 0) & 1 << x) === 0;
  }

  /** Fills cells, and returns how many rows that cleared. */
  lock(cells: readonly Cell[]): number {
    for (const [x, y] of cells) {
      while (this.rows.length <= y) this.rows.push(0);
      this.rows[y] |= 1 << x;
    }
    const height = this.rows.length;
    this.rows = this.rows.filter((row) => row !== FULL_ROW);
    return height - this.rows.length;
  }
}
