// Finds what led up to a false claim. It reads the file again, so that verifying keeps no history.

import type { Input } from "./format/input.ts";
import { visitItems } from "./read/reader.ts";
import { inputsLine } from "./write/spelling.ts";

/** A file without checks may have thousands of input lines before its fault. */
const MOST_INPUT_LINES = 24;

export interface LeadUp {
  readonly lastGoodCheck: { line: number; frame: number; pieces: number } | null;
  /** The input lines since that check, and how many more came before them. */
  readonly inputs: readonly string[];
  readonly omitted: number;
}

export function leadUpTo(bytes: Uint8Array, faultLine: number): LeadUp {
  let lastGoodCheck: LeadUp["lastGoodCheck"] = null;
  let total = 0;
  let recent: { line: number; frame: number; inputs: Input[] }[] = [];
  visitItems(bytes, faultLine, (item, frame, line) => {
    if (typeof item !== "number") {
      lastGoodCheck = { line, frame, pieces: item.pieces };
      recent = [];
      total = 0;
    } else if (recent.at(-1)?.line === line) recent.at(-1)!.inputs.push(item);
    else {
      recent.push({ line, frame, inputs: [item] });
      if (++total > MOST_INPUT_LINES) recent.shift();
    }
  });
  const inputs = recent.map(({ frame, inputs }) => inputsLine(frame, inputs));
  return { lastGoodCheck, inputs, omitted: total - inputs.length };
}
