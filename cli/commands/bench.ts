import { fileURLToPath } from "node:url";
import { alignColumns, counted } from "../../replay/words.ts";
import { UserError } from "../report/errors.ts";
import { jsonLine, print, printLines, ProgressBar } from "../report/output.ts";
import { prepareWorkload, timeStages } from "../simulate/benchmark.ts";
import { resolveNames } from "../store/names.ts";
import { findSources, noReplayIn, STDIN } from "../store/sources.ts";

const ROUNDS = 7;
const STAGE_NAMES = { parse: "parsing", simulate: "simulating", whole: "the whole job" };
const UNITS = ["frames", "inputs", "pieces", "games"] as const;

export async function bench(
  names: readonly string[],
  flags: { json?: boolean; mode?: string },
): Promise<void> {
  const args = await resolveNames(names, flags.mode);
  if (args.includes(STDIN)) {
    throw new UserError("bench reads each replay many times, so name a file");
  }
  const builtIn = fileURLToPath(new URL("../../fixtures/long", import.meta.url));
  const { sources, empty } = await findSources(args.length > 0 ? args : [builtIn]);
  if (empty.length > 0) throw new UserError(noReplayIn(empty[0]));

  // A match that was found in a folder is passed over. One that was named is refused.
  const games = sources.filter(({ file }) => args.includes(file) || !/\.match$/i.test(file));
  const { counts, stages } = prepareWorkload(games.length > 0 ? games : sources);
  const progress = new ProgressBar("timing", 1);
  const seconds = await timeStages(stages, ROUNDS, (share) => progress.update(share));
  progress.finish();

  const results = Object.entries(seconds).map(([stage, time]) => ({
    stage: stage as keyof typeof seconds,
    time,
    rates: UNITS.map((unit) => Math.round(counts[unit] / time)),
  }));
  if (flags.json) {
    const timings = results.map(({ stage, time, rates }) => {
      const named = UNITS.map((unit, index) => [`${unit}PerSecond`, rates[index]]);
      return [stage, { seconds: time, ...Object.fromEntries(named) }];
    });
    return print(jsonLine({ ...counts, ...Object.fromEntries(timings) }));
  }
  const grouped = (count: number): string => count.toLocaleString("en");
  printLines([
    `${counted(counts.games, "game")}, ${
      grouped(counts.frames)
    } frames; one thread, the median of ${ROUNDS} rounds`,
    "",
    ...alignColumns([
      ["", ...UNITS.map((unit) => `${unit}/s`)],
      ...results.map(({ stage, rates }) => [STAGE_NAMES[stage], ...rates.map(grouped)]),
    ]),
  ]);
}
