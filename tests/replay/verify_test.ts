// The contract of docs/replay-format.md. Single mistakes are files in fixtures/invalid.

import assert from "node:assert/strict";
import { leadUpTo } from "../../cli/simulate/report.ts";
import { verify } from "../../replay/mod.ts";
import { Reader } from "../../replay/read/reader.ts";
import { fixtureText, typed, utf16, utf8 } from "../support/fixtures.ts";

// The I falls 19 rows (38) for a single (100). The O then falls 18 rows (36) onto the Z cell.
const GAME = typed(
  "mode sprint@1",
  "seed 7",
  "set das 9",
  "queue IO",
  "well ........Z.",
  "well ###....###",
  "meta player Ada L.",
  "3 drop",
  "3 check 1 138 1 1 050aca1f",
  "5 +right -right right right right",
  "8 drop",
  "8 check 2 174 1 1 617e8ab7",
  "20 end quit score=174 level=1 lines=1 pieces=2 grade=none well=617e8ab7",
);
const RESULT = {
  status: "verified",
  mode: "sprint@1",
  seed: 7,
  frames: 21,
  score: 174,
  level: 1,
  lines: 1,
  pieces: 2,
  grade: null,
  end: "quit",
  well: ["........OO", "........OO", "........Z."],
  variant: "chosen queue, chosen position",
  origin: "practice",
  practice: null,
  player: "Ada L.",
  pauses: null,
  daily: null,
  late: false,
};
const statusOf = (...lines) => verify(typed(...lines)).status;

Deno.test("verify gives exactly the documented keys", () => {
  assert.deepEqual(verify(GAME), RESULT);
  assert.deepEqual(Object.keys(verify("blocky 1\n")), ["status", "error"]);
  assert.deepEqual(Object.keys(verify("blocky 2\n")), ["status", "error"]);
});

Deno.test("verify takes a bare mode as revision 1 and a missing seed as 0", () => {
  const { mode, seed, grade, frames } = verify(typed("mode master", "0 end quit"));
  assert.deepEqual([mode, seed, grade, frames], ["master@1", 0, "9", 1]);
});

Deno.test("verify takes header lines in any order, and joins queue lines", () => {
  const header = [
    "queue I",
    "well ........Z.",
    "set das 9",
    "queue O",
    "well ###....###",
    "seed 7",
  ];
  const text = typed(...header, "mode sprint") + GAME.slice(GAME.indexOf("3 drop"));
  assert.deepEqual(verify(text), { ...RESULT, player: null });
  assert.equal(
    statusOf("well A...", "queue A", "piece A red #", "size 4 4", "mode dig"),
    "incomplete",
  );
});

const SAVED = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16 little-endian": (text) => utf16(text, true),
  "UTF-16 big-endian with CRLF": (text) => utf16(text.replaceAll("\n", "\r\n"), false),
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR": (text) => text.replaceAll("\n", "\r"),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n \t\n")}`,
  "spaces around and between words": (text) => text.replace(/ |^|$/gm, "  "),
  "tabs": (text) => text.replace(/ |^|$/gm, "\t"),
  "no-break spaces": (text) => text.replace(/ |^|$/gm, "\u00a0"),
  "capitals": (text) => text.toUpperCase(),
  "small letters": (text) => text.toLowerCase(),
  "comments": (text) => `#!blocky\n${text.replaceAll("\n", "\n  #9 end quit\n")}# no newline`,
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "a code fence without its last newline": (text) => `\`\`\`\n${text}\`\`\``,
  "no newline after end": (text) => text.trimEnd(),
};

for (const [name, save] of Object.entries(SAVED)) {
  Deno.test(`verify gives the clean file's result with ${name}`, () => {
    const others = ["blocky/blocky-pentomino-01", "death/death-seeded-001"];
    for (const text of [GAME, ...others.map((name) => fixtureText(`replays/${name}.blocky`))]) {
      assert.equal(verify(save(text)).status, "verified");
      // The text of a `meta` line is kept as it is spelt.
      assert.deepEqual({ ...verify(save(text)), player: null }, { ...verify(text), player: null });
    }
  });
}

Deno.test("verify counts lines alike with every line end", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    assert.equal(verify(`\n${GAME}`.replace(" 174 ", " 1 ").replaceAll("\n", end)).error.line, 14);
  }
});

Deno.test("Reader keeps meta text as it is, under any key, and the last of a repeated key", () => {
  const lines = ["META Player  Ada  L. ", "meta x 1", "meta x 2", "meta __proto__ p", "meta bare"];
  const { meta } = new Reader(utf8(typed("mode master", ...lines))).header;
  const expected = [["player", "Ada  L."], ["x", "2"], ["__proto__", "p"], ["bare", ""]];
  assert.deepEqual(Object.entries(meta), expected);
});

