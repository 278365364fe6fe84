// The critic for a sprint. There almost any clean placement is as good as another, and what a player
// loses is time. Each piece is measured against their own usual one.

import type { Judge } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import { shortestWayTo } from "../../replay/tally/finesse.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import type { Timeline } from "../../replay/verify.ts";
import { counted } from "../../replay/words.ts";
import { median } from "../scores/numbers.ts";
import { avoidableHoles } from "./by_holes.ts";
import type { Critic, Finding } from "./critic.ts";
import { type Turn, turnsOf } from "./turns.ts";

/** These are in usual pieces. */
const KEY = 1 / 4, SLIP = 1 / 2;
/** Digging down to a hole takes about a row of pieces, and a little more for each of its cells. */
const DIGGING = 5 / 2, HOLE = 1 / 2;
/** Some placements take more keys than others, so a piece is slow only past this. */
const SLOW = 3 / 2;
/** No person is faster, and a bot may place a piece in no time. */
const LEAST_FRAMES = 6;

export function* paceCritic(timeline: Timeline, judge: Judge): Steps<Critic> {
  const times: number[] = [];
  for (const { frames } of turnsOf(timeline)) {
    times.push(frames);
    yield;
  }
  const usual = Math.max(LEAST_FRAMES, median(times) ?? 0);
  const seconds = (pieces: number): number => pieces * usual / FRAMES_PER_SECOND;

  function* assess(turn: Turn): Steps<Finding | null> {
    const { placed, frames, wastedKeys } = turn;
    // Wasted keys are a part of a slow piece's time.
    const [fumbled, slow] = [wastedKeys * KEY, frames / usual - SLOW];
    const loss = seconds(Math.max(fumbled, slow));
    const keys = wastedKeys > 0 ? shortestWayTo(placed) : undefined;
    const holes = yield* avoidableHoles(turn, judge);
    if (holes) return { ...holes, keys, loss: loss + seconds(DIGGING + holes.loss * HOLE) };
    if (!keys) return loss > 0 ? { loss, reason: "slow" } : null;
    const fault = `${counted(wastedKeys, "key")} too many`;
    const reason = slow > 2 * fumbled ? `slow, and ${fault}` : fault;
    return { loss, reason, keys };
  }
  const basis = `at its ${seconds(1).toFixed(2)} s a piece`;
  return { scale: { unit: "second", slip: seconds(SLIP), basis }, assess };
}
