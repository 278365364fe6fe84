// docs/rules-guideline.md as a plain stepper, a cell and a frame at a time. It shares no code with
// the engine, and takes its kicks and its gravity from the page's own tables. It takes no garbage from an opponent.

import { plainRandom } from "../support/wells.ts";

const PAGE = Deno.readTextFileSync(new URL("../../docs/rules-guideline.md", import.meta.url));
const TABLE_ROWS = PAGE.split("\n").map((line) => line.split("|").slice(1).map((s) => s.trim()));
const numbersIn = (text) => text.match(/-?\d+/g).map(Number);
const tableRows = (key) => TABLE_ROWS.filter((row) => key.test(row[0] ?? ""));

const GRAVITY = tableRows(/^\d+-\d+$/).flatMap((row) => numbersIn(row[1]));
const KICKS = Object.fromEntries(
  tableRows(/^\d>\d$/).map(([turn, ...lists]) => [
    turn,
    lists.slice(0, 2).map((list) => list.split(" ").map(numbersIn)),
  ]),
);
const BOXES = Object.fromEntries(
  tableRows(/^[IOTSZJL]$/).map(([letter, box]) => [letter, box.replaceAll("`", "").split("/")]),
);
const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const HANDLING = { das: 10, arr: 2, sdf: 20, dcd: 0 };
const LAST_FRAMES = { ultra: 7199, versus: 35999 };
const emptyRow = () => Array(10).fill(".");

export class PlainGuideline {
  frame = 0;
  score = 0;
  lines = 0;
  pieces = 0;
  ending = null;
  stored = null;
  holdUsed = false;
  /** The buttons that are down, the newest last. */
  held = [];
  charge = { left: 0, right: 0 };
  bag = [..."IJLOSTZ"];
  combo = 0;
  wasDifficult = false;
  toRise = 0;
  hole = null;
  /** The floor row first. */
  well = Array.from({ length: 40 }, emptyRow);

  constructor({ mode, seed = 0, queue = "", well = [], options = {}, hold = null }) {
    this.mode = mode.replace(/@\d+/, "");
    const lines = this.mode === "dig" ? 18 : 40;
    this.options = { ...HANDLING, level: this.mode === "zen" ? 0 : 1, lines, ...options };
    this.stored = hold;
    this.random = plainRandom(seed);
    this.queue = [...queue];
    well.toReversed().forEach((row, y) => this.well[y] = [...row]);
    if (mode === "dig@2" && well.length === 0) {
      this.holes = plainRandom((seed + 2 ** 31) % 2 ** 32);
      this.toRise = this.options.lines;
      this.riseTo(9);
    } else if (this.mode === "dig" && well.length === 0) {
      let hole;
      for (let y = 0; y < this.options.lines; y++) {
        hole = y === 0 ? this.random(10) : (hole + 1 + this.random(9)) % 10;
        this.well[y] = Array(10).fill("#").with(hole, ".");
      }
    }
    this.spawn(this.deal());
    if (this.ending) this.frame++;
  }

  get level() {
    if (this.mode !== "marathon") return Math.max(1, this.options.level);
    return Math.max(this.options.level, Math.min(15, 1 + Math.floor(this.lines / 10)));
  }

  get handling() {
    return this.frame < this.options.handling_from ? HANDLING : this.options;
  }

  wellRows() {
    const top = this.well.findLastIndex((row) => row.some((cell) => cell !== "."));
    return this.well.slice(0, top + 1).map((row) => row.join("")).reverse();
  }

  riseTo(rows) {
    while (this.toRise > 0 && this.well.filter((row) => row.includes("#")).length < rows) {
      this.hole = this.hole === null ? this.holes(10) : (this.hole + 1 + this.holes(9)) % 10;
      this.well = [Array(10).fill("#").with(this.hole, "."), ...this.well.slice(0, -1)];
      this.toRise--;
    }
  }

  deal() {
    if (this.queue.length === 0) {
      for (let i = 6; i > 0; i--) {
        const j = this.random(i + 1);
        [this.bag[i], this.bag[j]] = [this.bag[j], this.bag[i]];
      }
      this.queue = [...this.bag];
    }
    return this.queue.shift();
  }

  /** `x` and `top` are the upper left corner of the box. */
  cells(x = this.x, top = this.top, orientation = this.orientation) {
    const box = BOXES[this.letter];
    const cells = [];
    for (let row = 0; row < box.length; row++) {
      for (let column = 0; column < box.length; column++) {
        if (box[row][column] !== "#") continue;
        let r = row;
        let c = column;
        for (let n = 0; n < orientation; n++) [r, c] = [c, box.length - 1 - r];
        cells.push([x + c, top - r]);
      }
    }
    return cells;
  }

  isFilled = ([x, y]) => this.well[y]?.[x] !== ".";
  fits = (...place) => !this.cells(...place).some(this.isFilled);
  rests = () => !this.fits(this.x, this.top - 1);

  spawn(letter) {
    Object.assign(this, { letter, x: letter === "O" ? 4 : 3, top: 21, orientation: 0 });
    Object.assign(this, { accumulator: 0, timer: 0, resets: 0, lowest: Infinity, turned: null });
    this.cut = this.handling.dcd;
    if (!this.fits()) return this.ending = "topout";
    this.afterMove(false);
    this.fall(0);
  }