Deno.test("verify ignores pressing a held button, releasing a free one and one the mode lacks", () => {
  const run = (inputs) => verify(typed("mode master", "1 +cw", `5 ${inputs}`, "2000 end quit"));
  assert.deepEqual(run("+cw -left drop hold flip"), run("-right"));
  assert.notDeepEqual(run("left"), run("-right"));
});

Deno.test("verify stops at a false check, with its line, frame and piece and the values there", () => {
  assert.deepEqual(verify(GAME.replace("1 138", "1 139")), {
    ...RESULT,
    status: "mismatch",
    frames: 4,
    score: 138,
    pieces: 1,
    end: null,
    well: ["........Z."],
    error: { message: "score is 138, not 139 as claimed", line: 10, frame: 3, piece: 1 },
  });
});

Deno.test("verify judges every value of a check and of an end", () => {
  const lines = GAME.trimEnd().split("\n");
  for (const index of [12, 13]) {
    const words = lines[index].split(" ");
    for (let at = 2; at < words.length; at++) {
      const wrong = { "quit": "complete", "grade=none": "grade=9" }[words[at]] ??
        words[at].replace(/.$/, "0");
      const { status, error } = verify(
        lines.with(index, words.with(at, wrong).join(" ")).join("\n"),
      );
      assert.deepEqual([status, error.line], ["mismatch", index + 1], wrong);
    }
  }
});

Deno.test("verify catches a changed input at the next check, and leadUpTo shows the way there", () => {
  const text = GAME.replace(" right right", " left right");
  const { error } = verify(text);
  assert.deepEqual([error.line, error.frame, error.piece], [13, 8, 2]);
  assert.deepEqual(leadUpTo(utf8(text), error.line), {
    lastGoodCheck: { line: 10, frame: 3, pieces: 1 },
    inputs: ["5 +right -right left right right", "8 drop"],
    omitted: 0,
  });
});

Deno.test("leadUpTo keeps only the last inputs of a long run", () => {
  const lines = Array.from({ length: 100 }, (_, frame) => `${frame} cw`);
  const { lastGoodCheck, inputs, omitted } = leadUpTo(utf8(typed("mode dig", ...lines)), 103);
  assert.deepEqual([lastGoodCheck, inputs], [null, lines.slice(omitted)]);
  assert.ok(omitted > 0 && omitted < 100);
});

Deno.test("verify wants an end on exactly the frame on which the rules ended the game", () => {
  const won = (...lines) => statusOf("mode dig", "queue I", "well ###....###", "5 drop", ...lines);
  assert.equal(won("5 end complete"), "verified");
  assert.equal(won("5 left drop", "5 check 1 938 1 1 811c9dc5", "5 end complete"), "verified");
  assert.equal(won("6 end complete"), "mismatch");
  assert.equal(won("5 end quit"), "mismatch");
  assert.equal(won("5 end topout"), "mismatch");
  assert.equal(won("6 check 1 938 1 1 811c9dc5"), "mismatch");
  assert.equal(won(), "incomplete");
});

Deno.test("verify takes a block out of the first piece as a top out on frame 0", () => {
  const blocked = ["mode sprint", ...Array(22).fill("well .#########")];
  assert.equal(statusOf(...blocked, "0 left", "0 end topout pieces=0"), "verified");
  assert.equal(statusOf(...blocked, "1 end topout"), "mismatch");
});

Deno.test("verify runs a replay without an end through its last timed line's frame", () => {
  const { status, frames, pieces, end } = verify(GAME.slice(0, GAME.indexOf("8 check")));
  assert.deepEqual([status, frames, pieces, end], ["incomplete", 9, 2, null]);
  assert.equal(verify(typed("mode master")).frames, 0);
});

Deno.test("verify drops a torn last line, whatever it holds, unless it is a well-formed end", () => {
  const start = GAME.slice(0, GAME.indexOf("8 drop"));
  for (const torn of ["8 drop", "8 dr", "8 check 9 9 9 9 00000000", "8 end", "8 end quit score="]) {
    const { status, frames, error } = verify(start + torn);
    assert.deepEqual([status, frames], ["incomplete", 6], torn);
    assert.equal(/unfinished end line/.test(error.message), torn.includes("end"), torn);
  }
  assert.equal(verify(`${start}8 end quit score=138`).status, "verified");
  assert.equal(verify(`${start}8 end quit score=13`).status, "mismatch");
  assert.equal(verify(`${start}4 end quit`).status, "invalid");
});

