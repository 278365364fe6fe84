// Measures the review on the games that it is given: its time, and whether it finds a planted move.

import { allAtOnce } from "../../engine/bot/work.ts";
import { Review, workAt } from "../../game/review/review.ts";
import { sum } from "../../game/scores/numbers.ts";
import { gamesOf, readReplay } from "../../replay/open.ts";
import { percent } from "../../replay/words.ts";
import { plantedRanks, shareWithin } from "../support/planting.ts";
import { report, timed } from "./measure.ts";

const paths = Deno.args.length > 0 ? Deno.args : ["fixtures/long/master-long-001.blocky"];
const games = paths.flatMap((path) => gamesOf(readReplay(Deno.readFileSync(path)).replay));
for (
  const [mode, reviews] of Map.groupBy(games.map(Review.of), (one) => one.timeline.verdict.mode)
) {
  const time = await timed(() => allAtOnce(workAt(reviews)));
  const pieces = sum(reviews.map((review) => review.pieces.length));
  const accuracies = reviews.map(({ summary }) => summary.accuracy);
  const ranks = reviews.flatMap(plantedRanks);
  const within = (most) => percent(shareWithin(ranks, most));
  report(mode, `${pieces} pieces, ${(time / pieces).toFixed(1)} ms each`);
  report("  accuracy", `${Math.min(...accuracies)} to ${Math.max(...accuracies)}`);
  report(`  ${ranks.length} planted moves`, `the worst ${within(1)}, among three ${within(3)}`);
}
