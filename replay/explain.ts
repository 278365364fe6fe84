// Finds what led up to a false claim. It reads the file again, so that verifying keeps no history.

import type { Input } from "./input.ts";
import { Reader } from "./read/reader.ts";
import { inputsLine } from "./write.ts";

/** A file without checks may have thousands of input lines before its fault. */
const MOST_INPUT_LINES = 24;

export interface LeadUp {
  readonly lastGoodCheck: { line: number; frame: number; pieces: number } | null;
  /** The input lines since that check, and how many more came before them. */
  readonly inputs: readonly string[];
  readonly omitted: number;
}

export function leadUpTo(bytes: Uint8Array, faultLine: number): LeadUp {
  const reader = new Reader(bytes), { statement, lines } = reader;
  let lastGoodCheck: LeadUp["lastGoodCheck"] = null, total = 0;
  let recent: { line: number; frame: number; inputs: Input[] }[] = [];
  while (lines.number < faultLine && reader.nextLines()) {
    for (let i = 0; i < statement.count && statement.lineNumbers[i] < faultLine; i++) {
      const line = statement.lineNumbers[i];
      if (recent.at(-1)?.line !== line) {
        recent.push({ line, frame: statement.frames[i], inputs: [] });
        if (++total > MOST_INPUT_LINES) recent.shift();
      }
      recent.at(-1)!.inputs.push(statement.inputs[i]);
    }
    if (statement.kind === "check" && lines.number < faultLine) {
      lastGoodCheck = {
        line: lines.number,
        frame: statement.frame,
        pieces: statement.check.pieces,
      };
      recent = [];
      total = 0;
    }
  }
  const inputs = recent.map(({ frame, inputs }) => inputsLine(frame, inputs));
  return { lastGoodCheck, inputs, omitted: total - inputs.length };
}
