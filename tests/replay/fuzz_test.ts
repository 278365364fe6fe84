// Seeded mutations of the fixtures. For a long run:
//
//   BLOCKY_FUZZ_RUNS=1000000 deno test -A --no-check tests/replay/fuzz_test.ts

import assert from "node:assert/strict";
import { leadUpTo } from "../../cli/simulate/report.ts";
import { Random } from "../../engine/random.ts";
import { Playback } from "../../game/watch/playback.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { fromShareCode, toShareCode, verify } from "../../replay/mod.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { updateReplay } from "../../replay/write/update.ts";
import { fixtureNames, fixtureText, statsIn, utf16, utf8 } from "../support/fixtures.ts";

const RUNS = Number(Deno.env.get("BLOCKY_FUZZ_RUNS") ?? 3000);
const STATUSES = ["incomplete", "invalid", "mismatch", "unsupported", "verified"];
const CONTROL_CODE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

// deno-fmt-ignore
const WORDS = [
  "blocky", "mode", "seed", "queue", "well", "set", "size", "piece", "meta", "check", "end", "quit",
  "topout", "complete", "+left", "-left", "+right", "+down", "drop", "hold", "flip", "cw", "ccw",
  "grade=none", "grade=gm", "score=0", "score=", "instant", "dig", "ultra", "cluster", "death",
  "blocky@1", "master@2", "0", "1", "4", "30", "61", "7199", "5184000", "5184001", "4294967296",
  "9".repeat(400), "-1", "1e3", "#", "```", "__proto__", "constructor", "\x1b[2J", "\x9b", "\0",
  "\u202e", "\u2028", "\u00a0", "\ufeff", "\u0130", "\u{1f9e9}", "\r", "\n", "\r\n", "\t", "",
];

// deno-fmt-ignore
const LINES = [
  "size 4 4", "size 30 60", "size 10 5", "piece A red #", "piece T blue #.#/.../#.#", "queue IIOO",
  "piece I #00ff00 #####", "well #########.", "well ..........", "set arr 0", "set das 1",
  "set sdf instant", "set lines 1", "set level 20", "meta bot \x1b[31m", "meta seed random",
  "0 drop drop drop drop drop drop drop drop drop drop drop drop", "0 end quit", "# a comment", "",
];

/** Short games mutate in more telling ways, and many more of them fit in a run. */
function corpus(): string[] {
  return [...fixtureNames("replays"), ...fixtureNames("invalid")].map((name) => {
    const lines = fixtureText(name).split("\n");
    if (lines.length <= 80) return lines.join("\n");
    const kept = lines.slice(0, 80);
    const frame = kept.at(-1).match(/^\d+/)?.[0] ?? 0;
    return [...kept, `${frame} end quit`, ""].join("\n");
  });
}

function mutant(texts: string[], random: Random): Uint8Array {
  const pick = (items) => items[random.below(items.length)];
  const splice = (separator, remove, insert) => (text) => {
    const parts = text.split(separator);
    // The header is short and has the most rules, so it gets a third of the edits.
    const at = random.below(random.below(3) === 0 ? Math.min(12, parts.length) : parts.length + 1);
    return parts.toSpliced(at, remove, ...insert(parts)).join(separator);
  };
  const edits = [
    splice("\n", 1, () => []),
    splice("\n", 0, (lines) => [pick(lines)]),
    splice("\n", 0, () => [pick(LINES)]),
    splice("\n", 0, () => [pick(pick(texts).split("\n"))]),
    splice(" ", 1, () => [pick(WORDS)]),
    splice(" ", 0, () => [pick(WORDS)]),
    (text) => text.replace(/^mode .*/m, (line) => `${line}\n${pick(LINES)}`),
    (text) => text.replace(/^mode .*/m, pick(texts).match(/^mode .*/m)?.[0] ?? ""),
    (text) => text.replace(/\b(left|right|cw)\b/g, (word) => random.below(9) ? word : "drop"),
    (text) => text.replace(/^\d+ check.*\n/gm, ""),
    (text) => text.replace(/\n/g, (end) => random.below(2) ? end : pick(["\r", "\r\n", " \n"])),
    (text) => text.slice(0, random.below(text.length + 1)),
  ];
  let text = pick(texts);
  for (let count = 1 + random.below(3); count > 0; count--) text = pick(edits)(text) || "\n";
  const bytes = random.below(20) === 0 ? utf16(text, random.below(2) === 0) : utf8(text);
  if (random.below(4) === 0) bytes[random.below(bytes.length)] = random.below(256);
  return bytes;
}

/** A fault after a mismatch, or in a last line that only an update reads, is met only here. */
function updateUnlessFaulty(bytes: Uint8Array, status: string) {
  try {
    return updateReplay(bytes);
  } catch (fault) {
    if (!(fault instanceof ReplayFault) || status === "verified") throw fault;
    assert.doesNotMatch(fault.message, CONTROL_CODE);
    return null;
  }
}

function examine(bytes: Uint8Array): string {
  const verdict = verify(bytes);
  const { status, error } = verdict;
  assert.ok(STATUSES.includes(status));
  assert.equal(error === undefined, status === "verified");
  if (error) assert.doesNotMatch(error.message, CONTROL_CODE);
  if (status === "invalid" || status === "unsupported") {
    assert.throws(() => updateReplay(bytes), ReplayFault);
    assert.throws(() => loadTimeline(bytes), ReplayFault);
    return status;
  }

  assert.ok(Number.isSafeInteger(verdict.score));
  assert.deepEqual(statsIn(bytes).verdict, verdict);
  const playback = new Playback(loadTimeline(bytes));
  playback.seek(Infinity);
  assert.deepEqual([playback.frame, playback.game.wellRows()], [verdict.frames, verdict.well]);
  if (status === "mismatch") assert.ok(leadUpTo(bytes, error.line).omitted >= 0);
  if (status === "verified") assert.deepEqual(verify(fromShareCode(toShareCode(bytes))), verdict);
  else assert.throws(() => toShareCode(bytes), ReplayFault);

  const update = updateUnlessFaulty(bytes, status);
  if (update) {
    assert.doesNotMatch(update.changes.join(" "), CONTROL_CODE);
    assert.equal(verify(update.bytes).error, undefined);
    assert.deepEqual(updateReplay(update.bytes).changes, []);
  }
  return status;
}

Deno.test("verify gives every mutated fixture one of the five statuses, and its users agree", () => {
  const texts = corpus();
  const seen = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const bytes = mutant(texts, new Random(seed));
    try {
      seen.add(examine(bytes));
    } catch (cause) {
      throw new Error(`mutant ${seed}: ${JSON.stringify(String.fromCharCode(...bytes))}`, {
        cause,
      });
    }
  }
  assert.deepEqual([...seen].sort(), STATUSES);
});
