// The critic that suits a game, and the unit of each judge's losses.

import { FALLING } from "../../engine/bot/stacker/weights.ts";
import { FIERCE, SCORING } from "../../engine/bot/versus/weights.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { JudgeName } from "../../engine/mode.ts";
import type { Timeline } from "../../replay/verify.ts";
import { heedsTaps, TAPS_RANGE } from "../settings.ts";
import { HOLE_CRITIC } from "./by_holes.ts";
import { paceCritic } from "./by_pace.ts";
import { type Exchange, WorthCritic } from "./by_worth.ts";
import type { Critic } from "./critic.ts";
import { judgeOf } from "./hint.ts";
import { tapSpeedOf } from "./tap_speed.ts";

/** A line is one that is burned: cleared by less than a Tetris. */
const STACKING = {
  scale: { unit: "line", slip: 1 },
  perUnit: FALLING.burn,
  hole: 60,
  horizon: 2,
} as const;
const MODERN = { trouble: -1000, depth: 2000, hole: 300, horizon: 6 };

const EXCHANGES: Readonly<Record<Exclude<JudgeName, "sprint">, Exchange>> = {
  arcade: { ...STACKING, trouble: -400, depth: 600 },
  classic: { ...STACKING, trouble: -100, depth: 300 },
  dig: { scale: { unit: "piece", slip: 1 }, perUnit: 1, trouble: -80, depth: 20, horizon: 0 },
  attack: { ...MODERN, scale: { unit: "row", slip: 1 }, perUnit: FIERCE.attack },
  score: { ...MODERN, scale: { unit: "point", slip: 300 }, perUnit: SCORING.point },
};

/** It goes by the replay alone, and by no setting, so that a review is the same for everyone. */
export function* criticFor(timeline: Timeline): Steps<Critic> {
  const { game, game: { rules: { mode } } } = timeline;
  const isTapped = heedsTaps(mode);
  const taps = isTapped ? yield* tapSpeedOf(timeline) : TAPS_RANGE.default;
  const judge = judgeOf(game, taps);
  if (!judge) return HOLE_CRITIC;
  if (mode.judge === "sprint") return yield* paceCritic(timeline, judge);
  const blindJudge = mode.previews === 1 ? judgeOf(game, taps, 0) : null;
  const exchange = EXCHANGES[mode.judge!];
  const scale = { ...exchange.scale, ...isTapped && { basis: `at ${taps} taps a second` } };
  return new WorthCritic({ ...exchange, scale }, judge, blindJudge);
}
