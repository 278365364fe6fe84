// Times the solver on the 120 known answers, and the dealing of each built-in drill.

import { median } from "../../game/scores/numbers.ts";
import { Solver } from "../../engine/bot/solver/solver.ts";
import { Random } from "../../engine/random.ts";
import { DrillDealer } from "../../game/drills/deal.ts";
import { CLEARS, OPENERS } from "../../game/drills/drills.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { KNOWN_ANSWERS } from "../support/drills.ts";
import { report, spread } from "./measure.ts";

const ROUNDS = 11, DEALS = 200;

const solver = new Solver();

function timed(steps) {
  const start = performance.now();
  allAtOnce(steps);
  return performance.now() - start;
}

const rounds = Array.from(
  { length: ROUNDS },
  () => KNOWN_ANSWERS.map(({ goal, queue }) => timed(solver.solve({ ...goal, queue }))),
);

const figures = {
  "The median case": median,
  "The worst case": (times) => Math.max(...times),
  "All 120": (times) => times.reduce((sum, time) => sum + time),
};
for (const [name, of] of Object.entries(figures)) {
  const [first, usual] = [of(rounds[0]), median(rounds.map(of))];
  report(
    name,
    `${usual.toFixed(2)} ms; first round ${first.toFixed(2)}`,
  );
}

for (const { name, goals: [goal] } of [...OPENERS, ...CLEARS]) {
  const dealer = new DrillDealer(solver, new Random(1), goal);
  report(`Dealing ${name}`, spread(Array.from({ length: DEALS }, () => timed(dealer.bagOrder()))));
}
