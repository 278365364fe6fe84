import assert from "node:assert/strict";
import * as fc from "fast-check";
import { INPUTS_BY_WORD } from "../../replay/format/input.ts";
import { Lines } from "../../replay/read/lines.ts";
import { Reader, visitItems } from "../../replay/read/reader.ts";
import { Passage, Scanner } from "../../replay/read/scanner.ts";
import { Order } from "../../replay/read/statement.ts";
import { holds, seeds } from "../support/arbitraries.ts";
import { utf8 } from "../support/fixtures.ts";

/** Every input and check with its line, and then any fault. */
function itemsOf(read, bytes) {
  const items = [];
  const note = (item, frame, line) => items.push([line, frame, structuredClone(item)]);
  try {
    read(new Uint8Array([...utf8("blocky 1\nmode master\n0 cw\n"), ...bytes]), note);
  } catch (fault) {
    items.push([fault.line, fault.message]);
  }
  return items;
}

function readPlainly(bytes, note) {
  const reader = new Reader(bytes);
  for (let line; (line = reader.nextStatement()) && line.kind !== "end";) {
    for (const item of line.inputs ?? [line.check]) note(item, line.frame, reader.lines.number);
  }
}

/** Whether the scanner takes the first line. Either way, the plain parser must read all alike. */
function scansLikeThePlainParser(bytes) {
  const readFast = (bytes, note) => visitItems(bytes, Infinity, note);
  assert.deepEqual(itemsOf(readFast, bytes), itemsOf(readPlainly, bytes));
  return new Scanner(new Lines(bytes), new Order()).scan(new Passage());
}

const frames = fc.nat(5_184_000);
const values = fc.nat(999_999_999);
const words = fc.array(fc.constantFrom(...INPUTS_BY_WORD.keys()), { minLength: 1 });
const hashes = seeds.map((hash) => hash.toString(16).padStart(8, "0"));
const tidyLines = fc.oneof(
  fc.tuple(frames, words),
  fc.tuple(frames, fc.constant("check"), values, values, values, values, hashes),
).map((parts) => parts.flat().join(" "));
const NEXT_LINE = "5184000 end quit\n";

Deno.test("Scanner passes a comment, whatever ends its line, unless it is too long", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    assert.ok(scansLikeThePlainParser(utf8(`# grade 9${end}4 cw\n${NEXT_LINE}`)));
  }
  assert.ok(!scansLikeThePlainParser(utf8(`#${"x".repeat(65_536)}\n4 cw\n${NEXT_LINE}`)));
});

Deno.test("Scanner takes every line that a recorder writes, as parseStatement reads it", () => {
  const check = (line, end) => assert.ok(scansLikeThePlainParser(utf8(line + end + NEXT_LINE)));
  holds(fc.property(tidyLines, fc.constantFrom("\n", "\r\n"), check), 1000);
});

Deno.test("Scanner keeps the order of lines and the limit of inputs as the plain parser does", () => {
  const inputs = fc.constantFrom(1, 2, 100, 128, 256, 257).map((count) => " cw".repeat(count));
  const step = fc.tuple(
    fc.constantFrom(-1, 0, 0, 1, 1, 1, 9),
    fc.oneof(inputs, fc.constant(" check 0 0 0 0 811c9dc5")),
  );
  holds(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let frame = 20;
      const text = steps.map(([gap, rest]) => `${frame += gap}${rest}\n`).join("");
      scansLikeThePlainParser(utf8(text + NEXT_LINE));
    }),
    500,
  );
});

Deno.test("Scanner declines a line with any byte changed, or reads it as parseStatement does", () => {
  const lines = [
    "5184000 +left -right down drop",
    "9 ccw cw flip hold",
    "7 check 1 20 3 4 09afaf09",
  ];
  const taken = new Set();
  for (const line of lines) {
    const bytes = [...utf8(`${line}\n${NEXT_LINE}`)];
    for (let at = 0; at <= line.length; at++) {
      const variants = [bytes.toSpliced(at, 1)];
      for (let byte = 0; byte < 256; byte++) {
        variants.push(bytes.with(at, byte), bytes.toSpliced(at, 0, byte));
      }
      for (const variant of variants) taken.add(scansLikeThePlainParser(new Uint8Array(variant)));
    }
  }
  assert.equal(taken.size, 2);
});

Deno.test("Scanner declines numbers that would wrap around 32 bits", () => {
  for (const line of ["4294967297 left", "1 check 4294967296 0 0 0 811c9dc5"]) {
    assert.equal(scansLikeThePlainParser(utf8(`${line}\n${NEXT_LINE}`)), false);
  }
});

Deno.test("Scanner never takes a torn line, nor reads past the last byte", () => {
  const text = "1 check 0 0 0 0 811c9dc5\n2 cw\n3 +right\n";
  for (const start of [0, text.indexOf("2 cw"), text.indexOf("3 +")]) {
    for (let end = start; end <= text.length; end++) {
      const part = text.slice(start, end);
      assert.ok(!scansLikeThePlainParser(utf8(part)) || part.includes("\n"), part);
    }
  }
});
