// The replays that are timed, and the stages of the work on them.

import { startGame } from "../../engine/start.ts";
import { sum } from "../../game/scores/numbers.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { Reader } from "../../replay/read/reader.ts";
import { loadTimeline, type Timeline } from "../../replay/verify.ts";
import { counted } from "../../replay/words.ts";
import { located } from "../output.ts";
import { Job } from "../simulate/job.ts";
import { locatingFaults, type Source, SourceReader, withPlayNoted } from "../store/sources.ts";
import type { Stage } from "./rounds.ts";

export interface BenchGame {
  readonly source: Source;
  readonly bytes: Uint8Array;
  readonly timeline: Timeline;
}

/** Throws a `Failure` for a replay that cannot be run. */
export function loadGames(sources: readonly Source[]): BenchGame[] {
  const reader = new SourceReader();
  return sources.map((source) =>
    locatingFaults(source, () => {
      const bytes = unwrapReplay(reader.read(source)).slice();
      return { source, bytes, timeline: loadTimeline(bytes) };
    })
  );
}

/** A line for each game that does not verify. Its run stops early, so its time would mislead. */
export function faultsOf(games: readonly BenchGame[]): string[] {
  return games.flatMap(({ source: { file }, timeline }) => {
    const { status, error } = withPlayNoted(file, timeline.verdict);
    return error ? located(file, error.line, `${status}: ${error.message}`) : [];
  });
}

export type Counts = Record<"games" | "frames" | "inputs" | "pieces", number>;

export function countsOf(games: readonly BenchGame[]): Counts {
  return {
    games: games.length,
    frames: sum(games.map(({ timeline }) => timeline.verdict.frames)),
    inputs: sum(games.map(({ timeline }) => timeline.log.inputs.length)),
    pieces: sum(games.map(({ timeline }) => timeline.verdict.pieces)),
  };
}

/** Each does its part of the work on every game once. */
export function stagesOf(
  games: readonly BenchGame[],
): Record<"parse" | "simulate" | "whole", Stage> {
  const job = new Job({});
  return {
    parse: () => games.forEach(({ bytes }) => new Reader(bytes).skipRest()),
    simulate: () =>
      games.forEach(({ timeline: { log, header, verdict } }) => {
        log.feed(startGame(header.rules), 0, verdict.frames);
      }),
    whole: () => games.forEach(({ source }) => job.run(source)),
  };
}

export function describeWork({ games, frames }: Counts): string {
  return `${counted(games, "game")}, ${frames.toLocaleString("en")} frames`;
}
