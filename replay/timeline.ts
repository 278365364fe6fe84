// A game held whole, from a file or straight from a recorder.

import { circumstancesOf } from "./format/circumstances.ts";
import { ReplayFault } from "./format/fault.ts";
import { InputLog } from "./format/input.ts";
import type { Header } from "./read/header.ts";
import { runReplay, type Simulation, totalsOf } from "./verify.ts";
import { Recorder } from "./write/recorder.ts";
import { headerText } from "./write/spelling.ts";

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
    ...totalsOf(game, true),
    ...circumstancesOf(header),
  } as const;
  return { header, game, log, verdict, comparisons: [] };
}

/**
 * A game as a recorder would have written it, closed where it stops. Throws a `ReplayFault` for a
 * mismatch, since writing the claims afresh would put a false one right.
 */
export function rewritten(
  { header, log, verdict }: Timeline,
): { text: string; timeline: Timeline } {
  if (verdict.status === "mismatch") {
    throw new ReplayFault(verdict.error!.message, verdict.error!.line);
  }
  const recorder = new Recorder(header.rules);
  log.feed(recorder, 0, verdict.frames);
  recorder.finish();
  const text = headerText(header.rules.setup, header.meta) + recorder.lines;
  return { text, timeline: recordedTimeline(header, recorder) };
}
