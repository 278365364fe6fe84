// A plain frame-by-frame implementation of docs/rules-tap.md. Written to be obvious, not fast.

export type Mode = "tap" | "death";
export type Phase = "spawn" | "active" | "lock" | "clear" | "wipe" | "are" | "ready";
export const LEFT = 1, RIGHT = 2, DOWN = 4, DROP = 8, CCW = 16, CW = 32, FLIP = 64;

const WIDTH = 10, HEIGHT = 21;

// Four orientations for each piece; "/" separates the rows of the box.
const PICTURES: Record<string, string[]> = {
  I: ["/####", "..#/..#/..#/..#", "/####", "..#/..#/..#/..#"],
  T: ["/###/.#", ".#/##/.#", "/.#/###", ".#/.##/.#"],
  O: ["/.##/.##", "/.##/.##", "/.##/.##", "/.##/.##"],
  L: ["/###/#", "##/.#/.#", "/..#/###", ".#/.#/.##"],
  J: ["/###/..#", ".#/.#/##", "/#/###", ".##/.#/.#"],
  S: ["/.##/##", "#/##/.#", "/.##/##", "#/##/.#"],
  Z: ["/##/.##", "..#/.##/.#", "/##/.##", "..#/.##/.#"],
};

function cellsOf(picture: string): { col: number; row: number }[] {
  return picture.split("/").flatMap((line, row) =>
    [...line].flatMap((mark, col) => mark === "#" ? [{ col, row }] : [])
  );
}

const SHAPES = Object.fromEntries(
  Object.entries(PICTURES).map(([name, pictures]) => [name, pictures.map(cellsOf)]),
);

const TIMING = {
  tap: [
    { from: 0, are: 25, clear: 40, areClear: 25, lock: 30, das: 14 },
    { from: 500, are: 25, clear: 25, areClear: 25, lock: 30, das: 8 },
    { from: 601, are: 25, clear: 16, areClear: 16, lock: 30, das: 8 },
    { from: 701, are: 16, clear: 12, areClear: 12, lock: 30, das: 8 },
    { from: 801, are: 12, clear: 6, areClear: 6, lock: 30, das: 8 },
    { from: 901, are: 12, clear: 6, areClear: 6, lock: 17, das: 6 },
  ],
  death: [
    { from: 0, are: 16, clear: 12, areClear: 12, lock: 30, das: 10 },
    { from: 101, are: 12, clear: 6, areClear: 6, lock: 26, das: 10 },
    { from: 201, are: 12, clear: 6, areClear: 6, lock: 22, das: 9 },
    { from: 301, are: 6, clear: 6, areClear: 6, lock: 18, das: 8 },
    { from: 401, are: 5, clear: 5, areClear: 5, lock: 15, das: 6 },
    { from: 500, are: 4, clear: 4, areClear: 4, lock: 15, das: 6 },
  ],
};
const OVERTIME = { are: 6, clear: 6, areClear: 6, lock: 17 };

// deno-fmt-ignore
const GRAVITY = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96],
  [236, 128], [239, 160], [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024],
  [400, 1280], [420, 1024], [450, 768], [500, 5120],
];

// From this rank on: the values of a single, a double, a triple and a tetris.
const VALUES = [
  [0, 10, 20, 40, 50],
  [1, 10, 20, 30, 40],
  [3, 10, 15, 30, 40],
  [4, 10, 15, 20, 40],
  [5, 5, 15, 20, 30],
  [6, 5, 10, 20, 30],
  [7, 5, 10, 15, 30],
  [10, 2, 12, 13, 30],
  [51, 10, 10, 10, 10],
];

// deno-fmt-ignore
const PERIODS = [
  [0, 125], [1, 80], [3, 50], [4, 45], [7, 40], [12, 30], [15, 20], [20, 15], [30, 10],
];

// By rows cleared, then by chain.
const FACTORS = [
  [10, 12, 12, 14, 14, 14, 14, 15, 15, 20, 1, 6],
  [10, 14, 15, 16, 17, 18, 19, 20, 21, 25, 2, 8],
  [10, 15, 18, 20, 22, 23, 24, 25, 26, 30, 3, 11],
  [10, 10, 10, 10, 10, 10, 10, 10, 10, 0, 4, 14],
];

