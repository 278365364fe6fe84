// Fits dig's estimate from nothing, by fitted value iteration: in each round it plays some games, and
// learns for each field what a short search from it says is still needed.

import { type DigWeights, Estimator, HIDDEN_UNITS, ROW } from "../../engine/bot/dig/estimator.ts";
import { AT, FEATURE_COUNT, type Features } from "../../engine/bot/dig/features.ts";
import { type DigPlan, DigPlanner } from "../../engine/bot/dig/plans.ts";
import { positionOf } from "../../engine/bot/modern/position.ts";
import { type Tetromino, TETROMINOES } from "../../engine/bot/modern/tetrominoes.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";

interface Sample {
  readonly features: Features;
  readonly pieces: number;
}

/** No benchmark or test uses seeds as high as these. */
const FIRST_SEED = 1_000_000;
/** The search that makes a sample: its pieces, and its beam. */
const DEPTH = 4, WIDTH = 5;
const MOST_PIECES = 90;
const SAMPLES_PER_ROUND = 10_000, ROUNDS_KEPT = 4, PASSES = 4;
const RATE = 0.004, MOST_ERROR = 2;
/** In percent: how often a rival of the best move is learnt from, and how often one is played. */
const RIVAL_SAMPLES = 25, RIVAL_MOVES = 12;
const RIVALS = 40, NEAR_RIVALS = 6;

/** Just enough for the first games to end. */
function firstGuess(random: Random): DigWeights {
  const own = {
    [AT.rowsLeft]: 2,
    [AT.covered]: 0.5,
    [AT.peak]: 0.4,
    [AT.edges]: 0.3,
    [AT.cover + 3]: 0.7,
  };
  const noise = (most: number): number[] =>
    Array.from({ length: HIDDEN_UNITS }, () => (random.below(2001) / 1000 - 1) * most);
  const features = Array.from(
    { length: FEATURE_COUNT },
    (_, at) => [...noise(at === AT.rowsLeft ? 0.015 : 0.2), own[at] ?? 0],
  );
  return { features, units: noise(0.025) };
}

function* samplesOfGame(estimator: Estimator, seed: number): Generator<Sample> {
  const rules = resolveRules({ mode: "dig@1", seed });
  const planner = new DigPlanner(positionOf(startGame(rules)), estimator);
  const [random, bag] = [new Random(~seed), rules.mode.randomizer(rules.forms)];
  const queue = Array.from({ length: MOST_PIECES }, () => TETROMINOES[bag.draw(random).letter]);
  const search = (plan: DigPlan, pieces: readonly Tetromino[]): DigPlan =>
    allAtOnce(planner.deepen([{ ...plan, first: null }], pieces, WIDTH))[0];
  const sampleOf = (plan: DigPlan, best: DigPlan): Sample => {
    const { count, indices, values } = planner.featuresOf(plan);
    const features = { count, indices: indices.slice(0, count), values: values.slice(0, count) };
    return { features, pieces: -best.worth - plan.length };
  };
  const ahead = ({ length }: DigPlan): Tetromino[] => queue.slice(length, length + DEPTH);

  for (let plan = planner.root(); !plan.isOver && plan.length < MOST_PIECES - 2 * DEPTH;) {
    const best = search(plan, ahead(plan));
    yield sampleOf(plan, best);
    const rivals = allAtOnce(
      planner.lengthen([{ ...plan, first: null }], queue[plan.length], RIVALS),
    );
    const anyOf = (most: number): DigPlan => rivals[random.below(Math.min(most, rivals.length))];
    const rival = anyOf(RIVALS);
    if (random.below(100) < RIVAL_SAMPLES && !rival.isOver) {
      yield sampleOf(rival, search(rival, ahead(rival)));
    }
    const chosen = rivals.find(({ first }) => String(first!.cells) === String(best.first!.cells));
    plan = random.below(100) < RIVAL_MOVES ? anyOf(NEAR_RIVALS) : chosen!;
  }
}

/** One step of gradient descent. */
function learn(estimator: Estimator, { features, pieces }: Sample, rate: number): void {
  const { features: weights, units, sums } = estimator;
  const error = estimator.piecesFor(features) - pieces;
  const step = rate * Math.max(-MOST_ERROR, Math.min(MOST_ERROR, error));
  features.indices.forEach((index, at) => {
    // The rows left are many times larger than any other feature.
    const change = step * features.values[at] * (index === AT.rowsLeft ? 0.02 : 1);
    weights[index * ROW + HIDDEN_UNITS] -= change;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      if (sums[unit] > 0) weights[index * ROW + unit] -= 4 * change * units[unit];
    }
  });
  sums.forEach((sum, unit) => units[unit] -= step * Math.max(0, sum));
}

function weightsOf({ features, units }: Estimator): DigWeights {
  const rounded = (numbers: Float64Array): number[] =>
    Array.from(numbers, (n) => Number(n.toFixed(3)));
  return {
    features: Array.from(
      { length: FEATURE_COUNT },
      (_, at) => rounded(features.subarray(at * ROW, (at + 1) * ROW)),
    ),
    units: rounded(units),
  };
}

/** Gives the weights after each round. */
export function* tuneDig(rounds: number): Generator<DigWeights> {
  const random = new Random(FIRST_SEED);
  const estimator = new Estimator(firstGuess(random));
  let samples: Sample[] = [];
  let seed = FIRST_SEED;
  for (let round = 0; round < rounds; round++) {
    const fresh: Sample[] = [];
    while (fresh.length < SAMPLES_PER_ROUND) fresh.push(...samplesOfGame(estimator, seed++));
    samples = [...samples.slice((1 - ROUNDS_KEPT) * SAMPLES_PER_ROUND), ...fresh];
    const steps = PASSES * samples.length;
    for (let step = 0; step < steps; step++) {
      learn(estimator, samples[random.below(samples.length)], RATE * (1.05 - step / steps));
    }
    yield weightsOf(estimator);
  }
}
