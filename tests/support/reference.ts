// A plain frame-by-frame implementation of docs/rules-arcade.md. Written to be obvious, not fast.

export type Mode = "blocky" | "master" | "20g" | "death";
export type Phase = "spawn" | "active" | "flash" | "clear" | "are";
export const LEFT = 1, RIGHT = 2, DOWN = 4, DROP = 8, CCW = 16, CW = 32;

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

export const SHAPES = Object.fromEntries(
  Object.entries(PICTURES).map(([name, pictures]) => [name, pictures.map(cellsOf)]),
);

const MASTER_TIMING = {
  flash: 4,
  flashFull: 4,
  clear: 41,
  are: 25,
  areClear: 25,
  lock: 30,
  das: 15,
};
const DEATH_TIMING = [
  { flash: 3, flashFull: 0, clear: 12, are: 15, areClear: 11, lock: 31, das: 11 },
  { flash: 3, flashFull: 0, clear: 6, are: 11, areClear: 5, lock: 27, das: 11 },
  { flash: 3, flashFull: 0, clear: 6, are: 11, areClear: 5, lock: 23, das: 10 },
  { flash: 3, flashFull: 0, clear: 7, are: 5, areClear: 4, lock: 19, das: 9 },
  { flash: 3, flashFull: 0, clear: 5, are: 4, areClear: 4, lock: 16, das: 7 },
  { flash: 3, flashFull: 0, clear: 4, are: 3, areClear: 3, lock: 16, das: 7 },
];

// deno-fmt-ignore
const GRAVITY = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96],
  [236, 128], [239, 160], [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024],
  [400, 1280], [420, 1024], [450, 768], [500, 5120],
];

// deno-fmt-ignore
const GRADES: [string, number][] = [
  ["9", 0], ["8", 400], ["7", 800], ["6", 1400], ["5", 2000], ["4", 3500], ["3", 5500], ["2", 8000],
  ["1", 12000], ["S1", 16000], ["S2", 22000], ["S3", 30000], ["S4", 40000], ["S5", 52000],
  ["S6", 66000], ["S7", 82000], ["S8", 100000], ["S9", 120000],
];

const GATES = [
  { level: 300, score: 12000, frame: 15300 },
  { level: 500, score: 40000, frame: 27000 },
  { level: 999, score: 126000, frame: 48600 },
];
const DEATH_CUT_OFF_FRAME = 12300;

const emptyRow = (): string[] => Array(WIDTH).fill(".");
const isFull = (row: string[]) => !row.includes(".");

export class Game {
  well: string[][] = Array.from({ length: HEIGHT }, emptyRow);
  frame = 0; // the frame that step() runs next
  phase: Phase = "spawn";
  framesLeft = 0; // in Flash, Clear and ARE
  end: "topout" | "complete" | null = null;

  level = 0;
  score = 0;
  lines = 0;
  combo = 1;
  dealt = 0;
  locked = 0;
  gatesPassed = 0;
  cutOff = false;
  gaps: number[] = [];

  previous = 0; // buttons held on the frame before
  dir = 0;
  dasDir = 0;
  dasCount = 0;

  piece = "I";
  x = 0;
  y = 0;
  orientation = 0;
  fall = 0;
  lockTimer = 0;
  soft = 0;
  sonic = 0;
  age = 0;

  constructor(readonly mode: Mode, readonly sequence: string) {}

  timing() {
    if (this.mode !== "death") return MASTER_TIMING;
    return DEATH_TIMING[Math.min(5, Math.floor(this.level / 100))];
  }

  gravity(): number {
    if (this.mode === "20g" || this.mode === "death") return 5120;
    return GRAVITY.findLast((entry) => entry[0] <= this.level)![1];
  }

