// The cartridge keeps its well as the first 200 cells of a ring of 256. This is the rest of the
// ring: it starts below the floor, and its last 20 cells are the two rows above the well.

import type { Shape } from "../pieces/shape.ts";
import type { Well } from "../well.ts";

const WIDTH = 10, HEIGHT = 20, CELLS = 56;
export const ROWS_ABOVE = 2;

/** It is never changed in place. Rows count from the floor, as in a `Well`. */
export class Ring {
  static readonly EMPTY: Ring = new Ring(".".repeat(CELLS));

  declare readonly isEmpty: boolean;

  private constructor(private readonly cells: string) {
    this.isEmpty = !/[^.]/.test(cells);
  }

  /** Whether a shape would cover a cell that was left above the well. */
  blocks(shape: Shape, x: number, y: number): boolean {
    return !this.isEmpty && shape.cells.some((cell) =>
      y + cell.y >= HEIGHT &&
      this.cells[CELLS - (y + cell.y - HEIGHT + 1) * WIDTH + x + cell.x] !== "."
    );
  }

  /** Takes what a piece has left above the well, which then no clear brings down. */
  takeCellsAbove(well: Well): Ring {
    if (well.top <= HEIGHT) return this;
    const above = well.rowText(HEIGHT + 1) + well.rowText(HEIGHT);
    well.eraseRow(HEIGHT + 1);
    well.eraseRow(HEIGHT);
    const added = above.padStart(CELLS, ".");
    return new Ring(this.cells.replace(/\./g, (_, at) => added[at]));
  }

  /** Under a piece on the floor, the cartridge looks at one row too many. */
  isFull(well: Well, y: number): boolean {
    return y >= 0 ? well.isFull(y) : !this.isEmpty && !this.cells.slice(0, WIDTH).includes(".");
  }

  /** Moves the rows above one down over it. For the top row, the whole ring moves: the slip. */
  clear(well: Well, y: number): Ring {
    const losesFloor = y < 0 || y === HEIGHT - 1;
    const floor = losesFloor ? well.rowText(0) : "";
    well.deleteRows([losesFloor ? 0 : y]);
    if (!losesFloor) return this;
    return new Ring(floor + (y < 0 ? this.cells.slice(WIDTH) : this.cells.slice(0, -WIDTH)));
  }
}