Deno.test("verify of a recording cut at any byte is never verified before its end line", () => {
  for (const name of ["dig/dig-size-01", "blocky/blocky-size-01"]) {
    const text = fixtureText(`replays/${name}.blocky`);
    const modeEnds = text.indexOf("\nseed");
    const reasonEnds = text.lastIndexOf(" score=");
    for (let length = 0; length < text.length; length++) {
      const allowed = length <= modeEnds
        ? ["invalid"]
        : length < reasonEnds
        ? ["incomplete"]
        : ["incomplete", "mismatch", "verified"];
      assert.ok(allowed.includes(verify(text.slice(0, length)).status), `${name} at ${length}`);
    }
  }
});

Deno.test("verify takes 256 inputs in a frame, on any number of lines, and no more", () => {
  const taps = (count) => `1${" cw".repeat(count)}`;
  assert.equal(statusOf("mode dig", taps(256), "2 cw", "2 end quit"), "verified");
  for (const lines of [[taps(257)], [taps(200), taps(57)], [taps(20000)]]) {
    const { error } = verify(typed("mode dig", ...lines, "2 end quit"));
    assert.match(error.message, /limit of 256 inputs/);
    assert.equal(error.line, 2 + lines.length);
  }
});

Deno.test("verify takes a line of 64 KiB, and no more", () => {
  for (const start of ["#", "meta a ", "0 left"]) {
    assert.equal(statusOf("mode dig", start.padEnd(65536), "0 end quit"), "verified");
    const { status, error } = verify(typed("mode dig", start.padEnd(65537), "0 end quit"));
    assert.deepEqual([status, error.line], ["invalid", 3]);
    assert.match(error.message, /limit of 64 KiB/);
  }
});

Deno.test("verify takes a file of 64 MiB, and judges a larger one by its size alone", () => {
  const bytes = new Uint8Array(64 * 1024 * 1024 + 1);
  bytes.set(utf8("blocky 2\n"));
  assert.equal(verify(bytes.subarray(0, -1)).status, "unsupported");
  assert.match(verify(bytes).error.message, /limit of 64 MiB/);
});

Deno.test("verify takes the largest seed, the last frame and the extreme sizes", () => {
  assert.equal(statusOf("mode dig", "seed 4294967295", "size 4 4", "0 end quit"), "verified");
  assert.equal(statusOf("mode dig", "size 30 60", "0 end quit"), "verified");
  const endless = ["mode cluster", "size 4 4", "piece I red ####"];
  assert.equal(statusOf(...endless, `5184000 end quit lines=${5184000 / 96}`), "verified");
});

Deno.test("verify refuses a flood of well, piece or set lines without reading it all", () => {
  for (const line of [() => "well .", () => "piece A red #", (n) => `set x${n} 1`]) {
    const { status, error } = verify(typed(...Array.from({ length: 9000 }, (_, n) => line(n))));
    assert.deepEqual([status, error.line], ["invalid", 102]);
  }
  const tallest = Array(80).fill("well #.........");
  assert.equal(statusOf("mode dig", "size 10 60", ...tallest, "0 end quit"), "verified");
});

Deno.test("verify says what kind of file a foreign one is", () => {
  const kinds = [
    ["\x89PNG\r\n\x1a\n", "a PNG picture"],
    [`\xff\xd8\xff\xe0${"x".repeat(70000)}`, "a JPEG picture"],
    ["GIF89a\x01\0", "a GIF picture"],
    ["PK\x03\x04", "a ZIP archive"],
    ['{\n  "score": 1\n}\n', "JSON"],
    ['{"id":1,"gamemode":"40l"}', "a TETR.IO replay (JSON)", '; "blocky import" makes one of it'],
    ["#NullpoMino Replay\n0.r.0=0\n", "a NullpoMino replay"],
    ["<!DOCTYPE html>\n", "HTML or XML"],
    ["v115@vhAAgH", "a fumen"],
    ["b\0l\0o\0c\0k\0y\0", "UTF-16 text without a byte-order mark"],
    ["\x7fELF\0\0", "binary data"],
  ];
  for (const [start, kind, advice = ""] of kinds) {
    assert.deepEqual(verify(Uint8Array.from(start, (mark) => mark.charCodeAt(0))), {
      status: "invalid",
      error: { message: `this is ${kind}, not a blocky replay${advice}` },
    });
  }
});

Deno.test("verify quotes a file's text short, and with its control codes escaped", () => {
  const word = `\x1b]0;\x07\u009b\u202e${"x".repeat(9000)}`;
  for (const start of ["", "mode ", "seed ", "0 ", "0 end ", "0 end quit ", "0 end quit score="]) {
    const { message } = verify(typed(start === "mode " ? "" : "mode dig", start + word)).error;
    assert.match(message, /^[ -~]{1,250}$/);
    assert.ok(message.includes("\\u001b"), message);
  }
});