// deno-fmt-ignore
const GRADES: [number, string][] = [
  [0, "9"], [1, "8"], [2, "7"], [3, "6"], [4, "5"], [5, "4"], [7, "3"], [9, "2"], [12, "1"],
  [15, "S1"], [18, "S2"], [19, "S3"], [20, "S4"], [23, "S5"], [25, "S6"], [27, "S7"], [29, "S8"],
  [31, "S9"],
];

/** The last row of a table whose first entry is not above `key`. */
function lookUp<Row extends [number, ...unknown[]] | number[]>(table: Row[], key: number): Row {
  return table.findLast((row) => row[0] <= key)!;
}

const emptyRow = (): string[] => Array(WIDTH).fill(".");
const isEmpty = (row: string[]) => row.every((cell) => cell === ".");

export class Game {
  well: string[][] = Array.from({ length: HEIGHT }, emptyRow);
  frame = 0; // the frame that step() runs next
  phase: Phase = "spawn";
  framesLeft = 0; // in Clear, Wipe and ARE
  end: "topout" | "complete" | null = null;

  level = 0;
  score = 0;
  lines = 0;
  combo = 1;
  locked = 0;
  gaps: number[] = [];
  overtime = false;
  cutOff = false;
  title: "M" | "GM" | "GM+" | null = null;

  rank = 0;
  points = 0;
  decay = 0;
  chain = 0;
  sectionEnds: number[] = [];
  tetrises = 0; // in this section
  qualifies = true; // so far
  rollStart: number | null = null;
  rollLines = 0;

  previous = 0; // buttons held on the frame before
  dir = 0;
  dasCount = 0;
  released = true;

  piece = "I";
  x = 0;
  y = 0;
  orientation = 0;
  fall = 0;
  lockTimer = 0;
  lockLimit = 0;
  soft = 0;
  sonic = 0;
  age = 0;

  constructor(readonly mode: Mode, readonly nextPiece: () => string) {}

  timing() {
    const row = TIMING[this.mode].findLast((row) => row.from <= this.level)!;
    return this.overtime ? { ...row, ...OVERTIME } : row;
  }

  gravity(): number {
    return this.mode === "death" || this.overtime ? 5120 : lookUp(GRAVITY, this.level)[1];
  }

  grade(): string | null {
    return this.title ?? (this.mode === "tap" ? lookUp(GRADES, this.rank)[1] : null);
  }

  /** The WELL value of a replay's `check` and `end` lines. */
  wellHash(): string {
    const rows = this.well.map((row) =>
      row.reduce((bits, cell, col) => cell === "." ? bits : bits | 1 << col, 0)
    ).reverse();
    while (rows.at(-1) === 0) rows.pop();
    const hash = rows.reduce((hash, bits) => Math.imul(hash ^ bits, 0x01000193), 0x811c9dc5);
    return (hash >>> 0).toString(16).padStart(8, "0");
  }

  /** Runs one frame with these buttons held. */
  step(held: number) {
    if (this.end) return;
    const left = (held & LEFT) !== 0;
    const right = (held & RIGHT) !== 0;
    const dirBefore = this.dir;
    if (!(left && right)) this.dir = left ? -1 : right ? 1 : 0;
    if (!(held & DOWN)) this.released = true;
    if (this.frame === 0 && this.dir !== 0) this.dasCount = 14;

    if (this.phase === "spawn") this.spawn(held);
    else if (this.phase === "active") this.active(held, held & ~this.previous, dirBefore);
    else if (this.phase === "lock") this.lock();
    else if (this.phase === "clear") this.clear();
    else if (this.phase === "wipe") this.wipe();
    else if (this.phase === "are") this.are();
    else this.ready();

    if (this.rollStart !== null) this.judgeRoll(this.frame - this.rollStart);
    else if (this.frame === 54000 && this.level < 999) this.overtime = true;
    this.previous = held;
    this.frame++;
  }

  enter(phase: Phase, frames = 0) {
    this.phase = phase;
    this.framesLeft = frames;
  }

  blocked(col: number, row: number): boolean {
    return col < 0 || col >= WIDTH || row >= HEIGHT || this.well[row][col] !== ".";
  }

  fits(x: number, y: number, orientation: number): boolean {
    for (const cell of SHAPES[this.piece][orientation]) {
      if (this.blocked(x + cell.col, y + cell.row)) return false;
    }
    return true;
  }

