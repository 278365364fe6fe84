// Runs a replay as it is read, and stops at the first claim that is false.

import { startGame } from "../engine/start.ts";
import type { FullGame, FullView, Placement } from "../engine/view.ts";
import { type Claims, compareClaims, type Comparison, isFalse } from "./format/claims.ts";
import {
  MAX_KEPT_INPUTS,
  MAX_KEPT_PIECES,
  type ReplayFault,
  TOO_LONG_TO_KEEP,
} from "./format/fault.ts";
import { applyInput, InputLog } from "./format/input.ts";
import { circumstancesOf } from "./format/kind.ts";
import type { Header } from "./read/header.ts";
import { Reader } from "./read/reader.ts";
import type { Passage } from "./read/scanner.ts";
import type { Refused, Simulated, VerdictError } from "./verdict.ts";

export interface Simulation {
  readonly header: Header;
  /** The game where the run stopped. */
  readonly game: FullView;
  readonly verdict: Simulated;
  /** After a false claim: each value of its line, beside the simulated one. */
  readonly comparisons: readonly Comparison[];
}

/** A replay held whole: its inputs up to its end or its fault, and what verifying it found. */
export interface Timeline extends Simulation {
  readonly log: InputLog;
}

export type PlacementListener = (placement: Placement, game: FullView) => void;

/** Told the share of some work that is done. */
export type OnProgress = (share: number) => void;

/** What a run reports besides its verdict. A run that keeps pieces or inputs has lower limits. */
export interface RunObserver {
  readonly onPlacement?: PlacementListener;
  /** Takes each input that is played. */
  readonly log?: Pick<InputLog, "add">;
  readonly onProgress?: OnProgress;
}

/** Throws a `ReplayFault` if the replay is invalid or unsupported. */
export function runReplay(bytes: Uint8Array, observer: RunObserver = {}): Simulation {
  const { onPlacement } = observer;
  const reader = new Reader(bytes);
  const game = startGame(reader.header.rules);
  if (onPlacement) game.onSettle = (placement) => onPlacement(placement, game);

  const stop = runToStop(reader, game, observer);
  if (!stop) return incomplete(reader, game);
  const { line, frame } = stop;
  const isLate = endedBefore(frame, game);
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

/** The same, keeping the inputs. */
export function loadTimeline(bytes: Uint8Array, observer: RunObserver = {}): Timeline {
  const log = new InputLog();
  return { ...runReplay(bytes, { ...observer, log }), log };
}

export function refusal({ status, message, line }: ReplayFault): Refused {
  return { status, error: line === undefined ? { message } : { message, line } };
}

/** The line at which a run stopped: the end, a false check, or any line after the game's end. */
interface Stop {
  readonly line: number;
  readonly frame: number;
  readonly claims: Claims;
}

/** Returns null if the lines run out first. */
function runToStop(reader: Reader, game: FullGame, observer: RunObserver): Stop | null {
  const { log, onPlacement, onProgress } = observer;
  const { passage, lines } = reader;
  let itemsRun = 0;
  while (reader.nextPassage()) {
    onProgress?.(lines.position / lines.bytes.length);
    // Each piece may have a check as well as its inputs.
    const isTooLong = game.pieces > MAX_KEPT_PIECES ||
      (itemsRun += passage.count) > MAX_KEPT_INPUTS + game.pieces;
    if (isTooLong && (log || onPlacement)) throw lines.fault(TOO_LONG_TO_KEEP);
    const at = runPassage(passage, game, log);
    if (at === passage.count) continue;
    const frame = passage.frames[at];
    const claims = endedBefore(frame, game) ? {} : passage.checks[~passage.items[at]].toClaims();
    return { line: passage.lineNumbers[at], frame, claims };
  }
  if (!reader.end) return null;
  game.advanceTo(reader.end.frame + 1);
  return { ...reader.end, line: reader.lines.number };
}

/** The hot loop of the verifier. Returns how many items ran before one was false or too late. */
function runPassage(passage: Passage, game: FullGame, log: RunObserver["log"]): number {
  const { items, frames, checks, count } = passage;
  for (let i = 0; i < count; i++) {
    const frame = frames[i];
    const item = items[i];
    // Inputs act before their frame runs; claims are about the state after it.
    game.runUntil(frame + (item >>> 31));
    if (endedBefore(frame, game)) return i;
    if (item > 0) {
      applyInput(game, item);
      log?.add(frame, item);
    } else if (!checks[~item].holdsFor(game)) return i;
  }
  return count;
}

/** Whether a line on this frame comes too late. */
export function endedBefore(frame: number, game: FullView): boolean {
  return game.ending !== null && game.frame <= frame;
}

function incomplete(reader: Reader, game: FullGame): Simulation {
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
  game: FullView,
  status: Simulated["status"],
  error?: VerdictError,
): Simulation {
  const verdict = { ...verdictOf(status, header, game, end !== null), ...(error && { error }) };
  return { header, game, verdict, comparisons: [] };
}

/** A game that is closed before the rules end it was quit. */
export function verdictOf(
  status: Simulated["status"],
  header: Header,
  game: FullView,
  isClosed: boolean,
): Simulated {
  const { setup: { mode, seed = 0 }, frame: frames, score, level, lines, pieces, grade } = game;
  const end = game.ending ?? (isClosed ? "quit" : null);
  const totals = { mode, seed, frames, score, level, lines, pieces, grade, end } as const;
  return { status, ...totals, well: game.wellRows(), ...circumstancesOf(header) };
}
