// Attacking and being attacked, as docs/rules-versus.md gives it.

import { Random } from "../random.ts";
import type { Batch, Exchange, Feats, GarbageView, Spin } from "../view.ts";
import type { Well } from "../well.ts";

// By rows cleared.
const CLEAR_ATTACK: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK_ATTACK = 1, PERFECT_ATTACK = 10;

const RIPENING_FRAMES = 20;
/** The most rows that enter at one lock. */
export const ENTRY_CAP = 8;

const HOLES_SEED_BIT = 0x80000000;

/** The holes have a generator of their own, so that garbage never changes the pieces. */
export function holesOfSeed(seed: number): Random {
  return new Random(seed ^ HOLES_SEED_BIT);
}

export function attackOf(rows: number, { spin, backToBack, combo, perfect }: Feats): number {
  if (rows === 0) return 0;
  return CLEAR_ATTACK[spin][rows] + COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)] +
    (backToBack ? BACK_TO_BACK_ATTACK : 0) + (perfect ? PERFECT_ATTACK : 0);
}

export function garbageRow(width: number, hole: number): string {
  return "#".repeat(hole) + "." + "#".repeat(width - hole - 1);
}

/** The waiting list of one game, and its totals. */
export class Garbage implements GarbageView {
  waiting: (Batch & { readonly hole: number })[] = [];
  waitingRows = 0;
  attack = 0;
  sent = 0;
  received = 0;
  /** Whether garbage has lifted a cell out of the well, which ends the game. */
  hasOverflowed = false;

  private constructor(private readonly holes: Random) {}

  static ofSeed(seed: number): Garbage {
    return new Garbage(holesOfSeed(seed));
  }

  clone(): Garbage {
    const own = { holes: this.holes.clone(), waiting: this.waiting.slice() };
    return Object.assign(new Garbage(own.holes), this, own);
  }

  receive(rows: number, frame: number, width: number): void {
    this.waiting.push({ rows, ripeFrom: frame + RIPENING_FRAMES, hole: this.holes.below(width) });
    this.waitingRows += rows;
    this.received += rows;
  }

  /** A lock that cleared rows cancels what is waiting, and sends the rest of its attack. */
  strike(attack: number): Exchange {
    let sent = attack;
    for (; sent > 0 && this.waitingRows > 0; sent--) this.takeRow();
    this.attack += attack;
    this.sent += sent;
    return { attack, sent, entered: 0 };
  }

  /** Any other lock lets ripe rows in. */
  admit(well: Well, frame: number): Exchange {
    let entered = 0;
    for (; entered < ENTRY_CAP && this.waiting[0]?.ripeFrom <= frame; entered++) {
      this.hasOverflowed ||= well.top === well.height;
      well.raise(garbageRow(well.width, this.takeRow()));
    }
    return { attack: 0, sent: 0, entered };
  }

  /** Takes a row from the front of the list, and returns the column of its hole. */
  private takeRow(): number {
    const [front] = this.waiting;
    if (front.rows === 1) this.waiting.shift();
    else this.waiting[0] = { ...front, rows: front.rows - 1 };
    this.waitingRows--;
    return front.hole;
  }
}
