// Runs a replay as it is read, and stops at the first claim that is false.

import type { Controller, Placement } from "../engine/controller.ts";
import { startGame } from "../engine/start.ts";
import { type Claims, compareClaims, type Comparison, isFalse } from "./claims.ts";
import { ReplayFault } from "./fault.ts";
import { applyInput } from "./input.ts";
import type { Header } from "./read/header.ts";
import { Reader } from "./read/reader.ts";
import { expandIfShareCode } from "./share/code.ts";
import type { Refused, Simulated, Verdict, VerdictError } from "./verdict.ts";

export interface Simulation {
  readonly header: Header;
  /** The game where the run stopped. */
  readonly game: Controller;
  readonly verdict: Simulated;
  /** After a false claim: each value of its line, beside the simulated one. */
  readonly comparisons: readonly Comparison[];
}

export type PlacementListener = (placement: Placement, game: Controller) => void;

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function simulate(bytes: Uint8Array, listener?: PlacementListener): Simulation {
  const reader = new Reader(bytes), game = startGame(reader.header.rules);
  if (listener) game.onSettle = (placement) => listener(placement, game);

  const stop = runToStop(reader, game), { statement } = reader;
  if (stop === "no more lines") return incomplete(reader, game);
  if (typeof stop === "object") {
    const message = `the game ended (${game.ending}) on frame ${game.frame - 1}, before this line`;
    const error = { message, line: stop.lateLine, frame: stop.frame, piece: game.pieces };
    return conclude(reader, game, "mismatch", error);
  }
  const claims: Claims = stop === "end" ? statement.end : statement.check.toClaims();
  const comparisons = compareClaims(claims, game), falsehoods = comparisons.filter(isFalse);
  if (falsehoods.length === 0) {
    // Any statement after the end makes the reader throw.
    reader.nextLine();
    return conclude(reader, game, "verified");
  }
  const message = falsehoods
    .map(({ key, claimed, simulated }) => `${key} is ${simulated}, not ${claimed} as claimed`)
    .join("; ");
  return { ...conclude(reader, game, "mismatch", errorHere(message, reader, game)), comparisons };
}

export function refusal({ status, message, line }: ReplayFault): Refused {
  return { status, error: line === undefined ? { message } : { message, line } };
}

export function verifyBytes(bytes: Uint8Array): Verdict {
  try {
    return simulate(expandIfShareCode(bytes)).verdict;
  } catch (fault) {
    if (fault instanceof ReplayFault) return refusal(fault);
    throw fault;
  }
}

type Stop = "end" | "false check" | "no more lines" | { lateLine: number; frame: number };

/** The hot loop of the verifier. */
function runToStop(reader: Reader, game: Controller): Stop {
  const { statement } = reader, { inputs, frames } = statement;
  while (reader.nextLines()) {
    // Inputs act before their frame runs; claims are about the state after it.
    for (let i = 0; i < statement.count; i++) {
      const frame = frames[i];
      game.advanceTo(frame);
      if (endedBefore(frame, game)) return { lateLine: statement.lineNumbers[i], frame };
      applyInput(game, inputs[i]);
    }
    const { kind, frame } = statement;
    if (kind === "inputs") continue;
    game.advanceTo(frame + 1);
    if (endedBefore(frame, game)) return { lateLine: reader.lines.number, frame };
    if (kind === "end") return "end";
    if (!statement.check.holdsFor(game)) return "false check";
  }
  return "no more lines";
}

/** Whether a line on this frame comes too late. */
function endedBefore(frame: number, game: Controller): boolean {
  return game.ending !== null && game.frame <= frame;
}

function incomplete(reader: Reader, game: Controller): Simulation {
  const { tornLine, order: { frame: lastFrame } } = reader;
  game.advanceTo(lastFrame + 1);
  const message = tornLine?.endFault
    ? `the last line is an unfinished end line, and it is malformed: ${tornLine.endFault}`
    : `there is no end line${tornLine ? ", and the last line has no newline" : ""}`;
  const place = lastFrame < 0 ? {} : { frame: lastFrame, piece: game.pieces };
  return conclude(reader, game, "incomplete", { message, line: reader.lines.number, ...place });
}

function errorHere(message: string, reader: Reader, game: Controller): VerdictError {
  return { message, line: reader.lines.number, frame: reader.order.frame, piece: game.pieces };
}

function conclude(
  { header, order: { ended } }: Reader,
  game: Controller,
  status: Simulated["status"],
  error?: VerdictError,
): Simulation {
  const { setup, frame: frames, score, level, lines, pieces, grade } = game;
  const verdict: Simulated = {
    status,
    mode: setup.mode,
    seed: setup.seed ?? 0,
    frames,
    score,
    level,
    lines,
    pieces,
    grade,
    end: game.ending ?? (ended ? "quit" : null),
    well: game.wellRows(),
    ...(error && { error }),
  };
  return { header, game, verdict, comparisons: [] };
}
