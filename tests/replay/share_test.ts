import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../engine/random.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { fromShareCode, record, toShareCode, verify } from "../../replay/mod.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { BitReader, BitWriter } from "../../replay/share/bits.ts";
import { hasShareCode } from "../../replay/share/envelope.ts";
import { withInputsUnpacked } from "../../replay/share/page.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { holds, playMoves, scripts, setups } from "../support/arbitraries.ts";
import { fixtureNames, fixtureText, textOf, typed, utf16, utf8 } from "../support/fixtures.ts";
import { withInputsPacked } from "../support/packed_pages.ts";
import { play } from "../support/wells.ts";

const CODE = toShareCode(fixtureText("replays/cluster/cluster-size-01.blocky"));

/** A code with a true checksum around any payload. */
function sealed(payload) {
  const sum = [24, 16, 8, 0].map((shift) => checksum(payload) >>> shift & 255);
  return `blocky1:${btoa([...payload, ...sum].map((byte) => String.fromCharCode(byte)).join(""))}`;
}

function bitsOf(write) {
  const writer = new BitWriter();
  write(writer);
  return writer.toBytes();
}

Deno.test("fromShareCode gives back each fixture's setup, inputs and result", () => {
  for (const name of fixtureNames("replays")) {
    const text = fixtureText(name);
    const code = toShareCode(text);
    const [before, after] = [text, fromShareCode(code)].map((text) => {
      const { game, verdict, log: { frames, inputs } } = loadTimeline(utf8(text));
      return [game.setup, verdict, frames.join(), inputs.join()];
    });
    assert.match(code, /^blocky1:[A-Za-z0-9+/]+$/);
    assert.deepEqual(after, before, name);
  }
});

Deno.test("fromShareCode gives back any recording, less its checks and all meta but the marks and name", () => {
  const check = (setup, moves) => {
    const recording = record(setup, {
      seed: "random",
      bot: "b",
      practice: "é",
      player: "ada",
      a: "b",
    });
    playMoves(recording, moves);
    const text = recording.finish();
    assert.equal(
      fromShareCode(toShareCode(text)),
      text.replace(/^(\d+ check|meta a).*\n/gm, ""),
    );
  };
  holds(fc.property(setups, scripts, check), 100);
});

Deno.test("any recording comes back byte for byte when it is packed and unpacked", () => {
  const check = (setup, moves) => {
    const recording = record(setup);
    playMoves(recording, moves);
    const text = recording.finish();
    assert.equal(withInputsUnpacked(withInputsPacked(text, loadTimeline(utf8(text)))), text);
  };
  holds(fc.property(setups, scripts, check), 100);
});

