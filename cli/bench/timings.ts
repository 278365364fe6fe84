// Plain `bench`: the speed of each stage and of each mode.

import { modeId } from "../../engine/modes.ts";
import { highest, median, sum } from "../../game/scores/numbers.ts";
import { alignColumns } from "../../replay/words.ts";
import { jsonLine, print, printLines, ProgressBar, warn } from "../output.ts";
import { noiseIn, ROUNDS, spreadOf, timeInRounds } from "./rounds.ts";
import { type BenchGame, type Counts, countsOf, describeWork, stagesOf } from "./workload.ts";

const UNITS = ["frames", "inputs", "pieces", "games"] as const;

interface Timing {
  readonly counts: Counts;
  /** The median. */
  readonly seconds: number;
  readonly spread: number;
}

interface Timings {
  readonly stages: Record<"parse" | "simulate" | "whole", Timing>;
  /** The whole job, by `mode@revision`. */
  readonly modes: [mode: string, timing: Timing][];
  readonly noise: string | null;
}

export function printTimings(games: readonly BenchGame[], json?: boolean): void {
  const timings = measure(games);
  if (json) print(jsonLine(asJson(timings)));
  else printLines(asText(timings));
  if (timings.noise === null) return;
  warn(
    `the machine was too noisy to trust these figures: ${timings.noise}. ` +
      "To compare two versions, use --against.",
  );
}

function measure(games: readonly BenchGame[]): Timings {
  const byMode = [...Map.groupBy(games, ({ timeline }) => modeId(timeline.header.rules.mode))];
  const { parse, simulate } = stagesOf(games);
  const work = [parse, simulate, ...byMode.map(([, own]) => stagesOf(own).whole)];
  using progress = new ProgressBar("timing", 1);
  const { seconds, coreShare } = timeInRounds(work, ROUNDS, (share) => progress.update(share));

  const [parsing, simulating, ...modes] = seconds;
  const whole = parsing.map((_, round) => sum(modes.map((mode) => mode[round])));
  const stages = {
    parse: timingOf(games, parsing),
    simulate: timingOf(games, simulating),
    whole: timingOf(games, whole),
  };
  return {
    stages,
    modes: byMode.map(([mode, own], index) => [mode, timingOf(own, modes[index])]),
    noise: noiseIn(highest(Object.values(stages).map(({ spread }) => spread)), coreShare),
  };
}

function timingOf(games: readonly BenchGame[], rounds: readonly number[]): Timing {
  return { counts: countsOf(games), seconds: median(rounds), spread: spreadOf(rounds) };
}

function rateOf({ counts, seconds }: Timing, unit: keyof Counts): number {
  return Math.round(counts[unit] / seconds);
}

function asJson({ stages: { parse, simulate, whole }, modes, noise }: Timings): object {
  const figures = (timing: Timing): object => ({
    seconds: timing.seconds,
    ...Object.fromEntries(UNITS.map((unit) => [`${unit}PerSecond`, rateOf(timing, unit)])),
    spread: timing.spread,
  });
  return {
    ...whole.counts,
    parse: figures(parse),
    simulate: figures(simulate),
    whole: figures(whole),
    modes: modes.map(([mode, timing]) => ({ mode, ...timing.counts, ...figures(timing) })),
    noisy: noise !== null,
  };
}

function asText({ stages: { parse, simulate, whole }, modes }: Timings): string[] {
  const row = (label: string, timing: Timing): string[] => [
    label,
    ...UNITS.map((unit) => rateOf(timing, unit).toLocaleString("en")),
    `${(100 * timing.spread).toFixed(1)}%`,
  ];
  return [
    `${describeWork(whole.counts)}; one thread, the median of ${ROUNDS} rounds`,
    "",
    ...alignColumns([
      ["", ...UNITS.map((unit) => `${unit}/s`), "spread"],
      row("parsing", parse),
      row("simulating", simulate),
      row("the whole job", whole),
      [],
      ...modes.map(([mode, timing]) => row(mode, timing)),
    ]),
  ];
}
