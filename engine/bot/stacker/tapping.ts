// Where a piece can get to on the NES, for a player who taps at a steady speed. Each tap may shift
// and turn at once. The taps come as soon as they can, but for one that tucks or spins it in.

import { Button } from "../../api.ts";
import { emptyField, type Field, heightOf, holesOf, VISIBLE_ROWS, WIDTH } from "../field.ts";
import { type Clearance, overlaps } from "./appraiser.ts";
import type { Motion } from "./lookahead.ts";
import { includesPlace, type Place, type StackerPiece, type Stance } from "./stances.ts";

/** In frames, which count from the first on which a tap may come. */
export interface Timing {
  /** It may be a fraction. */
  readonly perTap: number;
  readonly perRow: number;
  readonly firstFall: number;
}

/** The taps that bring a piece to a stance, and the row in which they leave it. */
export interface Route extends Place {
  /** The buttons of each. */
  readonly taps: readonly number[];
  /** The cells that it passes through. They depend on no field, so reach is one test of bits. */
  readonly swept: Readonly<Field>;
  /** The row to which it has fallen when one more tap may come. */
  readonly freeRow: number;
}

export interface TappedPlace extends Place {
  readonly route: Route;
  /** A last tap, for when the piece has fallen to a row. */
  readonly tuck: { readonly button: Button; readonly row: number } | null;
}

const TUCKS = ["left", "right", "cw", "ccw"] as const;
/** A tuck from higher than this above its rest would only drop the piece. */
const TUCK_ROWS = 4;
/** The taps after the first that take an upright I to the left wall. */
const TAPS_TO_CROSS = 4;

export function frameOfTap(count: number, perTap: number): number {
  return Math.ceil(count * perTap);
}

function fallsBefore(frame: number, { firstFall, perRow }: Timing): number {
  return Math.max(0, Math.ceil((frame - firstFall) / perRow));
}

/** Null if the piece would reach the floor first. */
function routeTo(goal: Stance, start: Place, timing: Timing): Route | null {
  let { stance, y } = start;
  const swept = emptyField();
  const taps: number[] = [];
  const sweep = (): void => stance.columns.forEach((rows, i) => swept[stance.x + i] |= rows << y);
  const fallsToNextTap = (): number =>
    fallsBefore(frameOfTap(taps.length, timing.perTap), timing) -
    (taps.length === 0 ? 0 : fallsBefore(frameOfTap(taps.length - 1, timing.perTap), timing));
  const take = (step: typeof TUCKS[number]): number => {
    const next = stance[step];
    // A wall puts a turn off until a shift has made room.
    if (!next) return 0;
    y = stance.rowAs(next, y);
    stance = next;
    sweep();
    return Button[step];
  };
  for (sweep(); stance !== goal;) {
    for (let falls = fallsToNextTap(); falls > 0; falls--) {
      y--;
      sweep();
    }
    if (y < 0) return null;
    const shift = stance.boxX === goal.boxX ? 0 : take(goal.boxX < stance.boxX ? "left" : "right");
    const quarters = goal.orientation - stance.orientation & 3;
    const turn = quarters === 0 ? 0 : take(quarters === 3 ? "ccw" : "cw");
    if (y < 0 || (shift | turn) === 0) return null;
    taps.push(shift | turn);
  }
  return { stance, y, taps, swept, freeRow: y - fallsToNextTap() };
}

export function routesOf(piece: StackerPiece, start: Place, timing: Timing): Route[] {
  return piece.stances.flatMap((goal) => routeTo(goal, start, timing) ?? []);
}

export function placesAlong(field: Readonly<Field>, routes: readonly Route[]): TappedPlace[] {
  let filled = 0;
  let holes = 0;
  for (let x = 0; x < WIDTH; x++) {
    filled |= field[x];
    holes |= holesOf(field[x]);
  }
  const places: TappedPlace[] = [];
  for (const route of routes) {
    const { stance, y, swept } = route;
    // A turn can lift a piece by two rows, so it may have been that much lower.
    if (heightOf(filled) > y - 2 && overlaps(field, swept)) continue;
    places.push({ stance, y: stance.restFrom(field, y), route, tuck: null });
  }
  if (holes === 0) return places;
  for (const drop of places.slice()) addTucks(field, drop, heightOf(holes), places);
  return places;
}

function addTucks(
  field: Readonly<Field>,
  { stance, y: rest, route }: TappedPlace,
  aboveHoles: number,
  places: TappedPlace[],
): void {
  for (let row = rest; row <= Math.min(route.freeRow, rest + TUCK_ROWS, aboveHoles); row++) {
    for (const step of TUCKS) {
      const tucked = stance[step];
      if (!tucked?.fits(field, stance.rowAs(tucked, row))) continue;
      const y = tucked.restFrom(field, stance.rowAs(tucked, row));
      if (y === tucked.restFrom(field, VISIBLE_ROWS) || includesPlace(places, tucked, y)) continue;
      places.push({ stance: tucked, y, route, tuck: { button: Button[step], row } });
    }
  }
}

export class Tapping implements Motion {
  readonly clearance: Clearance;
  private readonly routes = new Map<StackerPiece, Route[]>();

  constructor(readonly pieces: readonly StackerPiece[], perTap: number, perRow: number) {
    const timing = { perTap, perRow, firstFall: perRow - 1 };
    for (const piece of pieces) this.routes.set(piece, routesOf(piece, piece.spawn, timing));
    const uprights = [...this.routes.values()].flat().filter(({ stance }) =>
      stance.shape.width === 1
    );
    // A wall that it cannot reach over an empty floor is barred by any cell.
    const wayTo = (wall: number): Field =>
      (uprights.find(({ stance }) => stance.x === wall)?.swept ?? emptyField().fill(-1))
        .with(wall, 0);
    this.clearance = {
      rows: VISIBLE_ROWS - 2 - fallsBefore(frameOfTap(TAPS_TO_CROSS, timing.perTap), timing),
      toLeft: wayTo(0),
      toShaft: wayTo(WIDTH - 1),
    };
  }

  placesOf(field: Readonly<Field>, piece: StackerPiece): Place[] {
    return placesAlong(field, this.routes.get(piece)!);
  }
}
