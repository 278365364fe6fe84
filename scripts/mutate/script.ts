// A game as its setup and inputs, what the true rules make of it, and its text as a replay.

import type { Setup } from "../../engine/api.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import type { FullGame, FullView } from "../../engine/view.ts";
import { checksumWith } from "../../replay/format/checksum.ts";
import { type Input, InputLog } from "../../replay/format/input.ts";
import { checkLine, endLine, headerText, inputsLine } from "../../replay/write/spelling.ts";
import type { Engine } from "./engines.ts";

export interface Script {
  readonly setup: Setup;
  readonly log: InputLog;
  readonly frames: number;
}

export function logOf(entries: Iterable<readonly [frame: number, input: Input]>): InputLog {
  const log = new InputLog();
  for (const [frame, input] of entries) log.add(frame, input);
  return log;
}

export function entriesOf({ frames, inputs }: InputLog): [frame: number, input: Input][] {
  return frames.map((frame, index) => [frame, inputs[index]]);
}

/** The game up to a frame. */
export function cutAt({ setup, log }: Script, frames: number): Script {
  return { setup, frames, log: logOf(entriesOf(log).filter(([frame]) => frame < frames)) };
}

/** Plays by the true rules. After each frame `visit` is told of the game, and the inputs used. */
export function eachFrame(script: Script, visit: (game: FullGame, used: number) => void): FullView {
  const game = startGame(resolveRules(script.setup));
  let used = 0;
  while (game.frame < script.frames && game.ending === null) {
    used = script.log.feed(game, used, game.frame + 1);
    visit(game, used);
  }
  return game;
}

/** All that a replay can claim of a game, as one number. */
function fingerprint(game: FullView): number {
  const { pieces, score, level, lines, grade, ending } = game;
  let sum = game.wellHash();
  for (const value of [pieces, score, level, lines]) sum = checksumWith(sum, value);
  return grade === null && ending === null ? sum : checksumWith(sum, wordsSum(`${grade}${ending}`));
}

function wordsSum(words: string): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = checksumWith(sum, words.charCodeAt(at));
  return sum;
}

/** A game's fingerprint just before and after each change, so that early and late both show. */
export interface Trace extends Script {
  /** The frames run at each of those moments. */
  readonly moments: readonly number[];
  readonly prints: readonly number[];
}

export function traceOf(script: Script): Trace {
  const printAt = new Map<number, number>();
  let last: number | undefined;
  const { frame: frames } = eachFrame(script, (game) => {
    const print = fingerprint(game);
    if (print === last && game.frame < script.frames) return;
    if (last !== undefined) printAt.set(game.frame - 1, last);
    printAt.set(game.frame, last = print);
  });
  return { ...script, frames, moments: [...printAt.keys()], prints: [...printAt.values()] };
}

/** The frames run when an engine first parts from a trace, or 0 if it never does. */
export function firstDifference(engine: Engine, { setup, log, moments, prints }: Trace): number {
  const game = engine.startGame(engine.resolveRules(setup));
  let used = 0;
  for (let index = 0; index < moments.length; index++) {
    used = log.feed(game, used, moments[index]);
    if (fingerprint(game) !== prints[index]) return moments[index];
  }
  return 0;
}

/** So many of the last moments get a check, which also catches the opposite change. */
const CHECKED_MOMENTS = 6;

export function replayText(trace: Trace): string {
  const { setup, log, moments } = trace;
  const checked = moments.slice(-CHECKED_MOMENTS, -1);
  const lines: string[] = [];
  let written = 0;
  const ended = eachFrame(trace, (game, used) => {
    if (used > written) lines.push(inputsLine(game.frame - 1, log.inputs.slice(written, used)));
    if (checked.includes(game.frame)) lines.push(checkLine(game));
    written = used;
  });
  // A recorder leaves out a grade that was not earned, and so would not notice a wrong one.
  const lacksGrade = ended.grade === null && ended.rules.mode.ranking.grades !== undefined;
  lines.push(`${endLine(ended)}${lacksGrade ? " grade=none" : ""}\n`);
  return headerText(setup, {}) + lines.join("\n");
}
