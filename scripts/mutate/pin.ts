// A pin is a short replay that holds by the true rules, and fails if one of them is changed.

import { orNull } from "../../replay/failure.ts";
import { verify } from "../../replay/mod.ts";
import { type Engine, unlessBroken } from "./engines.ts";
import { cutAt, firstDifference, replayText, type Script, type Trace, traceOf } from "./script.ts";
import { SIMPLIFICATIONS } from "./simpler.ts";

export interface Pin {
  readonly script: Script;
  readonly text: string;
}

/** The game up to where a changed engine parts from it, or null if no replay of it tells them apart. */
export function pinOf(engine: Engine, trace: Trace): Pin | null {
  const frames = unlessBroken(() => firstDifference(engine, trace)) ?? trace.frames;
  if (frames === 0) return null;
  const script = cutAt(trace, frames);
  const text = replayText(traceOf(script));
  const holdsForMutant = unlessBroken(() => engine.verify(text).status === "verified");
  return !holdsForMutant && verify(text).status === "verified" ? { script, text } : null;
}

/** Only a game of many minutes that needs nearly all its inputs takes so long. */
const MOST_SHRINKING_MS = 4000;

/** Takes every simpler game that is still a pin, until there is none. */
export function shrunk(engine: Engine, pin: Pin): Pin {
  const deadline = performance.now() + MOST_SHRINKING_MS;
  for (let before: Pin | null = null; pin !== before;) {
    before = pin;
    for (const editsOf of SIMPLIFICATIONS) {
      for (const edit of editsOf(pin.script)) {
        if (performance.now() > deadline) return pin;
        // An edit may leave a setup that the rules refuse.
        const trace = orNull(() => traceOf(edit(pin.script)));
        const other = trace && pinOf(engine, trace);
        if (other && isSimpler(other, pin)) pin = other;
      }
    }
  }
  return pin;
}

function isSimpler(one: Pin, other: Pin): boolean {
  return (one.text.length - other.text.length || one.script.frames - other.script.frames) < 0;
}
