import { InputLog } from "./format/input.ts";
import type { Header } from "./read/header.ts";
import { circumstancesOf, resultOf, runReplay, type Simulation } from "./verify.ts";
import type { Recorder } from "./write/recorder.ts";

/** A replay held whole: its inputs up to its end or its fault, and what verifying it found. */
export interface Timeline extends Simulation {
  readonly log: InputLog;
}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function loadTimeline(bytes: Uint8Array, onProgress?: (share: number) => void): Timeline {
  const log = new InputLog();
  return { ...runReplay(bytes, { log, onProgress }), log };
}

/** A recording that has been finished. What was played is what was written, so it verifies. */
export function recordedTimeline(header: Header, { game, log }: Recorder): Timeline {
  const verdict = {
    status: "verified",
    ...resultOf(game, true),
    ...circumstancesOf(header),
  } as const;
  return { header, game, log, verdict, comparisons: [] };
}
