// The judge that each mode declares.

import type { JudgeName, Rules } from "../mode.ts";
import { Estimator } from "./dig/estimator.ts";
import { DigPlanner } from "./dig/plans.ts";
import DIG_WEIGHTS from "./dig/weights.json" with { type: "json" };
import { VISIBLE_ROWS, WIDTH } from "./field.ts";
import type { Judge, Limits } from "./judge.ts";
import { type Effort, ModernJudge } from "./modern/judge.ts";
import { ArcadeJudge } from "./stacker/arcade.ts";
import { ClassicJudge } from "./stacker/classic.ts";
import { AttackPlanner } from "./versus/plans.ts";
import { FIERCE, HASTY, SCORING, type Weights } from "./versus/weights.ts";

const DIG_EFFORT: Effort = { width: 70, ownWidth: 30, unseen: { moves: 4, plans: 6 } };
const ATTACK_EFFORT: Effort = { width: 48, ownWidth: 24 };
/** Almost any clean placement is as good as another there. */
const SPRINT_EFFORT: Effort = { width: 12, ownWidth: 8 };

function digJudge(limits: Limits): Judge {
  const estimator = new Estimator(DIG_WEIGHTS);
  return new ModernJudge((position) => new DigPlanner(position, estimator), DIG_EFFORT, limits);
}

function attackJudge(weights: Weights, effort: Effort, limits: Limits): Judge {
  return new ModernJudge((position) => new AttackPlanner(position, weights), effort, limits);
}

const JUDGES: Readonly<Record<JudgeName, (limits: Limits, rules: Rules) => Judge>> = {
  arcade: (limits, rules) => new ArcadeJudge(rules, limits),
  classic: (limits, rules) => new ClassicJudge(rules, limits),
  dig: digJudge,
  attack: (limits) => attackJudge(FIERCE, ATTACK_EFFORT, limits),
  score: (limits) => attackJudge(SCORING, ATTACK_EFFORT, limits),
  sprint: (limits) => attackJudge(HASTY, SPRINT_EFFORT, limits),
};

/** Null for odd pieces and wells, which only the general bot can play. */
export function judgeFor(rules: Rules, limits: Limits): Judge | null {
  const { mode, forms, width, height } = rules;
  const isUsual = forms === mode.forms && width === WIDTH && height === VISIBLE_ROWS;
  return isUsual && mode.judge ? JUDGES[mode.judge](limits, rules) : null;
}
