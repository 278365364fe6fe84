// The search for a game with one preview and no hold. It places the piece and the preview, and rates
// the best pairs by how well each piece that may follow them would fit.

import { emptyField, type Field, lockInto } from "../field.ts";
import { countBits } from "../bits.ts";
import type { Steps } from "../work.ts";
import { Appraiser, type Clearance } from "./appraiser.ts";
import type { Place, StackerPiece } from "./stances.ts";
import type { Weights } from "./weights.ts";

/** How pieces move at one speed. */
export interface Motion {
  readonly pieces: readonly StackerPiece[];
  readonly clearance: Clearance;
  /** Where a piece can lock, from its spawn. */
  placesOf(field: Readonly<Field>, piece: StackerPiece): Place[];
}

/** How widely to search. */
export interface Breadth {
  /** The first moves that get a look at the preview. */
  readonly firsts: number;
  /** The pairs of moves that get a look at unseen pieces, and at how many in a row. */
  readonly pairs: number;
  readonly unseen: number;
}

/** Some moves, and where they lead. */
export interface Line<First> {
  readonly first: First;
  readonly field: Readonly<Field>;
  /** The cost of its clears alone, and with that of what lies ahead. */
  readonly spent: number;
  readonly cost: number;
}

const TOP_OUT = 3000;
/** Both randomizers seldom deal a piece twice running. These are the odds on the NES. */
const REPEAT_ODDS = 1 / 28, OTHER_ODDS = 9 / 56;

export class Lookahead {
  private readonly appraiser: Appraiser;
  private readonly after = emptyField();
  /** A move that leaves a gap seldom beats one that adds no more than this to a field's cost. */
  private readonly leeway: number;

  constructor(readonly motion: Motion, weights: Weights) {
    this.appraiser = new Appraiser(weights, motion.clearance);
    this.leeway = weights.overhang / 2;
  }

  /** The best line that starts in one of some places. `preview` is null if none is shown. */
  *best<First extends Place>(
    field: Readonly<Field>,
    places: readonly First[],
    preview: StackerPiece | null,
    breadth: Breadth,
  ): Steps<Line<First> | null> {
    const firsts: Line<First>[] = [];
    for (const first of places) {
      this.offer({ first, field, spent: 0 }, first, firsts, breadth.firsts);
    }
    if (firsts.length === 0) return null;

    const pairs = preview ? yield* this.lengthen(firsts, preview, breadth.pairs) : firsts;
    if (pairs.length === 0) return { ...firsts[0], cost: firsts[0].spent + TOP_OUT };

    const last = preview?.letter ?? places[0].stance.form.letter;
    let best: Line<First> | null = null;
    for (const line of pairs) {
      const cost = line.spent + this.outlook(line.field, last, breadth.unseen);
      if (!best || cost < best.cost) best = { ...line, cost };
      yield;
    }
    return best;
  }

  /** The cheapest so many ways to go on with a piece. */
  private *lengthen<First>(
    lines: readonly Line<First>[],
    piece: StackerPiece,
    most: number,
  ): Steps<Line<First>[]> {
    const longer: Line<First>[] = [];
    for (const line of lines) {
      for (const place of this.motion.placesOf(line.field, piece)) {
        this.offer(line, place, longer, most);
      }
      yield;
    }
    return longer;
  }

  /** Makes a line a move longer, and keeps it if it is among the cheapest so many. */
  private offer<First>(
    { first, field, spent }: Omit<Line<First>, "cost">,
    place: Place,
    cheapest: Line<First>[],
    most: number,
  ): void {
    spent += this.play(field, place, this.after);
    const cost = spent + this.appraiser.costOf(this.after);
    let rank = cheapest.length;
    while (rank > 0 && cheapest[rank - 1].cost > cost) rank--;
    if (rank === most) return;
    cheapest.splice(rank, 0, { first, field: this.after.slice(), spent, cost });
    if (cheapest.length > most) cheapest.pop();
  }

  /** A field's mean cost after so many unseen pieces, each put where it costs least at once. */
  private outlook(field: Readonly<Field>, last: string, unseen: number): number {
    const now = this.appraiser.costOf(field);
    if (unseen === 0) return now;
    const after = field.slice();
    let mean = 0;
    for (const piece of this.motion.pieces) {
      let { place, cost } = this.cheapestPlace(field, piece, now + this.leeway);
      if (place && unseen > 1) {
        cost = this.play(field, place, after) + this.outlook(after, piece.letter, unseen - 1);
      }
      mean += cost * (piece.letter === last ? REPEAT_ODDS : OTHER_ODDS);
    }
    return mean;
  }

  /** It tries the places that leave a gap only if none of the others is good enough. */
  private cheapestPlace(
    field: Readonly<Field>,
    piece: StackerPiece,
    enough: number,
  ): { place: Place | null; cost: number } {
    const places = this.motion.placesOf(field, piece);
    let cheapest: Place | null = null;
    let least = Infinity;
    for (let round = 0; round < 2 && least > enough; round++) {
      for (const place of places) {
        if (place.stance.isSnug(field, place.y) !== (round === 0)) continue;
        const cost = this.play(field, place, this.after) + this.appraiser.costOf(this.after);
        if (cost >= least) continue;
        least = cost;
        cheapest = place;
      }
    }
    return { place: cheapest, cost: cheapest ? least : TOP_OUT };
  }

  /** Fills `after`, and returns the cost of any clear. */
  private play(field: Readonly<Field>, { stance, y }: Place, after: Field): number {
    const cleared = lockInto(after, field, stance.cells, stance.x, y);
    return cleared === 0 ? 0 : this.appraiser.clearCost(countBits(cleared), field);
  }
}