  afterMove(wasShiftOrTurn) {
    if (wasShiftOrTurn && this.landed && this.resets < 15) {
      this.resets++;
      this.timer = 0;
    }
    const lowest = Math.min(...this.cells().map(([, y]) => y));
    if (lowest < this.lowest) Object.assign(this, { lowest, timer: 0, resets: 0, landed: false });
    if (this.rests()) this.landed = true;
  }

  fall(points) {
    if (this.rests()) return false;
    this.top--;
    this.score += points;
    this.turned = null;
    this.afterMove(false);
    return true;
  }

  shift(side) {
    const x = this.x + (side === "left" ? -1 : 1);
    if (!this.fits(x)) return false;
    this.x = x;
    this.turned = null;
    this.afterMove(true);
    return true;
  }

  turn(quarters) {
    const to = (this.orientation + quarters) % 4;
    const kicks = KICKS[`${this.orientation}>${to}`][this.letter === "I" ? 1 : 0];
    const test = kicks.findIndex(([dx, dy]) => this.fits(this.x + dx, this.top + dy, to));
    if (test < 0) return;
    this.x += kicks[test][0];
    this.top += kicks[test][1];
    this.orientation = to;
    this.cut = this.handling.dcd;
    this.turned = { promotes: test === 4 && quarters !== 2 };
    this.afterMove(true);
  }

  spin() {
    if (this.letter !== "T" || !this.turned) return "none";
    const [nw, ne, sw, se] = [[0, 0], [2, 0], [0, 2], [2, 2]]
      .map(([right, down]) => this.isFilled([this.x + right, this.top - down]));
    if (nw + ne + sw + se < 3) return "none";
    const faces = [nw && ne, ne && se, se && sw, sw && nw][this.orientation];
    return faces || this.turned.promotes ? "full" : "mini";
  }

  lock() {
    const spin = this.spin();
    const level = this.level;
    for (const [x, y] of this.cells()) this.well[y][x] = this.letter;
    this.pieces++;
    this.holdUsed = false;
    if (this.cells().every(([, y]) => y >= 20)) return this.ending = "topout";

    this.well = this.well.filter((row) => row.includes("."));
    const cleared = 40 - this.well.length;
    while (this.well.length < 40) this.well.push(emptyRow());
    let points = POINTS[spin][cleared];
    if (cleared > 0) {
      const difficult = cleared === 4 || spin !== "none";
      const chained = difficult && this.wasDifficult;
      this.wasDifficult = difficult;
      if (chained) points *= 1.5;
      points += 50 * this.combo++;
      if (this.wellRows().length === 0) {
        points += [0, 800, 1200, 1800, chained ? 3200 : 2000][cleared];
      }
    } else this.combo = 0;
    this.score += points * level;
    this.lines += cleared;
    this.riseTo(cleared > 0 ? 3 : 9);

    const goals = {
      marathon: this.lines >= 150,
      sprint: this.lines >= this.options.lines,
      dig: cleared > 0 && !this.well.flat().includes("#"),
    };
    if (goals[this.mode]) this.ending = "complete";
    else this.spawn(this.deal());
  }

  press(bit) {
    const button = ["left", "right", "down", "drop", "ccw", "cw", "flip", "hold"][Math.log2(bit)];
    if (this.ending || this.held.some((down) => down.bit === bit)) return;
    this.held.push({ bit, button });
    if (button === "left" || button === "right") {
      this.charge[button] = 0;
      this.shift(button);
    } else if (button === "down") { while (this.fall(1) && this.handling.sdf === "instant"); }
    else if (button === "drop") {
      while (this.fall(2));
      this.lock();
    } else if (button !== "hold") this.turn({ cw: 1, flip: 2, ccw: 3 }[button]);
    else if (!this.holdUsed) {
      const incoming = this.stored ?? this.deal();
      this.stored = this.letter;
      this.holdUsed = true;
      this.spawn(incoming);
    }
    if (this.ending) this.frame++;
  }

  release(bit) {
    this.held = this.held.filter((down) => down.bit !== bit);
  }

  advanceTo(frame) {
    for (; this.frame < frame && !this.ending; this.frame++) this.runFrame();
  }

  runFrame() {
    const { das, arr, sdf } = this.handling;
    const held = this.held.map(({ button }) => button);
    const sides = held.filter((button) => button in this.charge);
    const side = sides.at(-1);
    if (this.cut > 0) this.cut--;
    else if (side && this.charge[side] >= das) {
      if (arr === 0) { while (this.shift(side)); }
      else if ((this.charge[side] - das) % arr === 0) this.shift(side);
    }
    for (const side of sides) this.charge[side]++;

    const soft = held.includes("down");
    const waits = this.options.level === 0;
    if (soft && sdf === "instant") { while (this.fall(1)); }
    else this.accumulator += GRAVITY[this.level - 1] * (soft ? sdf : waits ? 0 : 1);
    while (this.accumulator >= 65536 && this.fall(soft ? 1 : 0)) this.accumulator -= 65536;

    if (this.rests()) {
      this.accumulator = 0;
      if (!waits && (++this.timer >= 30 || this.resets === 15)) this.lock();
    }
    if (this.frame === LAST_FRAMES[this.mode]) this.ending ??= "complete";
  }
}
