import type { Steps } from "../../engine/bot/work.ts";
import { tapsOf } from "../../replay/format/marks.ts";
import type { Timeline } from "../../replay/verify.ts";
import { judgeOf, trialOf } from "./hint.ts";
import { turnsOf } from "./turns.ts";

/** In taps a second: holding a direction, then quicker and quicker tapping, and rolling. */
const SPEEDS = [10, 12, 15, 20, 30];

/**
 * The slowest speed that reaches all of a player's placements on the NES. One that no speed reaches
 * is a trick that the judge does not know, and says nothing. Our bot's games give their speed.
 */
export function* tapSpeedOf(timeline: Timeline): Steps<number> {
  const { game, header: { meta } } = timeline;
  const slowest = tapsOf(meta) ?? SPEEDS[0];
  let hands = [slowest, ...SPEEDS.filter((taps) => taps > slowest)]
    .map((taps) => ({ taps, judge: judgeOf(game, taps)! }));
  for (const { atSpawn, placed } of turnsOf(timeline)) {
    const { trial } = trialOf(atSpawn);
    const needed = trial.piece ? hands.findIndex(({ judge }) => judge.reaches(trial, placed)) : 0;
    if (needed > 0) hands = hands.slice(needed);
    yield;
  }
  return hands[0].taps;
}
