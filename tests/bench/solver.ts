// Times the solver: on the known clears in turns with 0.3.0's, which it takes from the git history;
// on all the known answers; on the hardest queues that it can find; and on dealing each drill.

import { pathToFileURL } from "node:url";
import { LETTERS } from "../../engine/bot/modern/tetrominoes.ts";
import { Solver } from "../../engine/bot/solver/solver.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { Random } from "../../engine/random.ts";
import { DrillDealer } from "../../game/drills/deal.ts";
import { CLEARS, OPENERS } from "../../game/drills/drills.ts";
import { clearGoal, isClear } from "../../game/drills/goal.ts";
import { median } from "../../game/scores/numbers.ts";
import { KNOWN_ANSWERS } from "../support/drills.ts";
import { ROOT_URL } from "../support/fixtures.ts";
import { report, spread } from "./measure.ts";

const BASELINE = "902ed7f";
const WARM_UP_ROUNDS = 20, ROUNDS = 41, DEALS = 200;
const CLIMBS = 30, STEPS_PER_CLIMB = 100, QUEUE_LENGTH = 11;

const solver = new Solver();
const sum = (times) => times.reduce((total, time) => total + time);

function timed(steps) {
  const start = performance.now();
  allAtOnce(steps);
  return performance.now() - start;
}

async function baselineSolver() {
  const folder = Deno.makeTempDirSync();
  try {
    const script = `git archive ${BASELINE} engine | tar x -C "$0"`;
    const command = new Deno.Command("sh", {
      args: ["-c", script, folder],
      cwd: ROOT_URL,
      stderr: "inherit",
    });
    if (!command.outputSync().success) throw new Error(`the git history lacks ${BASELINE}`);
    return new (await import(pathToFileURL(`${folder}/engine/bot/solver.ts`).href)).Solver();
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** For each solver, the median time of each case. They take turns case by case. */
function timesOf(solvers, cases) {
  const rounds = Array.from(
    { length: WARM_UP_ROUNDS + ROUNDS },
    () =>
      cases.map(({ goal, queue }) => solvers.map((each) => timed(each.solve({ ...goal, queue })))),
  ).slice(WARM_UP_ROUNDS);
  return solvers.map((_, who) =>
    cases.map((_, at) => median(rounds.map((round) => round[at][who])))
  );
}

/** Changes a random queue a letter at a time, for as long as that makes the search longer. */
function hardQueue(random, timeOf) {
  const letter = () => LETTERS[random.below(LETTERS.length)];
  let hardest = { queue: Array.from({ length: QUEUE_LENGTH }, letter), time: 0 };
  for (let step = 0; step < STEPS_PER_CLIMB; step++) {
    const queue = hardest.queue.with(random.below(QUEUE_LENGTH), letter());
    const time = timeOf(queue.join(""));
    if (time > hardest.time) hardest = { queue, time };
  }
  return hardest;
}

const clears = KNOWN_ANSWERS.filter(({ goal }) => isClear(goal));
const [own, old] = timesOf([solver, await baselineSolver()], clears);
for (const [name, of] of [["The median clear", median], [`All ${clears.length} clears`, sum]]) {
  const ratio = (of(old) / of(own)).toFixed(1);
  report(name, `${of(own).toFixed(3)} ms against ${of(old).toFixed(3)}: ${ratio} times as fast`);
}
const [all] = timesOf([solver], KNOWN_ANSWERS);
report(`All ${all.length} known answers`, `${sum(all).toFixed(2)} ms`);

const [random, fourRows] = [new Random(1), clearGoal([], 4)];
const timeOf = (queue) => timed(solver.solve({ ...fourRows, queue, mayFlip: true }));
const [{ queue, time }] = Array.from({ length: CLIMBS }, () => hardQueue(random, timeOf))
  .sort((a, b) => b.time - a.time);
report("The hardest queue found for 4 rows", `${queue.join("")}, ${time.toFixed(0)} ms`);

for (const { name, goals: [goal] } of [...OPENERS, ...CLEARS]) {
  const dealer = new DrillDealer(solver, new Random(1), goal);
  report(`Dealing ${name}`, spread(Array.from({ length: DEALS }, () => timed(dealer.bagOrder()))));
}
