// Where a piece can get to in the arcade, if it falls so many rows after each tap. At 20G it lands
// as it spawns, and can then only slide down and turn. It may be turned as it spawns (IRS).

import { columnAt, emptyField, type Field, hasHoles, VISIBLE_ROWS, WIDTH } from "../field.ts";
import type { Clearance } from "./appraiser.ts";
import type { Motion } from "./lookahead.ts";
import type { Place, StackerPiece, Stance } from "./stances.ts";

/** Nothing bars a way that the search itself does not see. */
const CLEARANCE: Clearance = { rows: 14, toLeft: emptyField(), toShaft: emptyField() };

function indexOf({ orientation, x }: Stance): number {
  return orientation * WIDTH + x;
}

/** It keeps its working values between calls. */
export class Sliding implements Motion {
  readonly clearance = CLEARANCE;
  private field: Readonly<Field> = emptyField();
  private stops: Place[] = [];
  /** For each stance, the rows in which the piece has stopped, and those in which it can rest. */
  private readonly stopped = new Int32Array(4 * WIDTH);
  private readonly rested = new Int32Array(4 * WIDTH);

  constructor(readonly pieces: readonly StackerPiece[], private readonly rowsPerTap: number) {}

  placesOf(field: Readonly<Field>, { spawn: { stance, y } }: StackerPiece): Place[] {
    const { rested } = this;
    this.field = field;
    this.stops = [];
    this.stopped.fill(0);
    rested.fill(0);
    for (const start of [stance, stance.cw!, stance.ccw!]) {
      this.enter(start, stance.rowAs(start, y));
    }

    const places: Place[] = [];
    const mayTuck = this.rowsPerTap < VISIBLE_ROWS && hasHoles(field);
    for (const { stance, y } of this.stops) {
      this.enter(stance.left, y);
      this.enter(stance.right, y);
      this.turn(stance, y, "cw");
      this.turn(stance, y, "ccw");
      const rest = stance.restFrom(field, y);
      if (mayTuck) this.enter(stance, rest);
      if ((rested[indexOf(stance)] >> rest & 1) === 0) places.push({ stance, y: rest });
      rested[indexOf(stance)] |= 1 << rest;
    }
    return places;
  }

  /** For the kicks, which look at a well. */
  isFilled(x: number, y: number): boolean {
    return y < 0 || (columnAt(this.field, x) >> y & 1) !== 0;
  }

  /** Returns whether the piece fits. */
  private enter(stance: Stance | null, y: number): boolean {
    if (!stance?.fits(this.field, y)) return false;
    y = Math.max(y - this.rowsPerTap, stance.restFrom(this.field, y));
    if ((this.stopped[indexOf(stance)] >> y & 1) === 0) this.stops.push({ stance, y });
    this.stopped[indexOf(stance)] |= 1 << y;
    return true;
  }

  private turn(stance: Stance, y: number, way: "cw" | "ccw"): void {
    const { form, orientation: from, boxX } = stance;
    const to = from + (way === "cw" ? 1 : 3) & 3;
    const shape = form.shapes[to];
    const boxY = y - stance.shape.bottom;
    const row = boxY + shape.bottom;
    if (this.enter(stance[way], row)) return;
    for (const kick of form.kicks({ well: this, shape, x: boxX, y: boxY, from, to })) {
      const side = kick.x < 0 ? "left" : "right";
      // Either order comes to the same, but a wall may stand in the way of one.
      if (this.enter(stance[way]?.[side] ?? stance[side]?.[way] ?? null, row)) return;
    }
  }
}
