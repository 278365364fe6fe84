// Times stages of work in turns, so that a slow spell of the machine falls on all of them alike.

import { cpuUsage } from "node:process";
import { median } from "../../game/scores/numbers.ts";
import { percent } from "../../replay/words.ts";

export type Stage = () => unknown;

export const ROUNDS = 9;
const WARM_UP_ROUNDS = 3;
/** The stages share a round equally, and each is repeated until it has used its share. */
const ROUND_MS = 300;

export interface Rounds {
  /** For each stage, its seconds in each round. */
  readonly seconds: number[][];
  /** The share of the time for which the process had a core. */
  readonly coreShare: number;
}

export function timeInRounds(
  stages: readonly Stage[],
  rounds: number = ROUNDS,
  onProgress: (share: number) => void = () => {},
): Rounds {
  const seconds = stages.map((): number[] => []);
  const start = performance.now();
  const usage = cpuUsage();
  for (let round = 1; round <= WARM_UP_ROUNDS + rounds; round++) {
    const times = stages.map((stage) => secondsOf(stage, ROUND_MS / stages.length));
    if (round > WARM_UP_ROUNDS) times.forEach((time, stage) => seconds[stage].push(time));
    onProgress(round / (WARM_UP_ROUNDS + rounds));
  }
  const { user, system } = cpuUsage(usage);
  return { seconds, coreShare: (user + system) / 1000 / (performance.now() - start) };
}

function secondsOf(stage: Stage, leastMs: number): number {
  const start = performance.now();
  let repeats = 0;
  for (; repeats === 0 || performance.now() - start < leastMs; repeats++) stage();
  return (performance.now() - start) / repeats / 1000;
}

/** How far the rounds lie from their median, as a share of it, but for the fastest and the slowest. */
export function spreadOf(seconds: readonly number[]): number {
  const middle = median(seconds);
  const kept = seconds.toSorted((a, b) => a - b).slice(1, -1);
  return Math.max(middle - kept[0], kept.at(-1)! - middle) / middle;
}

const MOST_SPREAD = 0.1, LEAST_CORE_SHARE = 0.9;

/** Why figures are not to be trusted, or null. A steady load slows every round alike. */
export function noiseIn(spread: number, coreShare: number): string | null {
  if (coreShare < LEAST_CORE_SHARE) return `other work took ${percent(1 - coreShare)} of the time`;
  return spread > MOST_SPREAD ? `the rounds are up to ${percent(spread)} apart` : null;
}
