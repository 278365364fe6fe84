// Finds what led up to a false claim. It reads the file again, so that verifying keeps no history.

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
  let lastGoodCheck: LeadUp["lastGoodCheck"] = null, inputs: string[] = [], total = 0;
  while (reader.next() && lines.number < faultLine) {
    const { kind, frame, check, count } = statement;
    if (kind === "check") {
      lastGoodCheck = { line: lines.number, frame, pieces: check.pieces };
      inputs = [];
      total = 0;
    } else {
      inputs.push(inputsLine(frame, statement.inputs.slice(0, count)));
      if (++total > MOST_INPUT_LINES) inputs.shift();
    }
  }
  return { lastGoodCheck, inputs, omitted: total - inputs.length };
}
