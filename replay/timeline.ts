import type { TimedInputs } from "./input.ts";
import { Reader } from "./read/reader.ts";
import { type PlacementListener, simulate, type Simulation } from "./verify.ts";

/** A replay held whole: its inputs up to its end or its fault, and what verifying it found. */
export interface Timeline extends Simulation, TimedInputs {}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function loadTimeline(bytes: Uint8Array, listener?: PlacementListener): Timeline {
  const simulation = simulate(bytes, listener), { status, error } = simulation.verdict;
  const faultLine = status === "mismatch" ? error?.line : undefined;
  const reader = new Reader(bytes), { statement } = reader;
  const timed: TimedInputs = { frames: [], inputs: [] };
  while (reader.next() && reader.lines.number !== faultLine) {
    if (statement.kind !== "inputs") continue;
    for (let i = 0; i < statement.count; i++) {
      timed.frames.push(statement.frame);
      timed.inputs.push(statement.inputs[i]);
    }
  }
  return { ...simulation, ...timed };
}
