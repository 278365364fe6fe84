// Finds every place where a piece can lock, by shifts, turns and soft drops. It floods the
// well a column at a time: each word here holds the rows that one outline has in one column.

import { PROMOTING_TEST } from "../../guideline/srs.ts";
import type { Spin } from "../../view.ts";
import {
  ALL_ROWS,
  columnAt,
  type Field,
  heightOf,
  lowestOf,
  peakOf,
  rowsBelow,
  WIDTH,
} from "../field.ts";
import { blockedRows, type Landing, type Pose } from "./moves.ts";
import type { Outline, Tetromino, Turn } from "./tetrominoes.ts";

/** A lane is an orientation and a column. Spare lanes, where nothing fits, serve as the walls. */
const LANES_PER_OUTLINE = 16, WALL_LANES = 3, LANES = 4 * LANES_PER_OUTLINE;
/** This far above the stack, a piece can turn and shift into every lane. */
const TURNING_ROOM = 3;
/** The lanes that a turn can lead to, as bits: no kick goes further sideways than a wall is wide. */
const WITHIN_A_KICK = rowsBelow(2 * WALL_LANES + 1);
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

/** The empty corners of a T's box, as bits. They go clockwise from the upper left, as in `judgeSpin`. */
function openCorners(field: Readonly<Field>, { box }: Outline, x: number, y: number): number {
  // Lifted by a row, so that the floor has a bit too.
  const left = (columnAt(field, x + box.x) << 1 | 1) >> y + box.y + 1;
  const right = (columnAt(field, x + box.x + 2) << 1 | 1) >> y + box.y + 1;
  return ~(left >> 2 & 1 | right >> 1 & 2 | (right & 1) << 2 | (left & 1) << 3) & 0b1111;
}

/** Whether at most one corner is open. */
function isSlot(corners: number): boolean {
  return (corners & corners - 1) === 0;
}

export interface Freedoms {
  /** Whether a soft drop goes all the way, as with `sdf instant`. */
  readonly dropsAtOnce?: boolean;
  /** Whether gravity lands the piece after each step. */
  readonly landsAtOnce?: boolean;
  readonly mayFlip?: boolean;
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
  /** By orientation, as bits: the lanes in which a turn may find something new. */
  private readonly worthTurningTo = new Int32Array(4);
  private readonly dropsAtOnce: boolean;
  private readonly landsAtOnce: boolean;
  private readonly mayFlip: boolean;

  constructor({ dropsAtOnce = false, landsAtOnce = false, mayFlip = false }: Freedoms = {}) {
    this.dropsAtOnce = dropsAtOnce;
    this.landsAtOnce = landsAtOnce;
    this.mayFlip = mayFlip;
  }

  /** Each set of cells comes once, with the best spin that it can have. */
  landings(field: Readonly<Field>, piece: Tetromino, start: Pose): Landing[] {
    this.survey(field, piece);
    const isFree = !this.dropsAtOnce && !this.landsAtOnce &&
      start.y >= peakOf(field) + TURNING_ROOM;
    if (isFree) this.dropEverywhere(field, piece);
    else this.enter(laneOf(start.orientation, start.x), 1 << start.y);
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
      const outline = outlines[orientation];
      this.worthTurningTo[orientation] = -1;
      for (let x = 0; x + outline.width <= WIDTH; x++) {
        fits[laneOf(orientation, x)] = ~blockedRows(field, outline, x) & ALL_ROWS;
      }
    }
  }

  /** Reaches all that plain drops do at once. On most fields that leaves nothing to flood. */
  private dropEverywhere(field: Readonly<Field>, { outlines, spins }: Tetromino): void {
    const { fits, reached, unexplored, worthTurningTo } = this;
    for (let orientation = 0; orientation < 4; orientation++) {
      const outline = outlines[orientation];
      worthTurningTo[orientation] = 0;
      for (let x = 0; x + outline.width <= WIDTH; x++) {
        const lane = laneOf(orientation, x);
        const rest = heightOf(fits[lane] ^ ALL_ROWS);
        reached[lane] = ALL_ROWS & ~rowsBelow(rest);
        if (reached[lane] !== fits[lane] || spins && isSlot(openCorners(field, outline, x, rest))) {
          worthTurningTo[orientation] |= 1 << WALL_LANES + x;
        }
      }
    }
    const wanted = worthTurningTo[0] | worthTurningTo[1] | worthTurningTo[2] | worthTurningTo[3];
    for (let x = 0; x < WIDTH; x++) {
      if ((wanted >> x & WITHIN_A_KICK) === 0) continue;
      for (let lane = laneOf(0, x); lane < LANES; lane += LANES_PER_OUTLINE) {
        unexplored[lane] = reached[lane];
        if (reached[lane] !== 0) this.openLanes.push(lane);
      }
    }
  }

  private enter(lane: number, rows: number): void {
    const fresh = rows & this.fits[lane] & ~this.reached[lane];
    if (fresh === 0) return;
    let gained = withFalls(fresh, this.fits[lane]) & ~this.reached[lane];
    if (this.landsAtOnce) gained &= ~(this.fits[lane] << 1);
    else if (this.dropsAtOnce) gained &= fresh | ~(this.fits[lane] << 1);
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
    if ((this.worthTurningTo[to] >> x & WITHIN_A_KICK) === 0) return;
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

  /** `judgeSpin` on a field. */
  private spinAt(
    field: Readonly<Field>,
    outline: Outline,
    orientation: number,
    x: number,
    y: number,
  ): Spin {
    const lane = laneOf(orientation, x);
    if ((this.turnedInto[lane] >> y & 1) === 0) return "none";
    const open = openCorners(field, outline, x, y);
    if (!isSlot(open)) return "none";
    const facesBoth = (open & (1 << orientation | 1 << (orientation + 1 & 3))) === 0;
    return facesBoth || this.promoted[lane] >> y & 1 ? "full" : "mini";
  }
}