Deno.test("toShareCode lays its bits out as documented", () => {
  const text = (text) => [...utf8(text)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const header = "blocky 1\nmode master@1\nseed 0\n";
  const end = "quit score=0 level=0 lines=0 pieces=0 grade=9 well=811c9dc5";
  const bits = [
    `000 100010 ${text(header)}`, // 30 bytes
    "0 1000", // 4 inputs
    "111 000 0", // after 3 frames, +left
    "100 101 10", // at once, cw
    "0 1001 000 0", // after 5 frames, -left
    "100 001 11", // at once, -right, which is not held
    "110", // 2 more frames
    `000 111111 ${text(end)}`, // 59 bytes
  ].join("").replaceAll(" ", "");
  const payload = Uint8Array.from(bits.match(/.{1,8}/g), (b) => parseInt(b.padEnd(8, "0"), 2));
  const replay = typed("mode master", "3 +left cw", "8 -left -right", "10 end quit");
  assert.equal(toShareCode(replay), sealed(payload).replace(/=+$/, ""));
});

Deno.test("checksum is 32-bit FNV-1a", () => {
  assert.deepEqual(["", "foobar"].map((text) => checksum(text) >>> 0), [0x811c9dc5, 0xbf9cf968]);
});

Deno.test("BitReader reads the numbers that BitWriter writes", () => {
  const check = (numbers) => {
    const reader = new BitReader(bitsOf((writer) => numbers.forEach((n) => writer.number(n))));
    assert.deepEqual(numbers.map(() => reader.number()), numbers);
  };
  holds(fc.property(fc.array(fc.nat(2 ** 29 - 5)), check), 200);
});

const wrapped = (separator) => CODE.match(/.{1,60}/g).join(separator);
const PASTED = {
  "backticks": `\`${CODE}\``,
  "a code fence": `\`\`\`\n${wrapped("\n")}\n\`\`\`\n`,
  "a code fence with a language": `\`\`\`text\r\n${CODE}\r\n\`\`\``,
  "quotes": ` "${CODE}" `,
  "curly quotes": `\u201c${CODE}\u201d`,
  "a quoted reply": `> ${wrapped("\r\n> ")}`,
  "spaces": wrapped(" "),
  "invisible breaks": wrapped("\u200b\u00ad"),
  "words before it": `my run: ${CODE}`,
  "words after it": `${CODE} beat that`,
  "a word joined to it": `${CODE}beat`,
  "a full stop": `${CODE}.`,
  "brackets": `(${CODE})`,
  "stars": `**${CODE}**`,
  "an emoji": `${CODE}\u{1f9e9}`,
  "a mail's signature": `Hi,\n\n${wrapped("\n")}\n\n-- \nAda`,
  "a chat's log":
    `[12:00] <bob> it starts blocky1: or so?\n[12:01] <ada> ${CODE}\n[12:02] <bob> ${CODE}`,
  "a chat's log that cut it into messages": `[12:58] <bob> go on\r\n[12:59] <ada> my run: ${
    wrapped("\r\n[13:00] <ada> ")
  } beat that\r\n[13:01] <bob> no`,
  "a name and a time on a line before each message": `ada — Today at 12:59\n${
    wrapped("\n\nada — Today at 13:00\n")
  }\nbob — Today at 13:01\nnice`,
  "a line for each name, and one for each time": wrapped("\r\nada\r\n  1:00 PM\r\n"),
  "someone else's words between the messages": `[12:59] <ada> ${
    wrapped("\n[13:00] <bob> is that all\n[13:00] <ada> ")
  }`,
  "each piece in backticks, and numbered": `ada\n\`${wrapped("` (1/9)\nada — 13:00\n`")}\` (9/9)`,
  "a name before each line": `ada: ${wrapped("\nada: ")}`,
  "a comment's mark before each line": `Try this\n// ${wrapped("\n// ")}\n`,
  "a direction mark": `\u200e${CODE}`,
  "a capital first letter": `B${CODE.slice(1)}`,
};

for (const [name, text] of Object.entries(PASTED)) {
  Deno.test(`fromShareCode reads a code pasted with ${name}`, () => {
    assert.ok(hasShareCode(text));
    assert.equal(fromShareCode(text), fromShareCode(CODE));
  });
}

Deno.test("unwrapReplay expands a file that holds a code, and passes a replay by", () => {
  const text = fromShareCode(CODE);
  for (const bytes of [utf8(`${CODE}\n`), utf16(CODE, true), utf8(text)]) {
    assert.equal(textOf(unwrapReplay(bytes)), text);
  }
});

Deno.test("fromShareCode calls a code damaged when any character is changed, lost or cut off", () => {
  // The last character may hold bits that are only padding.
  for (let at = "blocky1:".length; at < CODE.length - 1; at++) {
    const [start, rest] = [CODE.slice(0, at), CODE.slice(at + 1)];
    for (const code of [start, start + rest, start + (CODE[at] === "A" ? "B" : "A") + rest]) {
      assert.throws(() => fromShareCode(code), { status: "invalid", message: /damaged/ });
    }
  }
});

Deno.test("fromShareCode does not choose between two games", () => {
  const other = toShareCode(typed("mode master", "9 end quit"));
  assert.throws(() => fromShareCode(`${CODE} or ${other}`), /several games/);
});

Deno.test("a replay that mentions a code is still that replay", () => {
  assert.equal(verify(`# Like ${CODE}\n${typed("mode dig", "9 end quit")}`).mode, "dig@1");
});

Deno.test("fromShareCode tells a later version from what is no code", () => {
  assert.throws(() => fromShareCode("blocky2:AAAA"), { status: "unsupported" });
  assert.throws(() => fromShareCode("hello"), /not a share code/);
});

Deno.test("toShareCode refuses a replay that is not verified", () => {
  for (const last of ["0 check 9 0 0 0 811c9dc5\n0 end quit", "0 left", "junk"]) {
    assert.throws(() => toShareCode(typed("mode master", last)), ReplayFault);
  }
});

Deno.test("fromShareCode does not believe a count that the code is too short to hold", () => {
  const hugeText = bitsOf((writer) => writer.number(2 ** 28));
  const hugeCount = bitsOf((writer) => {
    writer.text(typed("mode master"));
    writer.number(2 ** 28);
  });
  for (const payload of [hugeText, hugeCount, new Uint8Array(50)]) {
    assert.throws(() => fromShareCode(sealed(payload)), /damaged/);
  }
});

Deno.test("fromShareCode expands the densest payload under 16 times, and no limit is passed by", () => {
  const codeOf = (gap, count) =>
    sealed(bitsOf((writer) => {
      writer.text(typed("mode cluster", "size 4 4", "piece I red ####"));
      writer.number(count);
      for (let n = 0; n < count; n++) {
        writer.number(n === 0 ? gap : gap && 1);
        writer.bits(0b0010, 4);
      }
      writer.number(0);
      writer.text("quit");
    }));
  const densest = codeOf(5_184_001, 5000);
  assert.ok(fromShareCode(densest).length < 16 * densest.length);
  assert.match(verify(fromShareCode(densest)).error.message, /limit of 5184000/);
  assert.match(verify(fromShareCode(codeOf(0, 257))).error.message, /limit of 256/);
});

Deno.test("toShareCode fits a slow sprint of 100 pieces and 700 inputs in 2,000 characters", () => {
  // O pieces, in five columns. A key is down for 4 to 9 frames, with 10 to 69 between keys.
  const recording = record({ mode: "sprint", seed: 4294967295, queue: "O".repeat(100) });
  const random = new Random(1);
  const keys = [
    "left left left left",
    "left left",
    "cw cw",
    "right right",
    "right right right right",
  ];
  let frame = 0;
  for (let piece = 0; piece < 100; piece++) {
    for (const key of `${keys[piece % 5]} drop`.split(" ")) {
      play(
        recording,
        `${frame += 10 + random.below(60)} +${key} ${frame += 4 + random.below(6)} -${key}`,
      );
    }
  }
  const text = recording.finish();
  const { verdict, log: { inputs } } = loadTimeline(utf8(text));
  assert.deepEqual([verdict.end, verdict.pieces, verdict.lines], ["complete", 100, 40]);
  assert.ok(inputs.length >= 700);
  assert.ok(toShareCode(text).length <= 2000, `${toShareCode(text).length} characters`);
});

Deno.test("text that holds no whole code is not called what it is not", () => {
  const causeOf = (text) => verify(text).error.message;
  for (
    const line of [
      "[12:01] <ada> look",
      "[3/1/26, 12:01] Ada: look",
      "[12.01] hi",
      "[2026, Jan 3] ada: hi",
      "<ada> look",
    ]
  ) {
    assert.match(causeOf(line), /^this is not a blocky replay/, line);
    assert.match(causeOf(`${line} ${CODE.slice(0, 90)}`), /cut short.*ask for the file/, line);
  }
  assert.match(causeOf(`[12:01] ada: ${CODE.slice(20)}`), /a share code without its start/);
  for (const json of ["[]", "[1]", "[1, 2]", '[ {"a": 1}]', '[["a"]]']) {
    assert.match(causeOf(json), /^this is JSON/, json);
  }
});
