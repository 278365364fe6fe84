import { fileURLToPath } from "node:url";
import { alignColumns, counted } from "../../replay/text.ts";
import { prepareWorkload, timeStages } from "../benchmark.ts";
import { UserError } from "../errors.ts";
import { findSources, noReplayIn, STDIN } from "../files/sources.ts";
import { jsonLine, print, printLines } from "../output.ts";
import { Progress } from "../progress.ts";

const ROUNDS = 7;
const STAGE_NAMES = { parse: "parsing", simulate: "simulating", whole: "the whole job" };
const UNITS = ["frames", "inputs", "pieces", "games"] as const;

export async function bench(args: readonly string[], flags: { json?: boolean }): Promise<void> {
  if (args.includes(STDIN)) {
    throw new UserError("bench reads each replay many times, so name a file");
  }
  const builtIn = fileURLToPath(new URL("../../fixtures/long", import.meta.url));
  const { sources, empty } = await findSources(args.length > 0 ? args : [builtIn]);
  if (empty.length > 0) throw new UserError(noReplayIn(empty[0]));

  const { counts, stages } = prepareWorkload(sources), progress = new Progress("timing", 1);
  const seconds = timeStages(stages, ROUNDS, (share) => progress.update(share));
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
