// What `simulate` tells a person about one replay.

import type { FullView, Placement } from "../../engine/view.ts";
import { isFalse } from "../../replay/format/claims.ts";
import type { Input } from "../../replay/format/input.ts";
import { visitItems } from "../../replay/read/reader.ts";
import { gameTime } from "../../replay/time.ts";
import type { MatchVerdict, Verdict } from "../../replay/verdict.ts";
import type { Simulation } from "../../replay/verify.ts";
import { alignColumns, counted, hex, printable } from "../../replay/words.ts";
import { inputsLine } from "../../replay/write/spelling.ts";
import { located, type Paint } from "../output.ts";
import { isInPlay } from "../store/sources.ts";

export interface TraceStep extends Pick<FullView, "frame" | "score" | "level" | "lines"> {
  readonly piece: number;
  readonly letter: string;
  readonly orientation: number;
  /** The piece's leftmost column and lowest row. */
  readonly x: number;
  readonly y: number;
  readonly wellHash: string;
}

export interface Finding {
  readonly file: string;
  readonly verdict: Verdict | MatchVerdict;
  /** What was played and how it came out, in a line. */
  readonly result?: string;
  readonly trace?: readonly TraceStep[];
  readonly changes?: readonly string[];
  readonly mismatch?: Mismatch;
}

/** A false claim, and the game that made it. */
type Mismatch = LeadUp & Pick<Simulation, "verdict" | "comparisons">;

export function traceStep({ frame, piece }: Placement, game: FullView): TraceStep {
  const { letter, orientation, cells } = piece;
  const { score, level, lines } = game;
  const x = Math.min(...cells.map(([x]) => x));
  const y = Math.min(...cells.map(([, y]) => y));
  const wellHash = hex(game.wellHash());
  return { piece: game.pieces, frame, letter, orientation, x, y, score, level, lines, wellHash };
}

const STATUS_STYLES = {
  verified: "green",
  mismatch: "red",
  incomplete: "yellow",
  invalid: "red",
  unsupported: "yellow",
} as const;

export function reportLines(
  { file, verdict, result = "", trace = [], changes = [], mismatch }: Finding,
  paint: Paint,
): string[] {
  const { status, error } = verdict;
  const label = paint(STATUS_STYLES[status], status.padEnd(11));

  const details = [
    ...changes.map((change) => `updated: ${change}`),
    ...trace.map((step) => Object.entries(step).map((pair) => pair.join("=")).join(" ")),
    ...(status === "incomplete" && result !== "" ? [`so far: ${result}`] : []),
    ...(status === "incomplete" && "end" in verdict && !isInPlay(verdict)
      ? ["simulate --update would close it there"]
      : []),
    ...(mismatch ? explanation(mismatch, paint) : []),
  ];
  const news = error ? located(file, error.line, error.message) : `${printable(file)}  ${result}`;
  return [`${label} ${news}`, ...details.map((line) => line === "" ? line : `    ${line}`)];
}

function explanation({ verdict, ...mismatch }: Mismatch, paint: Paint): string[] {
  const { frame = 0, piece } = verdict.error!;
  const { comparisons, lastGoodCheck: good, inputs, omitted } = mismatch;
  const [heading, ...rows] = alignColumns([
    ["", "claimed", "simulated"],
    ...comparisons.map(({ key, claimed, simulated }) => [key, claimed, simulated]),
  ]);
  const table = rows.map((row, index) =>
    isFalse(comparisons[index]) ? paint("red", `${row}   <- differs`) : row
  );
  const since = good ? "since then" : "so far";
  return [
    `at frame ${frame} (${gameTime(frame)}), piece ${piece}, in ${verdict.mode}`,
    ...(table.length > 0 ? ["", paint("dim", heading), ...table] : []),
    "",
    good
      ? `last check that held: line ${good.line}, frame ${good.frame}, piece ${good.pieces}`
      : "no check came before it",
    inputs.length > 0 ? `inputs ${since}:` : `no inputs ${since}`,
    ...(omitted > 0 ? [`  (${counted(omitted, "earlier line")})`] : []),
    ...inputs.map((line) => `  ${line}`),
    "",
    ...wellDrawing(verdict.well),
    "",
  ];
}

function wellDrawing(rows: readonly string[]): string[] {
  if (rows.length === 0) return ["the simulated well is empty"];
  return [
    "the simulated well:",
    ...rows.map((row) => `  |${row}|`),
    `  +${"-".repeat(rows[0].length)}+`,
  ];
}

/** A file without checks may have thousands of input lines before its fault. */
const MOST_INPUT_LINES = 24;

interface LeadUp {
  readonly lastGoodCheck: { line: number; frame: number; pieces: number } | null;
  /** The input lines since that check, and how many more came before them. */
  readonly inputs: readonly string[];
  readonly omitted: number;
}

/** What led up to a false claim. It reads the file again, so that verifying keeps no history. */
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
