// TETR.IO's DAS, ARR and DAS cut, in fractions of a frame.

import { COLUMNS } from "./piece.ts";
import type { Handling } from "./schema.ts";

export type Direction = -1 | 1;

interface Side {
  readonly direction: Direction;
  isHeld: boolean;
  /** The frames counted towards `das`, and then towards `arr`. */
  charge: number;
  repeat: number;
}

export class AutoShift {
  /** Whether the last shift was refused. Only then is there a cut. */
  isAtWall = false;
  private readonly left: Side = { direction: -1, isHeld: false, charge: 0, repeat: 0 };
  private readonly right: Side = { direction: 1, isHeld: false, charge: 0, repeat: 0 };
  private active: Side = this.left;

  constructor(private readonly handling: Handling) {}

  get direction(): Direction {
    return this.active.direction;
  }

  /** `hoisted` is for a key that was charged during the countdown. */
  press(direction: Direction, hoisted: boolean): void {
    const { das, dcd, arr } = this.handling;
    this.active = this.side(direction);
    this.active.isHeld = true;
    this.active.charge = hoisted ? das - dcd : 0;
    this.active.repeat = arr;
  }

  release(direction: Direction): void {
    const released = this.side(direction);
    const other = this.side(-direction);
    released.isHeld = false;
    released.charge = 0;
    if (other.isHeld) this.active = other;
    if (this.handling.cancel) {
      other.charge = 0;
      other.repeat = this.handling.arr;
    }
  }

  /** Call when a piece spawns or turns. */
  cut(): void {
    const { das, dcd, arr } = this.handling;
    if (!this.isAtWall || dcd === 0) return;
    for (const side of [this.left, this.right]) {
      side.charge = Math.min(side.charge, das - dcd);
      side.repeat = arr;
    }
  }

  /** Lets time pass, and returns the shifts that fall due. More than cross the well are no use. */
  pass(frames: number): number {
    const { active, handling: { das, arr } } = this;
    if (!active.isHeld) return 0;
    const pastDelay = Math.max(0, frames - (das - active.charge));
    active.charge = Math.min(das, active.charge + frames);
    if (active.charge < das) return 0;
    if (arr === 0) return COLUMNS;
    active.repeat += pastDelay;
    const shifts = Math.floor(active.repeat / arr);
    active.repeat = Math.max(0, active.repeat - shifts * arr);
    return Math.min(shifts, COLUMNS);
  }

  private side(direction: number): Side {
    return direction < 0 ? this.left : this.right;
  }
}
