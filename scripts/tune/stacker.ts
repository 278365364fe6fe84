// Tunes a stacker's weights by play. Each step nudges them all at random, plays the same pieces with
// the nudge and with its opposite, and moves towards the one that scored more (SPSA).

import { emptyField, lockInto } from "../../engine/bot/field.ts";
import { countBits } from "../../engine/bot/bits.ts";
import { ArcadeJudge } from "../../engine/bot/stacker/arcade.ts";
import { ClassicJudge } from "../../engine/bot/stacker/classic.ts";
import type { StackerJudge } from "../../engine/bot/stacker/judge.ts";
import type { Breadth } from "../../engine/bot/stacker/lookahead.ts";
import type { Place, StackerPiece } from "../../engine/bot/stacker/stances.ts";
import { FALLING, SLIDING, type Weights } from "../../engine/bot/stacker/weights.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { addClear } from "../../engine/classic/scoring.ts";
import type { Rules } from "../../engine/mode.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";

/** What a set of weights is tuned on. Each is scored as the NES scores levels 18 to 28. */
interface Course {
  readonly rules: Rules;
  readonly weights: Weights;
  judge(rules: Rules, weights: Weights): StackerJudge<Place>;
  /** Less than the judge's own, for the sake of more games. */
  readonly breadth: Breadth;
  /** In points. The game then goes on with an empty well, which makes its score less noisy. */
  readonly topOutCost: number;
}

/** Twelve taps a second. */
const LIMITS = { framesPerTap: 5, previews: 1 };

export const COURSES: Readonly<Record<string, Course>> = {
  classic: {
    rules: resolveRules({ mode: "classic" }),
    weights: FALLING,
    judge: (rules, weights) => new ClassicJudge(rules, LIMITS, weights),
    breadth: { firsts: 5, pairs: 3, unseen: 1 },
    topOutCost: 500_000,
  },
  arcade: {
    rules: resolveRules({ mode: "20g" }),
    weights: SLIDING,
    judge: (rules, weights) => new ArcadeJudge(rules, LIMITS, weights),
    breadth: { firsts: 6, pairs: 1, unseen: 0 },
    topOutCost: 600_000,
  },
};

const FIRST_LEVEL = 18, LINES = 230;
/** No benchmark or test uses seeds as high as these. */
const FIRST_SEED = 1_000_000;
/** The nudge to a weight's logarithm, and how far a point of difference moves it. */
const NUDGE = 0.2, RATE = 2e-8;
/** One lucky game must not move the weights far. */
const MOST_DIFFERENCE = 700_000;

function scoreOf(
  { rules, breadth, topOutCost, ...course }: Course,
  weights: Weights,
  seed: number,
): number {
  const judge = course.judge(rules, weights);
  const [random, randomizer] = [new Random(seed), rules.mode.randomizer(rules.forms)];
  const totals = { score: 0, level: FIRST_LEVEL, lines: 0, rowsPerFrame: 20 };
  const field = emptyField();
  const deal = (): StackerPiece => judge.pieceOf(randomizer.draw(random).letter);
  let preview = deal();
  let lost = 0;
  // Weights that never clear a row would play for ever.
  for (let pieces = 0; totals.lines < LINES && pieces < 4 * LINES; pieces++) {
    const lookahead = judge.lookaheadFor(totals);
    const places = lookahead.motion.placesOf(field, preview);
    preview = deal();
    const place = allAtOnce(lookahead.best(field, places, preview, breadth))?.first;
    if (place) {
      addClear(
        totals,
        countBits(lockInto(field, field, place.stance.cells, place.stance.x, place.y)),
      );
    } else {
      field.fill(0);
      lost += topOutCost;
    }
  }
  return totals.score - lost;
}

/** Goes on from the course's weights. After each step it gives the mean of the later steps' weights. */
export function* tuneStacker(course: Course, steps: number): Generator<Weights> {
  const names = Object.keys(course.weights) as (keyof Weights)[];
  const weightsOf = (logs: readonly number[]): Weights => {
    const weights = { ...course.weights };
    names.forEach((name, at) => weights[name] = Number(Math.exp(logs[at]).toPrecision(3)));
    return weights;
  };
  const random = new Random(FIRST_SEED);
  let logs = names.map((name) => Math.log(course.weights[name]));
  let mean = logs;
  for (let step = 0; step < steps; step++) {
    const signs = names.map(() => 2 * random.below(2) - 1);
    const moved = (by: number): number[] => logs.map((log, at) => log + by * signs[at]);
    const [more, less] = [NUDGE, -NUDGE].map((by) =>
      scoreOf(course, weightsOf(moved(by)), FIRST_SEED + step)
    );
    logs = moved(RATE * Math.max(-MOST_DIFFERENCE, Math.min(MOST_DIFFERENCE, more - less)));
    mean = mean.map((log, at) => log + (logs[at] - log) / (1 + step / 2));
    yield weightsOf(mean);
  }
}
