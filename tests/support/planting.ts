// Tests a review by putting a bad move in the place of each of a game's own.

import { findDestinations } from "../../engine/bot/general/destinations.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { criticFor } from "../../game/review/critics.ts";
import { trialOf } from "../../game/review/hint.ts";
import { outcomeOf } from "../../game/review/outcome.ts";
import { turnsOf } from "../../game/review/turns.ts";

/** A planted move competes with the other pieces of a stretch this long. */
const STRETCH = 100;

/** Any plain drop that leaves more holes than there were, and than the player's move left. */
function badMove({ atSpawn, placed }, number) {
  if (!atSpawn.piece) return undefined;
  const usual = Math.max(outcomeOf(atSpawn).holes, outcomeOf(atSpawn, placed).holes);
  const moves = findDestinations(trialOf(atSpawn).trial)
    .map(({ trial, cells }) => ({ ...trial.game.piece, cells, spin: "none" }))
    .filter((move) => outcomeOf(atSpawn, move).holes > usual);
  return moves[number * 7919 % moves.length];
}

/** For each piece in turn: how many of its stretch lose as much as a bad move in its place. */
export function plantedRanks({ timeline, pieces }) {
  const critic = allAtOnce(criticFor(timeline));
  return [...turnsOf(timeline)].flatMap((turn, index) => {
    const placed = badMove(turn, index);
    if (!placed) return [];
    const loss = allAtOnce(critic.assess({ ...turn, placed, wastedKeys: 0 }))?.loss ?? 0;
    const first = index - index % STRETCH;
    const rivals = pieces.slice(first, first + STRETCH).filter(({ piece }) => piece !== index + 1);
    return loss > 0 ? rivals.filter((rival) => rival.loss >= loss).length : Infinity;
  });
}

export function shareWithin(ranks, most) {
  return ranks.filter((rank) => rank < most).length / ranks.length;
}
