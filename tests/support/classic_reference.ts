// A plain frame-by-frame implementation of docs/rules-classic.md. Written to be obvious, not fast.

export type Phase = "active" | "lock" | "check" | "clear" | "score" | "entry";
export const LEFT = 1, RIGHT = 2, DOWN = 4, CCW = 16, CW = 32;

const WIDTH = 10, HEIGHT = 20, RING = 256;

// Each piece's orientations, clockwise from its first; "/" separates the rows of the box.
const PICTURES: Record<string, string[]> = {
  T: ["//.###/..#", "/..#/.##/..#", "/..#/.###", "/..#/..##/..#"],
  J: ["//.###/...#", "/..#/..#/.##", "/.#/.###", "/..##/..#/..#"],
  L: ["//.###/.#", "/.##/..#/..#", "/...#/.###", "/..#/..#/..##"],
  Z: ["//.##/..##", "/...#/..##/..#"],
  S: ["//..##/.##", "/..#/..##/...#"],
  I: ["//####", "..#/..#/..#/..#"],
  O: ["//.##/.##"],
};

/** A picture's cells, counted from the centre. */
function cellsOf(picture: string): { col: number; row: number }[] {
  return picture.split("/").flatMap((line, row) =>
    [...line].flatMap((mark, col) => mark === "#" ? [{ col: col - 2, row: row - 2 }] : [])
  );
}

export const SHAPES = Object.fromEntries(
  Object.entries(PICTURES).map(([name, pictures]) => [name, pictures.map(cellsOf)]),
);

// From this level on: the frames to a row.
// deno-fmt-ignore
const SPEEDS = [
  [0, 48], [1, 43], [2, 38], [3, 33], [4, 28], [5, 23], [6, 18], [7, 13], [8, 8], [9, 6], [10, 5],
  [13, 4], [16, 3], [19, 2], [29, 1],
];
const POINTS = [0, 40, 100, 300, 1200];

const ORDER = "TJZOSLI";
const CODES: Record<string, number> = { "": 0, T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 };

/** The piece after `last`, from one or two rolls of 0 to 7. */
export function pick(last: string, firstRoll: number, secondRoll: () => number): string {
  if (firstRoll !== 7 && ORDER[firstRoll] !== last) return ORDER[firstRoll];
  return ORDER[(secondRoll() + CODES[last]) % 7];
}

/** The number of a cell. The rows above the well wrap round to the end of the ring. */
const cellAt = (col: number, row: number) => (WIDTH * row + col + RING) % RING;

export interface Setup {
  level?: number;
  seed?: number;
  queue?: string;
  well?: string[];
  phase?: number;
}

export class Game {
  cells: string[] = Array(RING).fill(".");
  frame = 0; // the frame that step() runs next
  phase: Phase = "active";
  framesLeft = 0; // Check's rows, Clear's beats or Entry's idle frames
  end: "topout" | null = null;

  level: number;
  score = 0;
  lines = 0;
  locked = 0;
  cleared = 0; // by this piece

  previous = 0; // buttons held on the frame before
  redraw = 0;
  stalled = false;

  piece = "";
  next = "";
  x = 5;
  y = 0;
  orientation = 0;
  das = 0;
  fall = 0;
  grace = 96;
  soft = 0;
  pushed = 0;

  readonly beat: number;
  queue: string[];
  last = "";
  seed: number;

  constructor(setup: Setup) {
    const { level = 0, seed = 0, queue = "", well = [], phase = 0 } = setup;
    this.level = level;
    this.seed = seed;
    this.queue = [...queue];
    this.beat = phase;
    this.cells.splice(WIDTH * (HEIGHT - well.length), WIDTH * well.length, ...well.join(""));
  }

  row(row: number): string[] {
    return this.cells.slice(WIDTH * row, WIDTH * (row + 1));
  }

  /** The WELL value of a replay's `check` and `end` lines. */
  wellHash(): string {
    const rows = Array.from(
      { length: HEIGHT },
      (_, row) =>
        this.row(row).reduce((bits, cell, col) => cell === "." ? bits : bits | 1 << col, 0),
    ).reverse();
    while (rows.at(-1) === 0) rows.pop();
    const hash = rows.reduce((hash, bits) => Math.imul(hash ^ bits, 0x01000193), 0x811c9dc5);
    return (hash >>> 0).toString(16).padStart(8, "0");
  }

  /** Runs one frame with these buttons held. */
  step(held: number) {
    if (this.end) return;
    held &= LEFT | RIGHT | DOWN | CCW | CW;
    if (this.frame === 0) this.begin();
    else this.run(held, held & ~this.previous);
    this.previous = held;
    this.frame++;
  }

  begin() {
    this.piece = this.deal();
    this.next = this.deal();
  }

  run(held: number, pressed: number) {
    if (this.phase !== "clear") this.redraw = Math.max(0, this.redraw - 1);
    else if (this.frame % 4 === this.beat && --this.framesLeft === 0) this.enter("score");

    if (this.stalled) this.stalled = false;
    else {
      if (this.phase === "active") this.active(held, pressed);
      else if (this.phase === "lock") this.lock();
      else if (this.phase === "check") this.check();
      else if (this.phase === "score") this.settle();
      else if (this.phase === "entry") this.entry();
      this.stalled = held === (LEFT | RIGHT | DOWN);
    }
  }

