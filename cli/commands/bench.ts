// `bench`: times the verifier on replays, alone or against another checkout's.

import { fileURLToPath } from "node:url";
import { Failure } from "../../replay/failure.ts";
import { printable } from "../../replay/words.ts";
import { compare, isSlowerBy, outcomeOf } from "../bench/against.ts";
import { printTimings } from "../bench/timings.ts";
import { type BenchGame, countsOf, describeWork, faultsOf, loadGames } from "../bench/workload.ts";
import { EXIT_FALSE_CLAIM, EXIT_OK, jsonLine, print, printLines, warn } from "../output.ts";
import { resolveNames } from "../store/open.ts";
import { findSources, noReplayIn, type Source, STDIN } from "../store/sources.ts";

interface BenchFlags {
  readonly json?: boolean;
  readonly mode?: string;
  readonly against?: string;
  readonly maxSlowdown?: number;
}

export async function bench(names: readonly string[], flags: BenchFlags): Promise<number> {
  if (flags.maxSlowdown !== undefined && flags.against === undefined) {
    throw new Failure("--max-slowdown needs --against, to name the checkout to compare with");
  }
  const games = loadGames(await findGames(await resolveNames(names, flags.mode)));
  const faults = faultsOf(games);
  warn(faults);
  if (faults.length > 0) return EXIT_FALSE_CLAIM;
  if (flags.against !== undefined) return await printComparison(games, flags.against, flags);
  printTimings(games, flags.json);
  return EXIT_OK;
}

async function findGames(paths: readonly string[]): Promise<readonly Source[]> {
  if (paths.includes(STDIN)) {
    throw new Failure("bench reads each replay many times, so name a file");
  }
  const builtIn = fileURLToPath(new URL("../../fixtures/long", import.meta.url));
  const { sources, empty } = await findSources(paths.length > 0 ? paths : [builtIn]);
  if (empty.length > 0) throw new Failure(noReplayIn(empty[0]));
  // A match that was found in a folder is passed over. One that was named is refused.
  const games = sources.filter(({ file }) => paths.includes(file) || !/\.match$/i.test(file));
  return games.length > 0 ? games : sources;
}

async function printComparison(
  games: readonly BenchGame[],
  folder: string,
  { json, maxSlowdown }: BenchFlags,
): Promise<number> {
  const against = await compare(games, folder);
  const counts = countsOf(games);
  const [ratio, low, high] = [against.ratio, against.low, against.high].map((n) => n.toFixed(3));
  if (json) print(jsonLine({ ...counts, against }));
  else {
    printLines([
      `${describeWork(counts)}; one thread, in turns with ${printable(folder)}`,
      `${outcomeOf(against)}: ${ratio} times as fast (99% interval ${low} to ${high})`,
    ]);
  }
  if (maxSlowdown === undefined || !isSlowerBy(against, maxSlowdown)) return EXIT_OK;
  warn(`this verifier takes more than ${maxSlowdown}% longer, which --max-slowdown does not allow`);
  return EXIT_FALSE_CLAIM;
}
