// `bench`: times the verifier on replays. The benchmarks under tests/ share its stages.

import { fileURLToPath } from "node:url";
import { startGame } from "../../engine/start.ts";
import { median } from "../../game/scores/numbers.ts";
import { Failure } from "../../replay/failure.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { Reader } from "../../replay/read/reader.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { alignColumns, counted } from "../../replay/words.ts";
import {
  EXIT_FALSE_CLAIM,
  EXIT_OK,
  jsonLine,
  located,
  print,
  printLines,
  ProgressBar,
  warn,
} from "../output.ts";
import { Job } from "../simulate/job.ts";
import { resolveNames } from "../store/open.ts";
import {
  findSources,
  locatingFaults,
  noReplayIn,
  type Source,
  SourceReader,
  STDIN,
  withPlayNoted,
} from "../store/sources.ts";

const ROUNDS = 7;
const STAGE_NAMES = { parse: "parsing", simulate: "simulating", whole: "the whole job" };
const UNITS = ["frames", "inputs", "pieces", "games"] as const;

export async function bench(
  names: readonly string[],
  flags: { json?: boolean; mode?: string },
): Promise<number> {
  const args = await resolveNames(names, flags.mode);
  if (args.includes(STDIN)) {
    throw new Failure("bench reads each replay many times, so name a file");
  }
  const builtIn = fileURLToPath(new URL("../../fixtures/long", import.meta.url));
  const { sources, empty } = await findSources(args.length > 0 ? args : [builtIn]);
  if (empty.length > 0) throw new Failure(noReplayIn(empty[0]));

  // A match that was found in a folder is passed over. One that was named is refused.
  const games = sources.filter(({ file }) => args.includes(file) || !/\.match$/i.test(file));
  const workload = prepareWorkload(games.length > 0 ? games : sources);
  warn(workload.faults);
  if (workload.faults.length > 0) return EXIT_FALSE_CLAIM;
  await printTimings(workload, flags.json);
  return EXIT_OK;
}

async function printTimings({ counts, stages }: Workload, json?: boolean): Promise<void> {
  const progress = new ProgressBar("timing", 1);
  const seconds = await timeStages(stages, ROUNDS, (share) => progress.update(share));
  progress.finish();

  const results = Object.entries(seconds).map(([stage, time]) => ({
    stage: stage as keyof typeof seconds,
    time,
    rates: UNITS.map((unit) => Math.round(counts[unit] / time)),
  }));
  if (json) {
    const timings = results.map(({ stage, time, rates }) => {
      const named = UNITS.map((unit, index) => [`${unit}PerSecond`, rates[index]]);
      return [stage, { seconds: time, ...Object.fromEntries(named) }];
    });
    return print(jsonLine({ ...counts, ...Object.fromEntries(timings) }));
  }
  const grouped = (count: number): string => count.toLocaleString("en");
  const work = `${counted(counts.games, "game")}, ${grouped(counts.frames)} frames`;
  printLines([
    `${work}; one thread, the median of ${ROUNDS} rounds`,
    "",
    ...alignColumns([
      ["", ...UNITS.map((unit) => `${unit}/s`)],
      ...results.map(({ stage, rates }) => [STAGE_NAMES[stage], ...rates.map(grouped)]),
    ]),
  ]);
}

type Counts = Record<typeof UNITS[number], number>;

type Stage = () => unknown;

interface Workload {
  /** A line for each game that does not verify. Its run stops early, so its time would mislead. */
  readonly faults: readonly string[];
  readonly counts: Counts;
  /** Each does its part of the work on every game once. */
  readonly stages: Record<"parse" | "simulate" | "whole", Stage>;
}

/** Throws a `Failure` for a replay that cannot be run. */
export function prepareWorkload(sources: readonly Source[]): Workload {
  const reader = new SourceReader();
  const job = new Job({});
  const games = sources.map((source) =>
    locatingFaults(source, () => {
      const bytes = unwrapReplay(reader.read(source)).slice();
      return { file: source.file, bytes, timeline: loadTimeline(bytes) };
    })
  );
  const counts: Counts = { games: games.length, frames: 0, inputs: 0, pieces: 0 };
  for (const { timeline: { verdict, log } } of games) {
    counts.frames += verdict.frames;
    counts.inputs += log.inputs.length;
    counts.pieces += verdict.pieces;
  }
  return {
    faults: games.flatMap(({ file, timeline }) => {
      const { status, error } = withPlayNoted(file, timeline.verdict);
      return error ? located(file, error.line, `${status}: ${error.message}`) : [];
    }),
    counts,
    stages: {
      parse: () => games.forEach(({ bytes }) => parse(bytes)),
      simulate: () =>
        games.forEach(({ timeline }) => {
          timeline.log.feed(startGame(timeline.header.rules), 0, timeline.verdict.frames);
        }),
      whole: () => sources.map((source) => job.run(source)),
    },
  };
}

function parse(bytes: Uint8Array): void {
  new Reader(bytes).skipRest();
}

/** A stage is repeated within a round until it has taken this long. */
const ROUND_MS = 100;
const WARM_UP_ROUNDS = 2;

/**
 * The median seconds of each stage. The stages take turns, so that a slow spell of the machine
 * falls on all of them alike.
 */
export async function timeStages<Name extends string>(
  stages: Record<Name, Stage>,
  rounds: number,
  onRound: (share: number) => void = () => {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<Stage>(stages);
  const times = entries.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const [index, [, stage]] of entries.entries()) {
      const start = performance.now();
      let repeats = 0;
      for (; repeats === 0 || performance.now() - start < ROUND_MS; repeats++) await stage();
      if (round >= WARM_UP_ROUNDS) times[index].push((performance.now() - start) / repeats / 1000);
    }
    onRound((round + 1) / (WARM_UP_ROUNDS + rounds));
  }
  const medians = entries.map(([name], index) => [name, median(times[index])]);
  return Object.fromEntries(medians);
}
