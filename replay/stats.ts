import { clearName, EMPTY_TALLY, type Pace, paceOf, type Tally, tallyAfter } from "./tally.ts";
import { simulate, type Simulation } from "./verify.ts";

/** Players call it a drought from this many pieces without an I. */
const DROUGHT_PIECES = 13;

export interface Stats extends Simulation, Pace {
  readonly tally: Tally;
  /** How often each kind of clear came, by its name. */
  readonly clears: Readonly<Record<string, number>>;
  /** Runs of locked pieces without an I. Null unless the pieces are the seven tetrominoes. */
  readonly droughts: { readonly longest: number; readonly count: number } | null;
  /** The stack's height in rows after each piece. */
  readonly heights: readonly number[];
}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function gatherStats(bytes: Uint8Array): Stats {
  const clears: Record<string, number> = {}, heights: number[] = [];
  const droughts = { longest: 0, count: 0 };
  let tally = EMPTY_TALLY, withoutI = 0;

  const simulation = simulate(bytes, (placement, game) => {
    tally = tallyAfter(tally, placement, game);
    const name = clearName(placement);
    if (name !== "") clears[name] = (clears[name] ?? 0) + 1;
    // In the arcade modes the cleared rows are still open, and they are no part of the stack.
    const gaps = game.phase === "clear" ? placement.cleared.filter((y) => y < game.well.top) : [];
    heights.push(game.well.top - gaps.length);
    withoutI = placement.piece.letter === "I" ? 0 : withoutI + 1;
    if (withoutI === DROUGHT_PIECES) droughts.count++;
    droughts.longest = Math.max(droughts.longest, withoutI);
  });

  const { mode, setup } = simulation.header.rules;
  const hasTetrominoes = mode.family !== "cluster" && !setup.pieces;
  const pace = paceOf(simulation.game, tally);
  return {
    ...simulation,
    ...pace,
    tally,
    clears,
    droughts: hasTetrominoes ? droughts : null,
    heights,
  };
}
