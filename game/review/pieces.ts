// One game in detail, for `stats` and the page.

import { dealsTetrominoes } from "../../engine/rules.ts";
import { clearName, type Pace, paceOf, TalliedGame, type Tally } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/verify.ts";

/** Players call it a drought from this many pieces without an I. */
const DROUGHT_PIECES = 13;

export interface Stats extends Timeline, Pace {
  readonly tally: Tally;
  /** How often each kind of clear came, by its name. */
  readonly clears: Readonly<Record<string, number>>;
  /** Runs of locked pieces without an I. Null unless the pieces are the seven tetrominoes. */
  readonly droughts: { readonly longest: number; readonly count: number } | null;
  /** The stack's height in rows after each piece. */
  readonly heights: readonly number[];
  /** Null where finesse is not judged. */
  readonly finesseFaults: number | null;
}

export function statsOf(timeline: Timeline): Stats {
  const { header, log, verdict } = timeline;
  const clears: Record<string, number> = {};
  const heights: number[] = [];
  const droughts = { longest: 0, count: 0 };

  const tallied = TalliedGame.start(header);
  const { game } = tallied;
  tallied.onPlacement = (placement) => {
    const name = clearName(placement);
    if (name !== "") clears[name] = (clears[name] ?? 0) + 1;
    // Cleared rows that still stand open are no part of the stack.
    heights.push(game.stackHeight - game.openRows.filter((y) => y < game.stackHeight).length);
    const { drought } = tallied.tally;
    if (drought === DROUGHT_PIECES) droughts.count++;
    droughts.longest = Math.max(droughts.longest, drought);
  };
  log.feed(tallied, 0, verdict.frames);

  const { tally } = tallied;
  return {
    ...timeline,
    ...paceOf(game, tally),
    tally,
    clears,
    droughts: dealsTetrominoes(header.rules) ? droughts : null,
    heights,
    finesseFaults: tally.finesse?.faults ?? null,
  };
}
