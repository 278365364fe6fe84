import type { Shape } from "./pieces/shape.ts";

const EMPTY = 0;
const GARBAGE = "#".charCodeAt(0);
const NO_ROWS: readonly number[] = [];

/** The locked cells. Rows count from the floor, and `height` includes the hidden ones. */
export class Well {
  /** One more than the highest row that is not empty. */
  top = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    /** A word for each row, with bit x set if column x is filled. The rules read only these. */
    private readonly rows: Int32Array = new Int32Array(height),
    /** The character code of each cell's letter, for display. */
    private readonly letters: Uint8Array = new Uint8Array(width * height),
  ) {}

  clone(): Well {
    const copy = new Well(this.width, this.height, this.rows.slice(), this.letters.slice());
    copy.top = this.top;
    return copy;
  }

  isFilled(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return true;
    return (this.rows[y] >> x & 1) === 1;
  }

  /** Whether a shape is inside the well and overlaps nothing, with its box's lower left at x, y. */
  fits(shape: Shape, x: number, y: number): boolean {
    const left = x + shape.left, bottom = y + shape.bottom;
    if (left < 0 || left + shape.width > this.width) return false;
    if (bottom < 0 || bottom + shape.height > this.height) return false;
    return !this.overlaps(shape, left, bottom);
  }

  /** The rows that a shape can fall from a place where it fits. */
  roomBelow(shape: Shape, x: number, y: number): number {
    const left = x + shape.left, start = y + shape.bottom;
    let bottom = Math.min(start, this.top);
    while (bottom > 0 && !this.overlaps(shape, left, bottom - 1)) bottom--;
    return start - bottom;
  }

  private overlaps(shape: Shape, left: number, bottom: number): boolean {
    const rows = this.rows, masks = shape.rows;
    for (let row = 0; row < masks.length; row++) {
      if ((rows[bottom + row] & masks[row] << left) !== 0) return true;
    }
    return false;
  }

  /** Writes a shape over whatever is there. `letter` is a character code. */
  place(shape: Shape, x: number, y: number, letter: number): void {
    const cells = shape.cells;
    for (let i = 0; i < cells.length; i++) this.fill(x + cells[i].x, y + cells[i].y, letter);
  }

  private fill(x: number, y: number, letter: number): void {
    this.rows[y] |= 1 << x;
    this.letters[y * this.width + x] = letter;
    this.top = Math.max(this.top, y + 1);
  }

  /** The full rows from `from` up to but not including `to`, the lowest first. */
  fullRows(from: number, to: number): readonly number[] {
    const full = (1 << this.width) - 1;
    let found = NO_ROWS;
    for (let y = from; y < to; y++) if (this.rows[y] === full) found = [...found, y];
    return found;
  }

  /** Empties rows, and leaves the gaps open. */
  emptyRows(rows: readonly number[]): void {
    for (const y of rows) {
      this.rows[y] = 0;
      this.letters.fill(EMPTY, y * this.width, (y + 1) * this.width);
    }
    while (this.top > 0 && this.rows[this.top - 1] === 0) this.top--;
  }

  /** Deletes rows, given lowest first, so that those above move down. */
  deleteRows(rows: readonly number[]): void {
    const width = this.width;
    for (let i = rows.length - 1; i >= 0; i--) {
      const y = rows[i], top = this.top;
      if (y >= top) continue;
      this.rows.copyWithin(y, y + 1, top);
      this.letters.copyWithin(y * width, (y + 1) * width, top * width);
      this.emptyRows([top - 1]);
    }
  }

  hasGarbage(): boolean {
    return this.letters.includes(GARBAGE);
  }

  /** The WELL value of a replay's claims, as a signed 32-bit number: FNV-1a over the rows. */
  hash(): number {
    let hash = 0x811c9dc5 | 0;
    for (let y = 0; y < this.top; y++) hash = Math.imul(hash ^ this.rows[y], 0x01000193);
    return hash;
  }

  /** A piece's letter, `#` for garbage or `.` for nothing. */
  letterAt(x: number, y: number): string {
    const letter = this.letters[y * this.width + x];
    return letter === EMPTY ? "." : String.fromCharCode(letter);
  }

  /** Fills cells from rows of letters, the floor row last. */
  load(text: readonly string[]): void {
    text.toReversed().forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (row[x] !== ".") this.fill(x, y, row.charCodeAt(x));
    });
  }

  /** The rows as `load` takes them, from the highest that is not empty. */
  toText(): string[] {
    const text: string[] = [];
    for (let y = this.top - 1; y >= 0; y--) {
      let row = "";
      for (let x = 0; x < this.width; x++) row += this.letterAt(x, y);
      text.push(row);
    }
    return text;
  }
}
