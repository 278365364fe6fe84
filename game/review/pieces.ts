// The quick walk through a game, which gathers the facts of each piece as it settles.

import { dealsTetrominoes } from "../../engine/rules.ts";
import type { FullView, Placement } from "../../engine/view.ts";
import { clearName, TalliedGame, type Tally } from "../../replay/tally/tally.ts";
import type { PlacementListener, Timeline } from "../../replay/verify.ts";
import { type Facts, factsOf } from "../scene/figures.ts";
import { highest } from "../scores/numbers.ts";

/** Players call it a drought from this many pieces without an I. */
const DROUGHT_PIECES = 13;

/** Kept small, since a long game has 300,000. */
export interface PieceFacts {
  /** The frames run just before it settled. */
  readonly frame: number;
  /** The stack's rows after it. */
  readonly height: number;
  /** Empty for a plain lock. */
  readonly clear: string;
  /** The pieces since the last I, itself included. */
  readonly drought: number;
}

export class Walk {
  readonly pieces: PieceFacts[] = [];
  readonly tallied: TalliedGame;
  nextInput = 0;

  /** `visit` sees the game as each piece settles, for what is too large to keep. */
  constructor(private readonly timeline: Timeline, visit?: PlacementListener) {
    const tallied = this.tallied = TalliedGame.start(timeline.header);
    tallied.onPlacement = (placement) => {
      this.pieces.push(pieceFacts(placement, tallied));
      visit?.(placement, tallied.game);
    };
  }

  /** Goes on until so many frames have run. */
  to(frame: number = this.timeline.verdict.frames): this {
    this.nextInput = this.timeline.log.feed(this.tallied, this.nextInput, frame);
    return this;
  }
}

function pieceFacts(placement: Placement, { game, tally }: TalliedGame): PieceFacts {
  return {
    frame: placement.frame,
    // Cleared rows that still stand open are no part of the stack.
    height: game.stackHeight - game.openRows.filter((y) => y < game.stackHeight).length,
    clear: clearName(placement),
    drought: tally.drought,
  };
}

/** One game in detail. */
export interface Stats extends Facts, Timeline {
  readonly game: FullView;
  readonly tally: Tally;
  /** How often each kind of clear came, by its name. */
  readonly clears: Readonly<Record<string, number>>;
  /** Runs of locked pieces without an I. Null unless the pieces are the seven tetrominoes. */
  readonly droughts: { readonly longest: number; readonly count: number } | null;
  readonly heights: readonly number[];
}

export function statsOf(timeline: Timeline): Stats {
  const { pieces, tallied: { tally } } = new Walk(timeline).to();
  const clears: Record<string, number> = {};
  for (const { clear } of pieces) if (clear !== "") clears[clear] = (clears[clear] ?? 0) + 1;
  const waits = pieces.map(({ drought }) => drought);
  const count = waits.filter((wait) => wait === DROUGHT_PIECES).length;
  return {
    ...factsOf(timeline.game, tally),
    ...timeline,
    tally,
    clears,
    droughts: dealsTetrominoes(timeline.header.rules) ? { longest: highest(waits), count } : null,
    heights: pieces.map(({ height }) => height),
  };
}
