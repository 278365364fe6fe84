import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Decoder } from "../../tui/keys/decoder.ts";

const bytes = (text) => new TextEncoder().encode(text);

function describe(event) {
  if (event.kind !== "key") return event.kind;
  const { name, action, shift, ctrl, alt } = event.key;
  return `${ctrl ? "ctrl+" : ""}${alt ? "alt+" : ""}${shift ? "shift+" : ""}${name} ${action}`;
}

function decode(...reads) {
  const decoder = new Decoder();
  return [
    ...reads.flatMap((read) => decoder.push(typeof read === "string" ? bytes(read) : read)),
    ...decoder.flush(),
  ].map(describe);
}

// Bytes that kitty 0.26.5 sent.
const KITTY = [
  ["\x1b[?15u", "flags"],
  ["\x1b[?2026;2$y", "other"],
  ["\x1b[?62;c", "attributes"],
  ["\x1b[D", "left press"],
  ["\x1b[1;1:2D", "left repeat"],
  ["\x1b[1;1:3D", "left release"],
  ["\x1b[57358u", "other"],
  ["\x1b[97;65u", "a press"],
  ["\x1b[1;129:3D", "left release"],
  ["\x1b[27u", "escape press"],
  ["\x1b[13;1:2u", "enter repeat"],
  ["\x1b[57442u", "ctrl press"],
  ["\x1b[99;5u", "ctrl+c press"],
  ["\x1b[97;2:3u", "shift+a release"],
  ["\x1b[57403;129u", "4 press"],
  ["\x1b[57417;1:3u", "4 release"],
  ["\x1b[E", "5 press"],
  ["\x1b[57427;1:3~", "5 release"],
  ["\x1b[57441;2u", "shift+left_shift press"],
  ["\x1b[57447;2u", "shift+right_shift press"],
  ["\x1b[57449;3u", "alt+right_alt press"],
  // WezTerm's repeat.
  ["\x1b[112u", "p press"],
  ["\x1b[112u", "p repeat"],
  ["\x1b[O", "focus"],
  ["\x1b[1103::122u", "z press"],
  ["\x1b[97::113u", "a press"],
  // Hebrew's W and Greek's Q.
  ["\x1b[39::119u", "w press"],
  ["\x1b[59::113u", "q press"],
  ["\x1b]11;rgb:ffff/ffff/ffff\x1b\\", "background"],
];

const LEGACY = [
  ["\x1b[D", "left tap"],
  ["\x1bOA", "up tap"],
  ["\x1b[1;2C", "shift+right tap"],
  ["\x1b[5~", "pageup tap"],
  ["\x1b[d", "shift+left tap"],
  ["\x1bOd", "other"],
  ["\x1b[3$", "shift+delete tap"],
  ["\x1b[[A", "f1 tap"],
  ["\x1b[[D", "f4 tap"],
  ["\x1b[E", "5 tap"],
  ["A", "a tap"],
  ["я", "z tap"],
  ["Ф", "a tap"],
  ["é", "é tap"],
  ["\r", "enter tap"],
  ["\x7f", "backspace tap"],
  ["\x03", "ctrl+c tap"],
  ["\x1b[<0;5;6M", "click"],
  ["\x1b[<0;5;6m", "other"],
  ["\x1b", "escape tap"],
  ["\x1b", "escape tap"],
];

const WIN32 = [
  ["\x1b[65;30;97;1;0;1_", "a press"],
  ["\x1b[65;30;97;1;0;1_", "a repeat"],
  ["\x1b[65;30;65;0;16;1_", "shift+a release"],
  ["\x1b[90;44;1103;1;128;1_", "z press"],
  ["\x1b[67;46;3;1;8;1_", "ctrl+c press"],
  ["\x1b[37;75;;1_", "left press"],
  ["\x1b[16;54;0;1;16;1_", "shift+right_shift press"],
  ["\x1b[37;75_", "left release"],
];

for (const [name, table] of Object.entries({ kitty: KITTY, legacy: LEGACY, win32: WIN32 })) {
  Deno.test(`Decoder reads ${name} keys the same however they are split`, () => {
    const all = bytes(table.map(([sent]) => sent).join(""));
    const expected = table.map(([, meaning]) => meaning);
    fc.assert(
      fc.property(fc.array(fc.nat(all.length)), (cuts) => {
        const edges = [0, ...cuts.toSorted((a, b) => a - b), all.length];
        assert.deepEqual(
          decode(...edges.slice(1).map((end, i) => all.slice(edges[i], end))),
          expected,
        );
      }),
      { seed: 1 },
    );
  });
}

Deno.test("Decoder takes ESC for Alt only in one read with its key", () => {
  assert.deepEqual([decode("\x1bx"), decode("\x1b", "x")], [["alt+x tap"], [
    "escape tap",
    "x tap",
  ]]);
});

Deno.test("Decoder believes in releases only if the reply has the flags for them", () => {
  const protocolAfter = (flags) => {
    const decoder = new Decoder();
    decoder.push(bytes(`\x1b[?${flags}u`));
    return decoder.protocol;
  };
  assert.deepEqual([0, 1, 3, 9, 11, 15].map(protocolAfter), [
    "legacy",
    "legacy",
    "legacy",
    "legacy",
    "kitty",
    "kitty",
  ]);
});

Deno.test("Decoder recovers from any bytes", () => {
  const noise = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(...bytes("\x1b\x1b[]O;:0159u~_"))), {
    maxLength: 60,
  });
  fc.assert(
    fc.property(noise, (noise) => {
      assert.equal(decode(new Uint8Array(noise), "\x07x\x1b[D").at(-1), "left tap");
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("Decoder gives up on a sequence that never ends, such as Alt with [", () => {
  const decoder = new Decoder();
  decoder.push(bytes("\x1b["));
  assert.ok(decoder.patienceMs > 0);
  assert.deepEqual([...decoder.flush(), ...decoder.push(bytes("a"))].map(describe), [
    "other",
    "a tap",
  ]);
});
