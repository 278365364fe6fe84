import { MAX_SIDE, type Shape } from "./pieces/shape.ts";

export const NO_FIT = -1;
const LETTER_BITS = 7, LETTER_MASK = (1 << LETTER_BITS) - 1;
export const NO_ROWS: readonly number[] = [];

/** Plain arrays of small integers are read faster than typed ones, and copied much faster. */
function multiples(step: number, length: number): number[] {
  const array: number[] = [];
  while (array.length < length) array.push(step * array.length);
  return array;
}

const zeros = (length: number): number[] => multiples(0, length);

/** A copy of one row of a well. */
export class Row {
  /** An empty cell's mark is 0. */
  constructor(private readonly marks: readonly number[]) {}

  letterAt(x: number): string {
    return this.marks[x] === 0 ? "." : String.fromCharCode(this.marks[x] & LETTER_MASK);
  }

  pieceAt(x: number): number {
    return this.marks[x] >>> LETTER_BITS;
  }
}

/** The locked cells. Rows count from the floor, and `height` includes the hidden ones. */
export class Well {
  /** One more than the highest row that is not empty. */
  top = 0;
  /** How many rows have a cell of garbage. */
  garbageRows = 0;
  // `declare` keeps a hot field from first holding undefined, which costs a check at every read.
  // A parameter property would do that to every field of its class.
  declare readonly width: number;
  declare readonly height: number;
  /** A word for each row, with bit x set if column x is filled. */
  declare private readonly rows: number[];
  /** For each column, one more than its highest cell. Open gaps do not lower it. Zeros follow. */
  declare private readonly skyline: number[];
  /** For each filled cell: its piece's number, and then its letter's code. An empty cell's is stale. */
  declare private readonly marks: Int32Array;
  /** Where each row's marks begin. Rows move by changing these, and the marks stay where they are. */
  declare private readonly starts: number[];

  constructor(width: number, height: number, original?: Well) {
    this.width = width;
    this.height = height;
    this.top = original?.top ?? 0;
    this.garbageRows = original?.garbageRows ?? 0;
    this.rows = original?.rows.slice() ?? zeros(height);
    this.skyline = original?.skyline.slice() ?? zeros(width + MAX_SIDE);
    this.marks = original?.marks.slice() ?? new Int32Array(width * height);
    this.starts = original?.starts.slice() ?? multiples(width, height);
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
    const left = x + shape.left;
    const bottom = y + shape.bottom;
    if (left < 0 || left + shape.width > this.width) return NO_FIT;
    if (bottom < 0 || bottom + shape.height > this.height) return NO_FIT;

    // A piece is nearly always above the skyline, which then gives the answer at once. A loop
    // over the piece's own width would end where the processor does not expect it to.
    const { skyline } = this;
    const { underside } = shape;
    const landing = Math.max(
      skyline[left] - underside[0],
      skyline[left + 1] - underside[1],
      skyline[left + 2] - underside[2],
      skyline[left + 3] - underside[3],
      skyline[left + 4] - underside[4],
    );
    if (landing <= bottom) return bottom - landing;

    return this.roomUnderSkyline(shape, left, bottom);
  }

  private roomUnderSkyline(shape: Shape, left: number, bottom: number): number {
    let room = NO_FIT;
    while (room < bottom && !this.overlaps(shape, left, bottom - room - 1)) room++;
    return room;
  }

  private overlaps(shape: Shape, left: number, bottom: number): boolean {
    const rows = this.rows;
    const masks = shape.rows;
    for (let row = 0; row < masks.length; row++) {
      if ((rows[bottom + row] & masks[row] << left) !== 0) return true;
    }
    return false;
  }

  /** Writes a shape over whatever is there, and returns whether it filled a row. */
  place(shape: Shape, x: number, y: number, letter: number, piece: number): boolean {
    const mark = piece << LETTER_BITS | letter;
    const { rows, skyline, marks, starts, width } = this;
    const { cells } = shape;
    const full = (1 << width) - 1;
    let fills = false;
    for (let i = 0; i < cells.length; i++) {
      const column = x + cells[i].x;
      const row = y + cells[i].y;
      if ((rows[row] |= 1 << column) === full) fills = true;
      skyline[column] = Math.max(skyline[column], row + 1);
      marks[starts[row] + column] = mark;
    }
    this.top = Math.max(this.top, y + shape.bottom + shape.height);
    return fills;
  }