  enter(phase: Phase, frames = 0) {
    this.phase = phase;
    this.framesLeft = frames;
  }

  random(n: number): number {
    this.seed = this.seed + 0x6d2b79f5 >>> 0;
    let t = Math.imul(this.seed ^ this.seed >>> 15, this.seed | 1);
    t ^= t + Math.imul(t ^ t >>> 7, t | 61);
    return ((t ^ t >>> 14) >>> 0) % n;
  }

  deal(): string {
    if (this.queue.length > 0) return this.queue.shift()!;
    return this.last = pick(this.last, this.random(8), () => this.random(8));
  }

  fits(x: number, y: number, orientation: number): boolean {
    return SHAPES[this.piece][orientation].every(({ col, row }) =>
      x + col >= 0 && x + col < WIDTH && y + row < HEIGHT &&
      this.cells[cellAt(x + col, y + row)] === "."
    );
  }

  top(): number {
    return Math.max(0, this.y - 2);
  }

  touch() {
    this.redraw = Math.max(this.redraw, 5 - Math.floor(this.top() / 4));
  }

  active(held: number, pressed: number) {
    this.fall++;
    this.shift(held, pressed);
    if (pressed & (CW | CCW)) this.turn(pressed & CW ? 1 : -1);
    if (this.grace > 0 && !(pressed & DOWN)) {
      this.grace--;
      return;
    }
    this.grace = 0;
    const speed = SPEEDS.findLast(([from]) => from <= this.level)![1];
    if (this.push(held, pressed) || this.fall >= speed) this.descend();
  }

  shift(held: number, pressed: number) {
    if (held & DOWN || !(held & (LEFT | RIGHT))) return;
    if (pressed & (LEFT | RIGHT)) this.das = 0;
    else if (++this.das >= 16) this.das = 10;
    else return;
    const x = this.x + (held & RIGHT ? 1 : -1);
    if (this.fits(x, this.y, this.orientation)) this.x = x;
    else this.das = 16;
  }

  turn(by: number) {
    const orientations = SHAPES[this.piece].length;
    const target = (this.orientation + by + orientations) % orientations;
    if (this.fits(this.x, this.y, target)) this.orientation = target;
  }

  /** Returns whether the soft drop asks for a row on this frame. */
  push(held: number, pressed: number): boolean {
    if (this.soft === 0) {
      if (pressed & DOWN && !(held & (LEFT | RIGHT))) this.soft = 1;
      return false;
    }
    if ((held & (LEFT | RIGHT | DOWN)) !== DOWN) {
      this.soft = this.pushed = 0;
      return false;
    }
    if (++this.soft < 3) return false;
    this.soft = 1;
    this.pushed++;
    return true;
  }

  descend() {
    this.fall = 0;
    if (this.fits(this.x, this.y + 1, this.orientation)) this.y++;
    else {
      this.touch();
      this.enter("lock");
    }
  }

  lock() {
    if (!this.fits(this.x, this.y, this.orientation)) this.end = "topout";
    if (this.end || this.redraw > 0) return;
    for (const { col, row } of SHAPES[this.piece][this.orientation]) {
      this.cells[cellAt(this.x + col, this.y + row)] = this.piece;
    }
    this.locked++;
    this.touch();
    this.enter("check", 4);
  }

  check() {
    if (this.redraw > 0) return;
    const row = this.top() + 4 - this.framesLeft;
    if (!this.row(row).includes(".")) {
      this.cells.copyWithin(WIDTH, 0, row === 0 ? RING - WIDTH : WIDTH * row).fill(".", 0, WIDTH);
      this.cleared++;
    }
    if (--this.framesLeft > 0) return;
    this.redraw = 5;
    if (this.cleared > 0) this.enter("clear", 5);
    else this.enter("score");
  }

  settle() {
    for (let n = 0; n < this.cleared; n++) this.addLine();
    if (this.pushed >= 2) this.addPushPoints(this.pushed - 1);
    this.score += POINTS[this.cleared] * (this.level + 1);
    this.cleared = this.pushed = 0;
    this.enter("entry", 2);
  }

  addLine() {
    if (++this.lines % 10 !== 0) return;
    const goal = 16 * Math.floor(this.lines / 100) + this.lines % 100 / 10;
    if ((this.level - goal & 255) >= 128) this.level = (this.level + 1) % 256;
  }

  addPushPoints(points: number) {
    const hundreds = Math.floor(this.score / 100);
    this.score += points - 6 * Math.floor((this.score % 10 + points) / 16);
    if (Math.floor(this.score / 100) > hundreds) this.score -= this.score % 10;
  }

  entry() {
    if (this.framesLeft > 0) this.framesLeft--;
    else if (this.redraw === 0) {
      this.piece = this.next;
      this.next = this.deal();
      this.x = 5;
      this.y =
        this.orientation =
        this.fall =
        this.soft =
          0;
      this.enter("active");
    }
  }
}
