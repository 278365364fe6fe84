import assert from "node:assert/strict";
import * as fc from "fast-check";
import { record, verify } from "../../replay/mod.ts";
import { updateReplay } from "../../replay/write/update.ts";
import { holds, playMoves, scripts, setups } from "../support/arbitraries.ts";
import { fixtureText, textOf, typed, utf16, utf8 } from "../support/fixtures.ts";

const HEADER = ["# A perfect clear.", "MODE  sprint", "queue I", "well ###....###"];
const CHECK = "3 check 1 938 1 1 811c9dc5";
const RESULT = "score=938 level=1 lines=1 pieces=1 well=811c9dc5";
const BEFORE = typed(...HEADER, "3   Drop", "# Then wait.", "9 left");
const AFTER = typed(...HEADER, "3   Drop", CHECK, "# Then wait.", "9 left", `9 end quit ${RESULT}`);

function updated(text) {
  const { bytes, changes } = updateReplay(utf8(text));
  return [textOf(bytes), ...changes];
}

Deno.test("updateReplay adds checks and an end, and keeps comments and spelling", () => {
  assert.deepEqual(updated(BEFORE), [AFTER, "added 1 check", `added the end: quit ${RESULT}`]);
});

Deno.test("updateReplay changes nothing in a replay that is whole and true", () => {
  assert.deepEqual(updated(AFTER), [AFTER]);
  assert.deepEqual(updated(AFTER.trimEnd()), [AFTER.trimEnd()]);
});

Deno.test("updateReplay corrects false claims and completes an end, and says so", () => {
  assert.deepEqual(updated(AFTER.replaceAll("938", "5")), [
    AFTER,
    "corrected 1 check",
    "corrected the end: score 5 -> 938",
  ]);
  assert.deepEqual(updated(AFTER.replace(RESULT, "")), [
    AFTER,
    `completed the end: quit ${RESULT}`,
  ]);
});

const SAVED = {
  "CRLF": (text) => utf8(text.replaceAll("\n", "\r\n")),
  "CR": (text) => utf8(text.replaceAll("\n", "\r")),
  "a code fence": (text) => utf8(`\`\`\`\n${text}\`\`\``),
  "a comment that is not UTF-8": (text) => new Uint8Array([35, 0xe9, 10, ...utf8(text)]),
};

for (const [name, save] of Object.entries(SAVED)) {
  Deno.test(`updateReplay keeps ${name}`, () => {
    assert.deepEqual(updateReplay(save(BEFORE)).bytes, save(AFTER));
  });
}

Deno.test("updateReplay writes UTF-8 without a mark, whatever it read", () => {
  const comment = "# \u{1f9e9}\n";
  for (const save of [(text) => utf8(`\ufeff${text}`), (text) => utf16(text, true), utf16]) {
    assert.deepEqual(updateReplay(save(comment + BEFORE)).bytes, utf8(comment + AFTER));
  }
});

Deno.test("updateReplay keeps a last input line without its newline, and drops a broken one", () => {
  assert.equal(updated(BEFORE.trimEnd())[0], AFTER);
  const [text, ...changes] = updated(`${BEFORE}12 rig`);
  assert.equal(text, AFTER);
  assert.ok(changes.includes('dropped the unfinished last line, "12 rig"'));
});

Deno.test("updateReplay ends where the rules do, and marks the later lines", () => {
  const late = ["7 left", "8 check 1 938 1 1 811c9dc5", "9 end quit"];
  assert.equal(
    updated(typed("set lines 1", ...HEADER, "3 drop", ...late))[0],
    typed(
      "set lines 1",
      ...HEADER,
      "3 drop",
      CHECK,
      `3 end complete ${RESULT}`,
      ...late.map((line) => `# late: ${line}`),
    ),
  );
});

Deno.test("updateReplay under other rules is undone by an update under the first", () => {
  const original = fixtureText("long/master-long-001.blocky");
  const [changed] = updated(original.replace("mode master", "mode 20g"));
  assert.deepEqual([verify(changed).status, verify(changed).end], ["verified", "topout"]);
  assert.deepEqual(updated(changed), [changed]);
  assert.equal(updated(changed.replace("mode 20g", "mode master"))[0], original);
});

Deno.test("updateReplay leaves a true check of a piece on whichever frame it stands", () => {
  const text = fixtureText("replays/20g/20g-seeded-002.blocky");
  assert.deepEqual(updated(text), [text]);
});

Deno.test("updateReplay corrects a typed check where it stands", () => {
  assert.equal(
    updated(AFTER.replace("9 left", "5 check 0 0 0 0 00000000"))[0],
    AFTER.replace("9 left", CHECK.replace("3", "5")),
  );
});

Deno.test("updateReplay refuses an invalid or unsupported replay", () => {
  assert.throws(() => updated(`${BEFORE}10 lfet\n`), { name: "ReplayFault", line: 9 });
  assert.throws(() => updated(typed("mode tgm3")), { status: "unsupported" });
});

Deno.test("updateReplay restores the claims that a recorder wrote", () => {
  const check = (setup, moves) => {
    const recording = record(setup);
    playMoves(recording, moves);
    const text = recording.finish();
    const bare = text.replace(/^\d+ check.*\n/gm, "").replace(/ end .*/, " end quit");
    assert.equal(updated(bare)[0], text);
    assert.deepEqual(updated(text), [text]);
  };
  holds(fc.property(setups, scripts, check), 150);
});

Deno.test("updateReplay closes a recording cut at any byte, once and for all", () => {
  const text = fixtureText("replays/dig/dig-size-01.blocky");
  for (let length = text.indexOf("meta"); length < text.length; length++) {
    const [closed] = updated(text.slice(0, length));
    assert.equal(verify(closed).error, undefined, `at ${length}`);
    assert.deepEqual(updated(closed), [closed]);
  }
});
