// Finds every place where a piece can lock, by shifts, turns and soft drops. It floods the
// well a column at a time: each word here holds the rows that one outline has in one column.

import { PROMOTING_TEST } from "../../guideline/srs.ts";
import type { Spin } from "../../view.ts";
import { ALL_ROWS, columnAt, type Field, lowestOf, WIDTH } from "./field.ts";
import type { Landing, Pose } from "./moves.ts";
import type { Outline, Tetromino, Turn } from "./tetrominoes.ts";

/** A lane is an orientation and a column. Spare lanes, where nothing fits, serve as the walls. */
const LANES_PER_OUTLINE = 16, WALL_LANES = 3, LANES = 4 * LANES_PER_OUTLINE;
/** No kick of a 180 makes a spin a full one. */
const NO_TEST = -1;

function laneOf(orientation: number, x: number): number {
  return orientation * LANES_PER_OUTLINE + WALL_LANES + x;
}

/** Moves a word's rows up, or down if `by` is negative. */
function lift(rows: number, by: number): number {
  return by >= 0 ? rows << by : rows >> -by;
}

/** The given rows and all that can be fallen to from them, in strides that double. */
function withFalls(rows: number, fits: number): number {
  for (let stride = 1; stride <= 16; stride *= 2) {
    rows |= rows >> stride & fits;
    fits &= fits >> stride;
  }
  return rows;
}

/** It keeps its working words between calls, since making them would take longer than the flood. */
export class Reach {
  private readonly fits = new Int32Array(LANES);
  private readonly reached = new Int32Array(LANES);
  private readonly turnedInto = new Int32Array(LANES);
  private readonly promoted = new Int32Array(LANES);
  /** The lanes with rows that have been reached and not yet left, and those rows. */
  private readonly openLanes: number[] = [];
  private readonly unexplored = new Int32Array(LANES);

  /** With `dropsAtOnce`, a soft drop cannot stop before the piece rests. */
  constructor(
    private readonly dropsAtOnce: boolean = false,
    private readonly mayFlip: boolean = false,
  ) {}

  /** Each set of cells comes once, with the best spin that it can have. */
  landings(field: Readonly<Field>, piece: Tetromino, start: Pose): Landing[] {
    this.survey(field, piece);
    this.enter(laneOf(start.orientation, start.x), 1 << start.y);
    this.flood(piece);

    const { fits, reached } = this;
    const landings: Landing[] = [];
    for (let orientation = 3; orientation >= 0; orientation--) {
      const outline = piece.outlines[orientation];
      for (let x = 0; x + outline.width <= WIDTH; x++) {
        const lane = laneOf(orientation, x);
        if (outline.twin !== orientation) {
          reached[laneOf(outline.twin, x)] |= reached[lane];
          continue;
        }
        for (let rests = reached[lane] & ~(fits[lane] << 1); rests !== 0; rests &= rests - 1) {
          const y = lowestOf(rests);
          const spin = piece.spins ? this.spinAt(field, outline, orientation, x, y) : "none";
          landings.push({ orientation, x, y, spin });
        }
      }
    }
    return landings;
  }

  private survey(field: Readonly<Field>, { outlines }: Tetromino): void {
    const { fits, reached, turnedInto, promoted } = this;
    for (let lane = 0; lane < LANES; lane++) {
      fits[lane] =
        reached[lane] =
        turnedInto[lane] =
        promoted[lane] =
          0;
    }
    for (let orientation = 0; orientation < 4; orientation++) {
      const { cells, width } = outlines[orientation];
      for (let x = 0; x + width <= WIDTH; x++) {
        let blocked = 0;
        for (let i = 0; i < cells.length; i++) blocked |= field[x + cells[i].x] >> cells[i].y;
        fits[laneOf(orientation, x)] = ~blocked & ALL_ROWS;
      }
    }
  }

  private enter(lane: number, rows: number): void {
    const fresh = rows & this.fits[lane] & ~this.reached[lane];
    if (fresh === 0) return;
    let gained = withFalls(fresh, this.fits[lane]) & ~this.reached[lane];
    if (this.dropsAtOnce) gained &= fresh | ~(this.fits[lane] << 1);
    if (this.unexplored[lane] === 0) this.openLanes.push(lane);
    this.reached[lane] |= gained;
    this.unexplored[lane] |= gained;
  }

  private flood({ outlines }: Tetromino): void {
    while (this.openLanes.length > 0) {
      const lane = this.openLanes.pop()!;
      const rows = this.unexplored[lane];
      this.unexplored[lane] = 0;
      this.enter(lane - 1, rows);
      this.enter(lane + 1, rows);
      const { turns, flip } = outlines[lane / LANES_PER_OUTLINE | 0];
      const x = lane % LANES_PER_OUTLINE - WALL_LANES;
      for (let i = 0; i < turns.length; i++) this.turn(turns[i], x, rows, PROMOTING_TEST);
      if (this.mayFlip) this.turn(flip, x, rows, NO_TEST);
    }
  }

  /** Each row takes the first test that fits, and only the others go on to the next. */
  private turn({ to, tests }: Turn, x: number, rows: number, promotingTest: number): void {
    for (let test = 0; test < tests.length && rows !== 0; test++) {
      const kick = tests[test];
      const lane = laneOf(to, x + kick.x);
      const turned = lift(rows, kick.y) & this.fits[lane];
      rows &= ~lift(turned, -kick.y);
      this.turnedInto[lane] |= turned;
      if (test === promotingTest) this.promoted[lane] |= turned;
      this.enter(lane, turned);
    }
  }

  /** `judgeSpin` on a field. The corners go clockwise from the upper left, as there. */
  private spinAt(
    field: Readonly<Field>,
    { box }: Outline,
    orientation: number,
    x: number,
    y: number,
  ): Spin {
    const lane = laneOf(orientation, x);
    if ((this.turnedInto[lane] >> y & 1) === 0) return "none";
    // Lifted by a row, so that the floor has a bit too.
    const left = (columnAt(field, x + box.x) << 1 | 1) >> y + box.y + 1;
    const right = (columnAt(field, x + box.x + 2) << 1 | 1) >> y + box.y + 1;
    const open = ~(left >> 2 & 1 | right >> 1 & 2 | (right & 1) << 2 | (left & 1) << 3) & 0b1111;
    if ((open & open - 1) !== 0) return "none";
    const facesBoth = (open & (1 << orientation | 1 << (orientation + 1 & 3))) === 0;
    return facesBoth || this.promoted[lane] >> y & 1 ? "full" : "mini";
  }
}
