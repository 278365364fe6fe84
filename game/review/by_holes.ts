// The critic for odd pieces and wells, which have no judge. It counts holes alone.

import type { Judge } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { Critic, Finding } from "./critic.ts";
import { hintFor } from "./hint.ts";
import { flawOf, outcomeOf } from "./outcome.ts";
import { isNearGoal, type Turn } from "./turns.ts";

export const HOLE_CRITIC: Critic = {
  scale: { unit: "hole", slip: 0.5, basis: "by its holes alone" },
  assess: (turn) => avoidableHoles(turn, null),
};

/** Its loss is the holes that a piece made, and that the bot's move would not have. */
export function* avoidableHoles(
  turn: Turn,
  judge: Judge | null,
): Steps<Finding | null> {
  const { atSpawn, placed } = turn;
  const played = outcomeOf(atSpawn, placed);
  const before = outcomeOf(atSpawn);
  if (played.holes <= before.holes || !atSpawn.piece || isNearGoal(turn, 1)) return null;
  const better = yield* hintFor(atSpawn, judge);
  if (!better) return null;
  const best = outcomeOf(atSpawn, better);
  const loss = played.holes - Math.max(before.holes, best.holes);
  return loss > 0 ? { loss, better, reason: flawOf(atSpawn, played, best) } : null;
}
