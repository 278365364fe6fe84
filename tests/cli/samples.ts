// Replays and assertions that the tests of the commands share.

import assert from "node:assert/strict";
import { Button } from "../../engine/mod.ts";
import { record } from "../../replay/mod.ts";
import { fixtureText, typed } from "../support/fixtures.ts";
import { BLOCKY, ROOT, Sandbox } from "../support/sandbox.ts";

export const fixture = (name) => `${ROOT}/fixtures/${name}.blocky`;

/** A game of each family, and one with its own pieces. */
export const GAMES = {
  arcade: fixture("replays/master/master-seeded-001"),
  guideline: fixture("replays/dig/dig-seeded-01"),
  cluster: fixture("replays/cluster/cluster-seeded-01"),
  pentomino: fixture("replays/marathon/marathon-pentomino-01"),
};

/** Two pieces and three lines. Its checks are lines 11 and 13, and its end is line 14. */
export const T_SPIN = fixtureText("replays/marathon/marathon-tspin-double-01.blocky");

export const BY_STATUS = {
  verified: T_SPIN,
  mismatch: T_SPIN.replace("score=1403", "score=1404"),
  incomplete: T_SPIN.replace(/^1 end.*\n/m, ""),
  invalid: typed("mode master", "3 +lfet", "9 end quit"),
  unsupported: typed("mode master@99", "9 end quit"),
};

/** Sets the title, clears the screen by a C1 code, and reverses the text. */
export const CONTROL_CODES = "\x1b]0;owned\x07\x9b2J\u202e";

export function assertNoControlCodes(text) {
  assert.doesNotMatch(text.replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
}

/** A refusal is one line on standard error, and no stack trace. */
export function assertRefused({ code, stdout, stderr }, message, exitCode = 2) {
  assert.match(stderr, /^blocky: .*\n$/);
  assert.match(stderr, message);
  assert.deepEqual({ code, stdout }, { code: exitCode, stdout: "" });
}

export function sandboxTest(name, fn) {
  Deno.test(name, async () => {
    using sandbox = new Sandbox();
    await fn(sandbox);
  });
}

/** Runs a line of bash in which `blocky` is the program. */
export function shell(sandbox, line) {
  const script = `command=("$@"); blocky() { "\${command[@]}" "$@"; }; ${line}`;
  return sandbox.exec("bash", ["-c", script, "bash", Deno.execPath(), ...BLOCKY]);
}

export function parseJsonLines(text) {
  return text.split("\n").slice(0, -1).map((line) => JSON.parse(line));
}

/** Runs a case for each item, all at once. */
export function each(items, fn) {
  return Promise.all(items.map(fn));
}

export const FRESH = { seed: "random" };

/** Saves a game of hard drops in the replay folder. More of them score more. */
export function saveGame(sandbox, name, drops, setup = {}, meta = FRESH) {
  const recording = record({ mode: "marathon", seed: 1, ...setup }, meta);
  for (let frame = 1; frame <= drops; frame++) {
    recording.press(Button.drop);
    recording.release(Button.drop);
    recording.advanceTo(frame);
  }
  return sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, recording.finish());
}
