// Times the verifier on replays. `blocky bench` and the benchmarks under tests/ share this.

import { startGame } from "../../engine/start.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { Reader } from "../../replay/read/reader.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { locatingFaults, type Source, SourceReader } from "../store/sources.ts";
import { Job } from "./job.ts";

interface Counts {
  games: number;
  frames: number;
  inputs: number;
  pieces: number;
}

type Stage = () => unknown;

interface Workload {
  readonly counts: Counts;
  /** Each does its part of the work on every game once. */
  readonly stages: Record<"parse" | "simulate" | "whole", Stage>;
}

/** Throws a `UserError` for a replay that cannot be run. */
export function prepareWorkload(sources: readonly Source[]): Workload {
  const reader = new SourceReader();
  const job = new Job({});
  const games = sources.map((source) =>
    locatingFaults(source, () => {
      const bytes = unwrapReplay(reader.read(source)).slice();
      const timeline = loadTimeline(bytes);
      // Verifying stops at a false claim, so a fault after it shows only here.
      parse(bytes);
      return { bytes, timeline };
    })
  );
  const counts: Counts = { games: games.length, frames: 0, inputs: 0, pieces: 0 };
  for (const { timeline: { verdict, log } } of games) {
    counts.frames += verdict.frames;
    counts.inputs += log.inputs.length;
    counts.pieces += verdict.pieces;
  }
  return {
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

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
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
  return Object.fromEntries(entries.map(([name], i) => [name, median(times[i])])) as Record<
    Name,
    number
  >;
}
