import { dealsTetrominoes } from "../../engine/rules.ts";
import { InputLog } from "../../replay/format/input.ts";
import { both, type Pair } from "../../replay/match/file.ts";
import { loadMatch, type Match } from "../../replay/match/verify.ts";
import {
  clearName,
  EMPTY_TALLY,
  firstTally,
  type Pace,
  paceOf,
  TalliedGame,
  type Tally,
  tallyAfter,
} from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { SimulatedMatch } from "../../replay/verdict.ts";
import { runReplay, type Simulation } from "../../replay/verify.ts";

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
  /** Null where finesse is not judged. Reading it runs the game again, so few reports do. */
  readonly finesseFaults: number | null;
}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function gatherStats(bytes: Uint8Array, onProgress?: (share: number) => void): Stats {
  const clears: Record<string, number> = {};
  const heights: number[] = [];
  const droughts = { longest: 0, count: 0 };
  let tally = EMPTY_TALLY;
  let withoutI = 0;

  const log = new InputLog();
  const simulation = runReplay(bytes, {
    log,
    onProgress,
    onPlacement(placement, game): void {
      tally = tallyAfter(tally, placement, game);
      const name = clearName(placement);
      if (name !== "") clears[name] = (clears[name] ?? 0) + 1;
      // Cleared rows that still stand open are no part of the stack.
      heights.push(game.stackHeight - game.openRows.filter((y) => y < game.stackHeight).length);
      withoutI = placement.piece.letter === "I" ? 0 : withoutI + 1;
      if (withoutI === DROUGHT_PIECES) droughts.count++;
      droughts.longest = Math.max(droughts.longest, withoutI);
    },
  });

  const { isImported } = firstTally(simulation.header);
  const pace = paceOf(simulation.game, { ...tally, isImported });
  return {
    ...simulation,
    ...pace,
    tally,
    clears,
    droughts: dealsTetrominoes(simulation.header.rules) ? droughts : null,
    heights,
    get finesseFaults(): number | null {
      return finesseFaultsOf({ ...simulation, log });
    },
  };
}

export interface MatchStats {
  readonly match: Match;
  readonly verdict: SimulatedMatch;
  readonly games: Pair<Stats>;
}

/** Throws a `ReplayFault` if the match is invalid or unsupported. */
export function gatherMatchStats(bytes: Uint8Array): MatchStats {
  const match = loadMatch(bytes);
  const games = both(match.file.replays, (replay) => gatherStats(replay));
  return { match, verdict: match.verdict, games };
}

function finesseFaultsOf({ header, log, verdict }: Timeline): number | null {
  const tallied = TalliedGame.start(header);
  if (!tallied.tally.finesse) return null;
  log.feed(tallied, 0, verdict.frames);
  return tallied.tally.finesse!.faults;
}