  grade(): string | null {
    if (this.mode === "death") {
      if (this.level === 999) return "GM";
      return this.level >= 500 && !this.cutOff ? "M" : null;
    }
    if (this.gatesPassed === GATES.length) return "GM";
    return GRADES.findLast((entry) => entry[1] <= this.score)![0];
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
    if (!(left && right)) this.dir = left ? -1 : right ? 1 : 0;

    if (this.phase === "spawn") this.spawn();
    else if (this.phase === "active") this.active(held, held & ~this.previous);
    else if (this.phase === "flash") this.flash();
    else if (this.phase === "clear") this.clear();
    else this.are();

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

  turn(by: number) {
    const target = (this.orientation + by + 4) % 4;
    for (const kick of this.mayKick(target) ? [0, 1, -1] : [0]) {
      if (this.fits(this.x + kick, this.y, target)) {
        this.x += kick;
        this.orientation = target;
        return;
      }
    }
  }

  spawn() {
    this.piece = this.sequence[this.dealt++];
    this.x = 3;
    this.y = this.orientation = 0;
    this.fall = this.lockTimer = 0;
    this.soft = this.sonic = this.age = 0;
    const initial = this.previous & CCW ? 3 : this.previous & CW ? 1 : 0;
    if (this.fits(this.x, this.y, initial)) this.orientation = initial;
    if (!this.fits(this.x, this.y, this.orientation)) {
      this.writePiece();
      this.end = "topout";
      return;
    }
    this.fallBy(this.gravity());
    this.enter("active");
  }

  active(held: number, pressed: number) {
    const timing = this.timing();
    const gravity = this.gravity();
    this.age++;
    if (this.dir !== this.dasDir) {
      this.dasDir = this.dir;
      this.dasCount = 0;
    }

    if (pressed & CCW) this.turn(-1);
    else if (pressed & CW) this.turn(1);

    if (this.dir !== 0 && (this.dasCount === 0 || this.dasCount >= timing.das)) {
      if (this.fits(this.x + this.dir, this.y, this.orientation)) this.x += this.dir;
    }

    const hasSonicDrop = this.mode === "blocky" || this.mode === "death";
    if (hasSonicDrop && held & DROP && this.dir === 0) {
      const start = this.y;
      while (this.canDescend()) {
        this.y++;
        this.lockTimer = 0;
      }
      this.sonic = Math.max(this.sonic, this.y - start);
    }

    const softFrame = (held & DOWN) !== 0 && this.dir === 0;
    if (softFrame) this.soft++;
    this.fallBy(softFrame ? Math.max(gravity, 256) : gravity);

    if (!this.canDescend()) {
      this.fall = gravity;
      this.lockTimer++;
      if (softFrame || this.lockTimer >= timing.lock) return this.lock();
    }

    if (this.dir !== 0) this.dasCount++;
  }

  lock() {
    this.writePiece();
    this.locked++;
    const anyFull = this.well.some(isFull);
    if (!anyFull) this.combo = 1;
    this.enter("flash", anyFull ? this.timing().flashFull : this.timing().flash);
    if (this.framesLeft === 0) this.finishFlash();
  }

  flash() {
    if (--this.framesLeft === 0) this.finishFlash();
  }

  finishFlash() {
    this.gaps = [];
    for (let row = 0; row < HEIGHT; row++) if (isFull(this.well[row])) this.gaps.push(row);
    if (this.gaps.length === 0) return this.enter("are", this.timing().are);
    for (const row of this.gaps) this.well[row] = emptyRow();
    this.scoreClear(this.gaps.length);
    this.enter("clear", this.timing().clear);
  }

  scoreClear(n: number) {
    const before = this.level;
    const crosses = (level: number) => before < level && this.level >= level;
    const speed = Math.max(0, this.timing().lock - 1 - this.age);
    this.lines += n;
    this.combo += 2 * n - 2;
    const bravo = this.well.every((row) => row.every((cell) => cell === ".")) ? 4 : 1;
    const drops = this.mode === "death" ? this.soft + 2 * this.sonic : this.soft;
    this.score += (Math.ceil((this.level + n) / 4) + drops) * n * this.combo * bravo;
    this.level = Math.min(999, this.level + n);

    if (this.mode === "death") {
      if (crosses(500) && this.frame > DEATH_CUT_OFF_FRAME) {
        this.level = 500;
        this.cutOff = true;
      }
      this.score += Math.ceil(this.level / 2) + 7 * speed;
    } else {
      for (const gate of GATES) {
        if (crosses(gate.level) && this.score >= gate.score && this.frame <= gate.frame) {
          this.gatesPassed++;
        }
      }
    }
    if (this.level === 999 || this.cutOff) this.end = "complete";
  }

  clear() {
    if (--this.framesLeft > 0) return;
    const kept = this.well.filter((_, row) => !this.gaps.includes(row));
    this.well = [...this.gaps.map(emptyRow), ...kept];
    this.enter("are", this.timing().areClear);
  }

  are() {
    if (this.framesLeft > 2) {
      this.dasCount = this.dir !== 0 ? this.dasCount + 1 : 0;
      this.dasDir = this.dir;
    }
    if (--this.framesLeft > 0) return;
    if (this.level !== 998 && this.level % 100 !== 99) this.level++;
    this.enter("spawn");
  }
}

/** Returns a whole number from 0 to n - 1, evenly. */
export type Below = (n: number) => number;

const LETTERS = "IJLOSTZ";

/** The first `count` pieces that the mode's randomizer deals. */
export function deal(mode: Mode, count: number, below: Below): string {
  return mode === "blocky" ? dealFromBag(count, below) : dealWithHistory(mode, count, below);
}

function dealFromBag(count: number, below: Below): string {
  const bag = [...LETTERS];
  let index = bag.length;
  let sequence = "";
  while (sequence.length < count) {
    if (index === bag.length) {
      for (let i = bag.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [bag[i], bag[j]] = [bag[j], bag[i]];
      }
      index = 0;
    }
    sequence += bag[index++];
  }
  return sequence;
}

function dealWithHistory(mode: Mode, count: number, below: Below): string {
  const draw = () => LETTERS[below(LETTERS.length)];
  const history = [...(mode === "death" ? "SZSZ" : "ZZZZ")];
  const tries = mode === "death" ? 6 : 4;
  let sequence = "";
  while (sequence.length < count) {
    let piece = draw();
    if (sequence === "") {
      while (!"IJLT".includes(piece)) piece = draw();
    } else {
      for (let n = 1; n < tries && history.includes(piece); n++) piece = draw();
    }
    history.pop();
    history.unshift(piece);
    sequence += piece;
  }
  return sequence;
}
