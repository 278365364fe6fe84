import assert from "node:assert/strict";
import { InputFingerprint } from "../../game/scores/fingerprint.ts";
import { INPUTS_BY_WORD } from "../../replay/format/input.ts";

/** Taps the words in turn, `count` times in all. */
function isTooFast({ words, count, perSecond, frames = 6000 }) {
  const handwriting = new InputFingerprint();
  for (let tap = 0; tap < count; tap++) {
    handwriting.add(
      Math.floor(tap * 60 / perSecond),
      INPUTS_BY_WORD.get(words[tap % words.length]),
    );
  }
  return handwriting.isTooFast(frames);
}

const MIXED = ["left", "cw", "drop"];
const CASES = [
  ["a record pace", false, { words: MIXED, count: 400, perSecond: 25, frames: 960 }],
  ["40 presses in a second", false, { words: MIXED, count: 80, perSecond: 40 }],
  ["41 presses in a second", true, { words: MIXED, count: 41, perSecond: 41 }],
  ["35 a second for a whole game", true, { words: MIXED, count: 350, perSecond: 35, frames: 600 }],
  ["a whole game in one frame", true, { words: MIXED, count: 6, perSecond: 999, frames: 1 }],
  ["three fingers at once", false, { words: MIXED, count: 3, perSecond: 999, frames: 1 }],
  ["slides from wall to wall", false, {
    words: [...Array(26).fill("left"), ...Array(26).fill("right")],
    count: 260,
    perSecond: 120,
  }],
  ["taps of one move without end", true, { words: ["left"], count: 120, perSecond: 60 }],
];

for (const [name, expected, taps] of CASES) {
  Deno.test(`InputFingerprint finds ${name} ${expected ? "too fast" : "possible"}`, () => {
    assert.equal(isTooFast(taps), expected);
  });
}