  canDescend(): boolean {
    return this.fits(this.x, this.y + 1, this.orientation);
  }

  writePiece() {
    for (const cell of SHAPES[this.piece][this.orientation]) {
      this.well[this.y + cell.row][this.x + cell.col] = this.piece;
    }
  }

  fallBy(amount: number) {
    this.fall += amount;
    while (this.fall >= 256 && this.canDescend()) {
      this.y++;
      this.fall -= 256;
      this.lockTimer = 0;
    }
  }

  mayKick(target: number): boolean {
    if (this.piece === "I") return false;
    if (this.piece === "S" || this.piece === "Z") return true;
    // The cells of a shape are listed in reading order.
    const first = SHAPES[this.piece][target].find((cell) =>
      this.blocked(this.x + cell.col, this.y + cell.row)
    );
    return first?.col !== 1;
  }

  /** Returns whether the piece turned. */
  turn(by: number): boolean {
    const target = (this.orientation + by + 4) % 4;
    for (const kick of this.mayKick(target) ? [0, 1, -1] : [0]) {
      if (this.fits(this.x + kick, this.y, target)) {
        this.x += kick;
        this.orientation = target;
        return true;
      }
    }
    return false;
  }

  shift() {
    if (this.fits(this.x + this.dir, this.y, this.orientation)) this.x += this.dir;
  }

  charge() {
    this.dasCount = this.dir !== 0 ? (this.dasCount + 1) % 256 : 0;
  }

  spawn(held: number) {
    this.piece = this.nextPiece();
    this.x = 3;
    this.y = this.orientation = 0;
    this.fall =
      this.lockTimer =
      this.soft =
      this.sonic =
      this.age =
        0;
    this.lockLimit = this.timing().lock;
    const initial = held & (CCW | FLIP) ? 3 : held & CW ? 1 : 0;
    if (this.fits(this.x, this.y, initial)) this.orientation = initial;
    if (!this.fits(this.x, this.y, this.orientation)) {
      this.writePiece();
      this.end = "topout";
      return;
    }
    while (this.y < Math.floor(this.gravity() / 256) && this.canDescend()) this.y++;
    this.enter("active");
  }

  active(held: number, pressed: number, dirBefore: number) {
    this.age++;
    if (this.mode === "tap") this.decayPoints();

    const turned = (pressed & (CCW | FLIP)) !== 0 && this.turn(-1);
    if (pressed & CW && !turned) this.turn(1);

    if (this.dir !== 0) {
      if (this.dir !== dirBefore) {
        this.dasCount = 0;
        this.shift();
      } else if (this.dasCount < this.timing().das) this.dasCount++;
      else this.shift();
    }

    const stick = this.dir === 0 ? held & (DOWN | DROP) : 0;
    if (stick === DOWN) {
      this.soft = (this.soft + 1) % 256;
      this.fallBy(Math.max(this.gravity(), 256));
    } else if (stick === DROP) {
      const start = this.y;
      this.fallBy(5120);
      this.sonic = Math.max(this.sonic, this.y - start);
    } else this.fallBy(this.gravity());

    if (this.canDescend()) return;
    this.fall = 0;
    this.lockTimer++;
    const guarded = this.mode === "death" || this.level >= 900;
    if (this.lockTimer >= this.lockLimit || stick === DOWN && (this.released || !guarded)) {
      this.released = false;
      this.enter("lock");
    }
  }

  lock() {
    this.writePiece();
    this.locked++;
    this.gaps = [];
    for (let row = 1; row < HEIGHT; row++) if (!this.well[row].includes(".")) this.gaps.push(row);
    if (this.gaps.length === 0) {
      this.combo = 1;
      this.chain = 0;
      return this.enter("are", this.timing().are);
    }
    for (const row of this.gaps) this.well[row] = emptyRow();
    this.lines += this.gaps.length;
    if (this.rollStart === null) this.scoreClear(this.gaps.length);
    else this.rollLines += this.gaps.length;
    this.enter("clear", this.timing().clear);
  }

