/**
 * Replays: record a game as text, verify any replay, and pack one into a share code. Nothing here
 * does I/O, so it runs in Deno, in a worker or in a browser.
 *
 * @example Record a game and verify it
 * ```ts
 * import assert from "node:assert/strict";
 * import { Button } from "../engine/mod.ts";
 * import { record, verify } from "./mod.ts";
 *
 * const recording = record({ mode: "sprint", seed: 7 }, { player: "ada" });
 * recording.press(Button.drop);
 * recording.release(Button.drop);
 * recording.advanceTo(60);
 * assert.equal(verify(recording.finish()).status, "verified");
 * ```
 *
 * @module
 */

import type { Button, GameView, Setup } from "../engine/api.ts";
import { checkedRules } from "../engine/checked_rules.ts";
import { checkedButton, GuardedView, isObject, shown } from "../engine/guard.ts";
import type { Mode } from "../engine/mode.ts";
import { rightPlace } from "../engine/setup_keys.ts";
import { bytesOf } from "./encoding.ts";
import { orError } from "./failure.ts";
import { ReplayFault } from "./format/fault.ts";
import { unwrapReplay, verifyMatchBytes } from "./open.ts";
import { decodeShareCode, encodeShareCode } from "./share/code.ts";
import type { MatchVerdict, Verdict } from "./verdict.ts";
import { loadTimeline, refusal, runReplay } from "./verify.ts";
import { Recorder } from "./write/recorder.ts";
import { headerText } from "./write/spelling.ts";

export type {
  MatchVerdict,
  Refused,
  Simulated,
  SimulatedMatch,
  Verdict,
  VerdictError,
} from "./verdict.ts";

/** A game that is being written down as it is played. */
export interface Recording {
  /** The game, to look at and to clone. It is played through the recording. */
  readonly game: GameView;
  /** Presses a button, as in a game. Past 256 inputs in a frame it does nothing. */
  press(button: Button): void;
  /** Releases a button, with the same limit. */
  release(button: Button): void;
  /** Runs frames, as in a game, but never past the format's limit of 24 hours. */
  advanceTo(frame: number): void;
  /** Ends the game, as `quit` unless the rules have ended it, and returns the replay. */
  finish(): string;
}

function checkedBytes(replay: string | Uint8Array): Uint8Array {
  if (typeof replay === "string") return bytesOf(replay);
  // Not `instanceof`, which fails for the bytes of another frame or of a test runner's sandbox.
  if (ArrayBuffer.isView(replay)) return replay;
  throw new TypeError(`a replay must be a string or a Uint8Array, not ${shown(replay)}`);
}

/** Any word may be a key. But a part of the setup that strays here is told by its not being text. */
function checkMeta(meta: Readonly<Record<string, unknown>>, mode: Mode): void {
  for (const [key, value] of Object.entries(meta)) {
    if (!/^\S+$/.test(key)) throw new Error(`a meta key must be one word, not ${shown(key)}`);
    const isStray = typeof value === "number" || isObject(value);
    const place = isStray && rightPlace(key, value, mode);
    if (place) throw new Error(`${shown(key)} does nothing in a replay's meta; ${place}`);
  }
}

/**
 * Runs a replay, a share code or an exported page, and judges its claims. A bad replay gives a
 * verdict, never an exception.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { verify } from "./mod.ts";
 *
 * const verdict = verify("blocky 1\nmode master\n60 end quit score=999\n");
 * assert.equal(verdict.status, "mismatch");
 * assert.equal(verdict.error?.line, 3);
 * ```
 */
export function verify(replay: string | Uint8Array): Verdict {
  const bytes = checkedBytes(replay);
  const run = orError(ReplayFault, () => runReplay(unwrapReplay(bytes)));
  return run instanceof ReplayFault ? refusal(run) : run.verdict;
}

/**
 * Does the same for a versus match, or its page: each game, their garbage, and the winner.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { verifyMatch } from "./mod.ts";
 *
 * const lasting = (frames: number) => `blocky 1\nmode versus\n${frames} end quit\n`;
 * const verdict = verifyMatch(`blocky match 1\nlag 60\n${lasting(30)}${lasting(31)}`);
 * assert.ok(verdict.status === "verified" && verdict.winner === 2);
 * ```
 */
export function verifyMatch(match: string | Uint8Array): MatchVerdict {
  return verifyMatchBytes(checkedBytes(match));
}

/**
 * Starts a game and records it. `meta` becomes the replay's `meta` lines: each key is one word.
 * Throws an `Error` that names the cause if `createGame` would.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { record } from "./mod.ts";
 *
 * const recording = record({ mode: "master" });
 * recording.advanceTo(60);
 * assert.match(recording.finish(), /^59 end quit score=0/m);
 * ```
 */
export function record(setup: Setup, meta: Readonly<Record<string, string>> = {}): Recording {
  const rules = checkedRules(setup);
  checkMeta(meta, rules.mode);
  const recorder = new Recorder(rules);
  const header = headerText(recorder.header.rules.setup, meta);
  return {
    game: new GuardedView(recorder.game),
    press: (button) => recorder.press(checkedButton(button)),
    release: (button) => recorder.release(checkedButton(button)),
    advanceTo: (frame) => recorder.advanceTo(frame),
    finish(): string {
      recorder.finish();
      return header + recorder.lines;
    },
  };
}

/**
 * Packs a replay into one line. Throws an `Error` that names the cause unless it is verified.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toShareCode } from "./mod.ts";
 *
 * assert.match(toShareCode("blocky 1\nmode master\n60 end quit\n"), /^blocky1:/);
 * ```
 */
export function toShareCode(replay: string | Uint8Array): string {
  return encodeShareCode(loadTimeline(unwrapReplay(checkedBytes(replay))));
}

/**
 * The replay in a share code, even one that a chat has wrapped or quoted. Throws an `Error` that
 * names the cause if the code is damaged.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fromShareCode, toShareCode, verify } from "./mod.ts";
 *
 * const code = toShareCode("blocky 1\nmode master\n60 end quit\n");
 * assert.equal(verify(fromShareCode(`\`${code}\``)).status, "verified");
 * ```
 */
export function fromShareCode(code: string): string {
  if (typeof code === "string") return decodeShareCode(code);
  throw new TypeError(`a share code must be a string, not ${shown(code)}`);
}
