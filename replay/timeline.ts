import type { TimedInputs } from "./input.ts";
import { visitItems } from "./read/reader.ts";
import { simulate, type Simulation } from "./verify.ts";

/** A replay held whole: its inputs up to its end or its fault, and what verifying it found. */
export interface Timeline extends Simulation, TimedInputs {}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function loadTimeline(bytes: Uint8Array): Timeline {
  const simulation = simulate(bytes), { status, error } = simulation.verdict;
  const faultLine = status === "mismatch" ? error!.line! : Infinity;
  const timed: TimedInputs = { frames: [], inputs: [] };
  visitItems(bytes, faultLine, (item, frame) => {
    if (typeof item !== "number") return;
    timed.frames.push(frame);
    timed.inputs.push(item);
  });
  return { ...simulation, ...timed };
}