  isFull(y: number): boolean {
    return this.rows[y] === (1 << this.width) - 1;
  }

  /** The full rows from `from` up to but not including `to`, the lowest first. */
  fullRows(from: number, to: number): readonly number[] {
    const found: number[] = [];
    for (let y = from; y < to; y++) if (this.isFull(y)) found.push(y);
    return found;
  }

  /** Empties rows, and leaves the gaps open. */
  emptyRows(rows: readonly number[]): void {
    if (this.garbageRows > 0) this.garbageRows -= rows.filter((y) => this.hasGarbage(y)).length;
    for (let i = 0; i < rows.length; i++) this.rows[rows[i]] = 0;
    this.lowerTop();
  }

  /** Empties a row for good: nothing moves down, then or later. */
  eraseRow(y: number): void {
    this.emptyRows([y]);
    this.resurvey();
  }

  isEmptyBelow(row: number): boolean {
    for (let y = 0; y < row; y++) if (this.rows[y] !== 0) return false;
    return true;
  }

  /** Deletes rows, given lowest first, so that those above move down. */
  deleteRows(doomed: readonly number[]): void {
    if (doomed.length === 0) return;
    const { rows, starts, top } = this;
    if (this.garbageRows > 0) this.garbageRows -= doomed.filter((y) => this.hasGarbage(y)).length;
    let to = doomed[0];
    for (let i = 0; i < doomed.length; i++) {
      const end = i + 1 < doomed.length ? doomed[i + 1] : top;
      for (let y = doomed[i] + 1; y < end; y++, to++) {
        const freed = starts[to];
        rows[to] = rows[y];
        starts[to] = starts[y];
        starts[y] = freed;
      }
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

  private hasGarbage(y: number): boolean {
    for (let x = 0; x < this.width; x++) if (this.letterAt(x, y) === "#") return true;
    return false;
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
    if (!this.isFilled(x, y)) return ".";
    return String.fromCharCode(this.marks[this.starts[y] + x] & LETTER_MASK);
  }

  /** The number of the piece that filled a cell, from 1; or 0 for a row that was given. */
  pieceAt(x: number, y: number): number {
    return this.marks[this.starts[y] + x] >>> LETTER_BITS;
  }

  /** Lifts every row by one, and puts a row of letters below them. What leaves the top is lost. */
  raise(row: string): void {
    const { rows, marks, starts, width } = this;
    this.garbageRows += Number(row.includes("#")) - Number(this.hasGarbage(this.height - 1));
    rows.pop();
    rows.unshift(0);
    starts.unshift(starts.pop()!);
    for (let x = 0; x < width; x++) {
      if (row[x] !== ".") rows[0] |= 1 << x;
      marks[starts[0] + x] = row.charCodeAt(x);
    }
    this.top = Math.min(this.height, this.top + 1);
    this.lowerTop();
    this.resurvey();
  }

  /** Fills an empty well from rows of letters, the floor row last. */
  load(text: readonly string[]): void {
    for (const row of text) this.raise(row);
  }

  /** The rows as `load` takes them, from the highest that is not empty. */
  toText(): string[] {
    const text: string[] = [];
    for (let y = this.top - 1; y >= 0; y--) text.push(this.rowText(y));
    return text;
  }

  copyRow(y: number): Row {
    const { marks, width } = this;
    const bits = this.rows[y];
    const start = this.starts[y];
    const copy = new Array<number>(width);
    for (let x = 0; x < width; x++) copy[x] = bits >> x & 1 ? marks[start + x] : 0;
    return new Row(copy);
  }

  rowText(y: number): string {
    let row = "";
    for (let x = 0; x < this.width; x++) row += this.letterAt(x, y);
    return row;
  }
}
