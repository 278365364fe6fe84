import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../engine/random.ts";
import { ARCADE_MODES, GUIDELINE_MODES, holds, seeds } from "../support/arbitraries.ts";
import { deal } from "../support/reference.ts";
import { drawing, plainRandom, start } from "../support/wells.ts";

/** The first pieces of a game. Outside the arcade modes the first has already spawned. */
function dealt(setup, count) {
  const game = start(setup);
  const first = game.piece?.letter ?? "";
  return first + game.dealer.peek(count - first.length).map(({ letter }) => letter).join("");
}

Deno.test("Random.below gives Mulberry32's known numbers", () => {
  const known = [[0, [1144304738, 1416247, 958946056]], [1, [2693262067, 11749833, 2265367787]]];
  for (const [seed, numbers] of known) {
    const random = new Random(seed);
    assert.deepEqual(numbers.map(() => random.below(0xffffffff)), numbers);
  }
});

Deno.test("Random.below follows the format's formula for any seed and bound", () => {
  const check = (seed, bound) => {
    const random = new Random(seed);
    const plain = plainRandom(seed);
    for (let n = 0; n < 20; n++) assert.equal(random.below(bound), plain(bound));
  };
  holds(fc.property(seeds, fc.integer({ min: 1, max: 1000 }), check), 200);
});

Deno.test("Random.shuffle swaps from the last entry down", () => {
  // Seed 0 draws 1144304738 mod 4 = 2, 1416247 mod 3 = 1 and 958946056 mod 2 = 0.
  const items = [..."abcd"];
  new Random(0).shuffle(items);
  assert.equal(items.join(""), "dabc");
});

Deno.test("Random.clone goes on from the same point, by itself", () => {
  const random = new Random(0);
  random.below(7);
  const copy = random.clone();
  assert.deepEqual([copy.below(0xffffffff), random.below(0xffffffff)], [1416247, 1416247]);
});

for (const mode of [...ARCADE_MODES, "marathon", "sprint", "ultra"]) {
  Deno.test(`Dealer deals the reference's pieces in ${mode}, after any queue`, () => {
    const like = GUIDELINE_MODES.includes(mode) ? "blocky" : mode;
    const check = (seed, queue) => {
      const expected = queue + deal(like, 50, plainRandom(seed));
      assert.equal(dealt({ mode, seed, queue }, expected.length), expected);
    };
    holds(fc.property(seeds, fc.constantFrom("", "Z", "TIZOO"), check), 100);
  });
}

Deno.test("Dealer draws dig's first bag after its holes", () => {
  const random = plainRandom(9);
  for (let row = 0; row < 18; row++) random(10);
  assert.equal(dealt({ mode: "dig", seed: 9 }, 21), deal("blocky", 21, random));
});

Deno.test("Memoryless deals cluster's form at random(11)", () => {
  const random = plainRandom(5);
  const expected = Array.from({ length: 60 }, () => "ABCDEFGHIJK"[random(11)]).join("");
  assert.equal(dealt({ mode: "cluster", seed: 5 }, 60), expected);
});

Deno.test("Bag shuffles a custom set from the order of its drawings, and deals each once", () => {
  const pieces = [..."DCBA"].map((letter) => drawing(letter, "#"));
  const bags = dealt({ mode: "sprint", pieces }, 40).match(/..../g);
  assert.equal(bags[0], "ADCB");
  for (const bag of bags) assert.equal([...bag].sort().join(""), "ABCD");
});
