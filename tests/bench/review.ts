// Measures the review on the games that it is given: its time, and whether it finds a planted move.

import { findDestinations } from "../../engine/bot/general/destinations.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { criticFor } from "../../game/review/critics.ts";
import { trialOf } from "../../game/review/hint.ts";
import { outcomeOf } from "../../game/review/outcome.ts";
import { Review, workAt } from "../../game/review/review.ts";
import { turnsOf } from "../../game/review/turns.ts";
import { sum } from "../../game/scores/numbers.ts";
import { gamesOf, readReplay } from "../../replay/open.ts";
import { percent } from "../../replay/words.ts";
import { report, timed } from "./measure.ts";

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
function plantedRanks({ timeline, pieces }) {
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

const paths = Deno.args.length > 0 ? Deno.args : ["fixtures/long/master-long-001.blocky"];
const games = paths.flatMap((path) => gamesOf(readReplay(Deno.readFileSync(path)).replay));
for (
  const [mode, reviews] of Map.groupBy(games.map(Review.of), (one) => one.timeline.verdict.mode)
) {
  const time = await timed(() => allAtOnce(workAt(reviews)));
  const pieces = sum(reviews.map((review) => review.pieces.length));
  const accuracies = reviews.map(({ summary }) => summary.accuracy);
  const ranks = reviews.flatMap(plantedRanks);
  const within = (most) => percent(ranks.filter((rank) => rank < most).length / ranks.length);
  report(mode, `${pieces} pieces, ${(time / pieces).toFixed(1)} ms each`);
  report("  accuracy", `${Math.min(...accuracies)} to ${Math.max(...accuracies)}`);
  report(`  ${ranks.length} planted moves`, `the worst ${within(1)}, among three ${within(3)}`);
}
