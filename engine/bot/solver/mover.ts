// Says whether a piece can get to a place, and whether it needs the 180 for that.

import type { Field } from "../field.ts";
import type { Move } from "../judge.ts";
import { findPose, type Landing, moveOf, type Pose, spawnPose } from "../modern/moves.ts";
import { type Freedoms, Reach } from "../modern/reach.ts";
import type { Tetromino } from "../modern/tetrominoes.ts";
import { WayOut } from "./way_out.ts";

export class Mover {
  private readonly reach: Reach;
  readonly wayOut: WayOut;
  /** Null unless it may use the 180. */
  readonly withoutFlip: Mover | null;

  constructor(private readonly freedoms: Freedoms) {
    this.reach = new Reach(freedoms);
    this.wayOut = new WayOut(freedoms.mayFlip ?? false);
    this.withoutFlip = freedoms.mayFlip ? new Mover({ ...freedoms, mayFlip: false }) : null;
  }

  landings(field: Readonly<Field>, piece: Tetromino, start?: Pose): Landing[] {
    return this.reach.landings(field, piece, start ?? spawnPose(piece, field, 0));
  }

  /** The move to a covered place, if there is one. */
  tuckTo(field: Readonly<Field>, piece: Tetromino, place: Landing): Move | null {
    // A way out knows nothing of spins, and may stop in mid-fall.
    const needsFlood = piece.spins || this.freedoms.dropsAtOnce;
    return this.moveBy(piece, (mover) => {
      if (needsFlood) return findPose(mover.landings(field, piece), place);
      return mover.wayOut.exists(field, piece, place) ? place : null;
    });
  }

  /** The move for the place that `find` finds, if it does. It does without the 180 if it can. */
  moveBy(piece: Tetromino, find: (mover: Mover) => Landing | null): Move | null {
    const plain = find(this.withoutFlip ?? this);
    const landing = plain ?? (this.withoutFlip && find(this));
    return landing && { ...moveOf(piece, landing), needsFlip: plain === null };
  }
}
