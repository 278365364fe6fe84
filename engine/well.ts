import { drawnShape, type Shape } from "./pieces/shape.ts";

export const NO_FIT = -1;
const ONE_CELL = drawnShape(["#"], 1);
const NO_ROWS: readonly number[] = [];

/** Plain arrays of small integers are read faster than typed ones, and copied much faster. */
function zeros(length: number): number[] {
  const array: number[] = [];
  while (array.length < length) array.push(0);
  return array;
}

/** The locked cells. Rows count from the floor, and `height` includes the hidden ones. */
export class Well {
  /** One more than the highest row that is not empty. */
  top = 0;
  // `declare` keeps a hot field from first holding undefined, which costs a check at every read.
  // A parameter property would do that to every field of its class.
  declare readonly width: number;
  declare readonly height: number;
  /** A word for each row, with bit x set if column x is filled. */
  declare private readonly rows: number[];
  /** For each column, one more than its highest cell. Open gaps do not lower it. */
  declare private readonly skyline: number[];
  /** The character code of each filled cell's letter. An empty cell's is stale. */
  declare private readonly letters: Uint8Array;

  constructor(width: number, height: number, original?: Well) {
    this.width = width;
    this.height = height;
    this.top = original?.top ?? 0;
    this.rows = original?.rows.slice() ?? zeros(height);
    this.skyline = original?.skyline.slice() ?? zeros(width);
    this.letters = original?.letters.slice() ?? new Uint8Array(width * height);
  }

  clone(): Well {
    return new Well(this.width, this.height, this);
  }

  isFilled(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return true;
    return (this.rows[y] >> x & 1) === 1;
  }

  /** The rows that a shape can fall with its box's lower left corner at x, y; or NO_FIT. */
  roomAt(shape: Shape, x: number, y: number): number {
    const left = x + shape.left, bottom = y + shape.bottom;
    if (left < 0 || left + shape.width > this.width) return NO_FIT;
    if (bottom < 0 || bottom + shape.height > this.height) return NO_FIT;

    // A piece is nearly always above the skyline, which then gives the answer at once.
    const { skyline } = this, { underside } = shape;
    let landing = 0;
    for (let column = 0; column < underside.length; column++) {
      landing = Math.max(landing, skyline[left + column] - underside[column]);
    }
    if (landing <= bottom) return bottom - landing;

    return this.roomUnderSkyline(shape, left, bottom);
  }

  private roomUnderSkyline(shape: Shape, left: number, bottom: number): number {
    let room = NO_FIT;
    while (room < bottom && !this.overlaps(shape, left, bottom - room - 1)) room++;
    return room;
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
    const { rows, skyline, letters, width } = this, { cells } = shape;
    for (let i = 0; i < cells.length; i++) {
      const column = x + cells[i].x, row = y + cells[i].y;
      rows[row] |= 1 << column;
      skyline[column] = Math.max(skyline[column], row + 1);
      letters[row * width + column] = letter;
    }
    this.top = Math.max(this.top, y + shape.bottom + shape.height);
  }

  /** The full rows from `from` up to but not including `to`, the lowest first. */
  fullRows(from: number, to: number): readonly number[] {
    const full = (1 << this.width) - 1;
    let found: number[] | null = null;
    for (let y = from; y < to; y++) if (this.rows[y] === full) (found ??= []).push(y);
    return found ?? NO_ROWS;
  }

  /** Empties rows, and leaves the gaps open. */
  emptyRows(rows: readonly number[]): void {
    for (let i = 0; i < rows.length; i++) this.rows[rows[i]] = 0;
    this.lowerTop();
  }

  /** Deletes rows, given lowest first, so that those above move down. */
  deleteRows(doomed: readonly number[]): void {
    if (doomed.length === 0) return;
    const { rows, letters, width, top } = this;
    let to = doomed[0];
    for (let i = 0; i < doomed.length; i++) {
      const from = doomed[i] + 1, end = i + 1 < doomed.length ? doomed[i + 1] : top;
      if (from < end) letters.copyWithin(to * width, from * width, end * width);
      for (let y = from; y < end; y++) rows[to++] = rows[y];
    }
    while (to < top) rows[to++] = 0;
    this.lowerTop();
    this.resurvey();
  }

  /** Finds the skyline again, going down until every column has been met. */
  private resurvey(): void {
    const { rows, skyline, width } = this;
    let open = (1 << width) - 1;
    for (let y = this.top; open !== 0; y--) {
      let met = y === 0 ? open : rows[y - 1] & open;
      open ^= met;
      for (; met !== 0; met &= met - 1) skyline[31 - Math.clz32(met & -met)] = y;
    }
  }

  private lowerTop(): void {
    while (this.top > 0 && this.rows[this.top - 1] === 0) this.top--;
  }

  /** The WELL value of a replay's claims, as a signed 32-bit number: FNV-1a over the rows. */
  hash(): number {
    let hash = 0x811c9dc5 | 0;
    for (let y = 0; y < this.top; y++) hash = Math.imul(hash ^ this.rows[y], 0x01000193);
    return hash;
  }

  /** A piece's letter, `#` for garbage or `.` for nothing. */
  letterAt(x: number, y: number): string {
    return this.isFilled(x, y) ? String.fromCharCode(this.letters[y * this.width + x]) : ".";
  }

  /** Fills cells from rows of letters, the floor row last. */
  load(text: readonly string[]): void {
    text.toReversed().forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== ".") this.place(ONE_CELL, x, y, row.charCodeAt(x));
      }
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
