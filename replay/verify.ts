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

  const stop = runToStop(reader, game);
  if (!stop) return incomplete(reader, game);
  const { line, frame } = stop, isLate = endedBefore(frame, game);
  const comparisons = isLate ? [] : compareClaims(stop.claims, game);
  const message = isLate
    ? `the game ended (${game.ending}) on frame ${game.frame - 1}, before this line`
    : comparisons.filter(isFalse)
      .map(({ key, claimed, simulated }) => `${key} is ${simulated}, not ${claimed} as claimed`)
      .join("; ");
  if (message === "") {
    reader.skipRest();
    return conclude(reader, game, "verified");
  }
  const error = { message, line, frame, piece: game.pieces };
  return { ...conclude(reader, game, "mismatch", error), comparisons };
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

/** The line at which a run stopped: the end, a false check, or any line after the game's end. */
interface Stop {
  readonly line: number;
  readonly frame: number;
  readonly claims: Claims;
}

/** The hot loop of the verifier. Returns null if the lines run out first. */
function runToStop(reader: Reader, game: Controller): Stop | null {
  const { passage } = reader, { items, frames, lineNumbers, checks } = passage;
  while (reader.nextPassage()) {
    for (let i = 0; i < passage.count; i++) {
      const frame = frames[i], item = items[i];
      // Inputs act before their frame runs; claims are about the state after it.
      game.advanceTo(frame + (item >>> 31));
      if (endedBefore(frame, game)) return { line: lineNumbers[i], frame, claims: {} };
      if (item > 0) applyInput(game, item);
      else if (!checks[~item].holdsFor(game)) {
        return { line: lineNumbers[i], frame, claims: checks[~item].toClaims() };
      }
    }
  }
  if (!reader.end) return null;
  game.advanceTo(reader.end.frame + 1);
  return { ...reader.end, line: reader.lines.number };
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

function conclude(
  { header, end }: Reader,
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
    end: game.ending ?? (end ? "quit" : null),
    well: game.wellRows(),
    ...(error && { error }),
  };
  return { header, game, verdict, comparisons: [] };
}