  scoreClear(n: number) {
    const before = this.level;
    const crosses = (level: number) => before < level && this.level >= level;
    this.combo += 2 * n - 2;
    this.level += n;
    const base = Math.ceil(this.level / 4);

    if (this.mode === "tap") {
      this.awardPoints(n);
      if (n === 4) this.tetrises++;
      if (crosses(Math.min(999, 100 * (this.sectionEnds.length + 1)))) this.judgeSection();
    } else if (crosses(500)) {
      if (this.frame <= 12300) this.title = "M";
      else {
        this.level = 500;
        this.cutOff = true;
      }
    }
    this.level = Math.min(this.level, 999);

    const bravo = this.well.slice(1).every(isEmpty) ? 4 : 1;
    const speed = Math.max(0, this.lockLimit - this.age);
    const rows = (base + this.soft + 2 * this.sonic) * n * this.combo;
    const gain = (rows + Math.ceil(this.level / 2) + 7 * speed) * bravo;
    this.score = Math.min(this.score + gain, 999999);
  }

  awardPoints(n: number) {
    const value = lookUp(VALUES, this.rank)[n];
    const factor = FACTORS[n - 1][this.chain];
    this.points += Math.ceil(value * factor / 10) * (1 + Math.floor(this.level / 250));
    if (this.points >= 100) {
      this.rank++;
      this.points = this.decay = 0;
    }
    if (n >= 2) this.chain++;
  }

  decayPoints() {
    if (this.combo !== 1 || this.points === 0) return;
    if (++this.decay < lookUp(PERIODS, this.rank)[1]) return;
    this.decay = 0;
    this.points--;
  }

  judgeSection() {
    const ends = this.sectionEnds;
    const section = ends.length;
    ends.push(this.frame);
    const timeOf = (section: number) => ends[section] - (ends[section - 1] ?? 0);
    let limit = 3900;
    if (section === 5) limit = 120 + Math.floor(ends[4] / 5);
    if (section > 5) limit = 120 + timeOf(section - 1);
    const quota = section <= 4 ? 2 : section <= 8 ? 1 : 0;
    if (timeOf(section) > limit || this.tetrises < quota) this.qualifies = false;
    if (section === 9 && (this.frame > 31500 || this.grade() !== "S9")) this.qualifies = false;
    this.tetrises = 0;
  }

  clear() {
    if (--this.framesLeft > 0) return;
    const kept = this.well.filter((_, row) => !this.gaps.includes(row));
    this.well = [...this.gaps.map(emptyRow), ...kept];
    if (this.rollStart === null && (this.level === 999 || this.cutOff)) {
      if (this.mode === "tap") return this.enter("wipe", 120);
      this.rollStart = this.frame;
      if (!this.cutOff) this.title = "GM";
    }
    this.enter("are", this.timing().areClear);
  }

  wipe() {
    if (--this.framesLeft % 6 === 0) this.well[1 + this.framesLeft / 6] = emptyRow();
    if (this.framesLeft > 0) return;
    this.rollStart = this.frame;
    this.enter("are", this.timing().areClear);
  }

  are() {
    if (--this.framesLeft > 0) return this.charge();
    if (this.level !== 998 && this.level % 100 !== 99 && this.rollStart === null) this.level++;
    this.enter("ready");
  }

  ready() {
    this.charge();
    this.enter("spawn");
  }

  judgeRoll(elapsed: number) {
    if (this.mode === "death") {
      if (elapsed === 1982) this.end ??= "complete";
    } else if (elapsed === 3701) {
      this.end = "complete";
      if (this.qualifies) this.title = this.rollLines >= 32 ? "GM+" : "GM";
    } else if (this.end && this.qualifies) this.title = "M";
  }
}

/** Deals the queue, and then from the seed. */
export function dealer(queue: string, seed: number): () => string {
  const waiting = [...queue];
  const memory = [..."ZSSZ"];
  let first = true;
  const draw = () => {
    seed = seed + 0x6d2b79f5 >>> 0;
    let t = Math.imul(seed ^ seed >>> 15, seed | 1);
    t ^= t + Math.imul(t ^ t >>> 7, t | 61);
    return "IJLOSTZ"[((t ^ t >>> 14) >>> 0) % 7];
  };
  return () => {
    if (waiting.length > 0) return waiting.shift()!;
    let piece = draw();
    if (first) { while (!"IJLT".includes(piece)) piece = draw(); }
    else for (let n = 1; n < 6 && memory.includes(piece); n++) piece = draw();
    first = false;
    memory.pop();
    memory.unshift(piece);
    return piece;
  };
}
