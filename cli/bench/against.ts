// `bench --against`: this verifier against that of another checkout.
//
// Two copies of the same code can differ by several percent for as long as they run, by the luck of
// how each was compiled. So the comparison is made in several trials, each on a fresh worker, and
// the interval comes from how far the trials disagree.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { mean, sum } from "../../game/scores/numbers.ts";
import { printable } from "../../replay/words.ts";
import { statOrNull } from "../files/paths.ts";
import { fileError, ProgressBar } from "../output.ts";
import { askWorker } from "../threads/ask.ts";
import type { TrialOrder, TrialResult } from "./trial.ts";
import type { BenchGame } from "./workload.ts";

/** The library's documented entry, so every release has it. It is source, and so never stale. */
const LIBRARY = "replay/mod.ts";
const WORKER = new URL("./trial.ts", import.meta.url);

const TRIALS = 16;
/** Student's t for 99%, with one degree of freedom fewer than there are trials. */
const T_99 = 2.947;
/** More replays than this are shared out among the trials, so that each has time for many rounds. */
const BYTES_PER_TRIAL = 2_000_000;

/** How many times as fast this verifier is as the other. */
export interface Comparison {
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
}

/** Throws a `Failure` if the folder is no checkout, or its verifier fails on a game. */
export async function compare(games: readonly BenchGame[], folder: string): Promise<Comparison> {
  const library = resolve(folder, LIBRARY);
  if (!statOrNull(library)?.isFile) {
    const cause = statOrNull(folder)
      ? `not a checkout of blocky, which has ${LIBRARY}`
      : "no such folder";
    throw fileError(folder, cause);
  }
  const bytes = sum(games.map((game) => game.bytes.length));
  const shares = Math.min(TRIALS, games.length, Math.ceil(bytes / BYTES_PER_TRIAL));
  const ratios: number[] = [];
  using progress = new ProgressBar("comparing", TRIALS);
  for (let trial = 0; trial < TRIALS; trial++) {
    const share = games.filter((_, index) => index % shares === trial % shares);
    const result = await runTrial({
      libraries: [new URL(`../../${LIBRARY}`, import.meta.url).href, pathToFileURL(library).href],
      loadsOursFirst: trial % 2 === 0,
      replays: share.map((game) => game.bytes),
    });
    if ("fault" in result) {
      const failed = result.replay === undefined
        ? "run"
        : `verify ${share[result.replay].source.file}`;
      throw fileError(folder, printable(`its code cannot ${failed}: ${result.fault}`));
    }
    ratios.push(result.ratio);
    progress.update(trial + 1);
  }
  return intervalOf(ratios);
}

function runTrial(order: TrialOrder): Promise<TrialResult> {
  const worker = new Worker(WORKER, { type: "module" });
  return askWorker<TrialResult>(worker, order)
    .catch(({ message }: Error) => ({ fault: message }))
    .finally(() => worker.terminate());
}

/** In logarithms, so that twice and half as fast weigh the same. */
export function intervalOf(ratios: readonly number[]): Comparison {
  const logs = ratios.map(Math.log);
  const centre = mean(logs);
  const variance = sum(logs.map((log) => (log - centre) ** 2)) / (logs.length - 1);
  const margin = T_99 * Math.sqrt(variance / logs.length);
  return {
    ratio: Math.exp(centre),
    low: Math.exp(centre - margin),
    high: Math.exp(centre + margin),
  };
}

export function outcomeOf({ low, high }: Comparison): "faster" | "slower" | "no clear difference" {
  return low > 1 ? "faster" : high < 1 ? "slower" : "no clear difference";
}

/** Whether even the best end of the interval takes more than so many percent longer. */
export function isSlowerBy({ high }: Comparison, percent: number): boolean {
  return 1 / high > 1 + percent / 100;
}
