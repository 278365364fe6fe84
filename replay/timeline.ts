import type { TimedInputs } from "./input.ts";
import { Reader } from "./read/reader.ts";
import { simulate, type Simulation } from "./verify.ts";

/** A replay held whole: its inputs up to its end or its fault, and what verifying it found. */
export interface Timeline extends Simulation, TimedInputs {}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function loadTimeline(bytes: Uint8Array): Timeline {
  const simulation = simulate(bytes), { status, error } = simulation.verdict;
  const faultLine = status === "mismatch" ? error!.line! : Infinity;
  const reader = new Reader(bytes), { statement } = reader;
  const timed: TimedInputs = { frames: [], inputs: [] };
  while (reader.lines.number < faultLine && reader.nextLines()) {
    for (let i = 0; i < statement.count && statement.lineNumbers[i] < faultLine; i++) {
      timed.frames.push(statement.frames[i]);
      timed.inputs.push(statement.inputs[i]);
    }
  }
  return { ...simulation, ...timed };
}
