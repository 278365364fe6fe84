// The versus bot's choice of a move, at any of its strengths.

import { Random } from "../../random.ts";
import { hashOf } from "../field.ts";
import type { Move } from "../judge.ts";
import type { Position } from "../modern/position.ts";
import { allAtOnce } from "../work.ts";
import { type AttackPlan, AttackPlanner } from "./plans.ts";
import type { Strength } from "./strengths.ts";
import { FIERCE, MEEK } from "./weights.ts";

const MAX_MOVES = 4;

/** A few moves, the best first, or none once the game has ended. They depend on nothing else. */
export function think(position: Position, strength: Strength): Move[] {
  if (position.piece === null) return [];
  const planner = new AttackPlanner(position, strength.attacks ? FIERCE : MEEK);
  const openings = planner.open();

  let plans = misjudge(openings, position, strength.carelessness).slice(0, strength.beamWidth);
  let ranked = [...plans, ...openings];
  for (const coming of planner.queue.slice(0, strength.previews)) {
    plans = allAtOnce(planner.lengthen(plans, coming, strength.beamWidth));
    ranked = [...plans, ...ranked];
  }
  return [...new Set(ranked.map((plan) => plan.first!))].slice(0, MAX_MOVES);
}

/** Ranks the plans again with an error in each worth. The position seeds the errors. */
function misjudge(
  plans: AttackPlan[],
  { field, next }: Position,
  carelessness: number,
): AttackPlan[] {
  const random = new Random(hashOf(field, parseInt(next, 36)));
  return plans.map((plan) => {
    const error = random.below(carelessness + 1);
    return { ...plan, earned: plan.earned + error, worth: plan.worth + error };
  }).sort((a, b) => b.worth - a.worth);
}
