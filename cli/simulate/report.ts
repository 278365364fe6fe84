// What `simulate` tells a person about one replay.

import type { Controller, Placement } from "../../engine/controller.ts";
import { type Comparison, isFalse } from "../../replay/claims.ts";
import type { LeadUp } from "../../replay/explain.ts";
import { alignColumns, counted, hex, printable } from "../../replay/text.ts";
import { gameTime } from "../../replay/time.ts";
import type { Simulated, Verdict } from "../../replay/verdict.ts";
import { describeResult } from "../describe.ts";
import { located } from "../errors.ts";
import type { Paint } from "../output.ts";

export interface TraceStep {
  readonly frame: number;
  readonly piece: number;
  readonly letter: string;
  readonly orientation: number;
  /** The piece's leftmost column and lowest row. */
  readonly x: number;
  readonly y: number;
  readonly score: number;
  readonly level: number;
  readonly lines: number;
  readonly wellHash: string;
}

export interface Finding {
  readonly file: string;
  readonly verdict: Verdict;
  readonly trace?: readonly TraceStep[];
  readonly changes?: readonly string[];
  readonly mismatch?: LeadUp & { readonly comparisons: readonly Comparison[] };
}

export function traceStep({ frame, piece }: Placement, game: Controller): TraceStep {
  const { letter, orientation, cells } = piece, { score, level, lines } = game;
  const x = Math.min(...cells.map(([x]) => x)), y = Math.min(...cells.map(([, y]) => y));
  const wellHash = hex(game.well.hash());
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
  { file, verdict, trace = [], changes = [], mismatch }: Finding,
  paint: Paint,
): string[] {
  const { status, error } = verdict, label = paint(STATUS_STYLES[status], status.padEnd(11));
  const result = "mode" in verdict ? describeResult(verdict) : "";
  const details = [
    ...changes.map((change) => `updated: ${change}`),
    ...trace.map((step) => Object.entries(step).map((pair) => pair.join("=")).join(" ")),
    ...(status === "incomplete"
      ? [`so far: ${result}`, "simulate --update would close it there"]
      : []),
    ...(mismatch && "mode" in verdict ? explanation(verdict, mismatch, paint) : []),
  ];
  return [
    `${label} ${
      error ? located(file, error.line, error.message) : `${printable(file)}  ${result}`
    }`,
    ...details.map((line) => line === "" ? line : `    ${line}`),
  ];
}

function explanation(
  verdict: Simulated,
  mismatch: NonNullable<Finding["mismatch"]>,
  paint: Paint,
): string[] {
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
