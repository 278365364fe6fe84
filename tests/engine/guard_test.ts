import assert from "node:assert/strict";
import { Button, createGame, listModes } from "../../engine/mod.ts";
import { fromShareCode, record, toShareCode, verify } from "../../replay/mod.ts";

Deno.test("a value that is not one button throws, from a game, a recording or any clone", () => {
  const game = createGame({ mode: "sprint" });
  const recording = record({ mode: "sprint" });
  const players = [game, game.clone().clone(), recording, recording.game.clone()];
  for (const player of players) {
    player.press(Button.left);
    for (const value of [3, 0, 256, -1, 1.5, "1", "left", null, undefined, [1]]) {
      assert.throws(() => player.press(value), /is not one button/);
      assert.throws(() => player.release(value), /is not one button/);
    }
    player.advanceTo(60);
  }
  assert.deepEqual(recording.game.piece, game.piece);
  assert.equal(verify(recording.finish()).status, "verified");
});

Deno.test("a button that the mode lacks is ignored", () => {
  const recording = record({ mode: "master" });
  recording.press(Button.hold);
  assert.doesNotMatch(recording.finish(), /hold/);
});

Deno.test("a refused setup is explained in the error's message", () => {
  const mode = "sprint";
  const faults = [
    [
      { mode, options: { dass: 1 } },
      /^sprint has no option "dass"; the choices are das, arr, sdf, /,
    ],
    [{ mode: "cluster", options: { x: 1 } }, /^cluster has no option "x"; /],
    [{ mode: "sprnt" }, /^unknown mode "sprnt"; the choices are .*sprint/],
    [{ mode, queue: "IX" }, /^unknown piece "X"; the choices are I, J, L/],
    [{ mode, well: ["?........."] }, /^unknown cell "\?"/],
    [{ mode, pieces: [{ letter: "A", colour: "rde", rows: ["#"] }] }, /^unknown colour "rde"/],
    [undefined, /must name its mode/],
    [mode, /must name its mode/],
    [{ mode, queue: ["I"] }, /queue must be a string/],
    [{ mode, well: "#........." }, /well must be an array/],
    [{ mode, options: "das" }, /options must be an object/],
    [{ mode, pieces: [{ letter: "A" }] }, /pieces must be an array of/],
  ];
  for (const [setup, message] of faults) {
    for (const start of [createGame, record]) {
      assert.throws(() => start(setup), { name: "SetupError", message });
    }
  }
});

Deno.test("a replay that is neither text nor bytes throws with the cause", () => {
  assert.throws(() => verify(undefined), /must be a string or a Uint8Array, not undefined/);
  assert.throws(() => toShareCode({}), /must be a string or a Uint8Array, not an object/);
  assert.throws(() => fromShareCode(7), /must be a string, not 7/);
});

Deno.test("an unknown or misplaced key throws at any depth, and names the right place", () => {
  const mode = "sprint";
  const piece = { letter: "A", colour: "red", rows: ["#"] };
  const faults = [
    [{ mode, lines: 10 }, /no key "lines"; .* options: \{ lines: 10 \}$/],
    [{ mode: "dig@1", sdf: "instant" }, /options: \{ sdf: "instant" \}$/],
    [
      { mode: "master", lines: 10 },
      /^a setup of master has no key "lines"; the choices are mode, /,
    ],
    [{ mode, sede: undefined }, /no key "sede"; the choices are mode, seed, /],
    [{ mode, player: "ada" }, /record\(setup, \{ player: "ada" \}\)$/],
    [{ mode, rows: ["#"] }, /pieces: \[\{ rows: \.\.\. \}\]$/],
    [{ mode, options: { seed: 7 } }, /no option "seed"; .* top of the setup: \{ seed: 7 \}$/],
    [{ mode, options: new Map([["lines", 10]]) }, /options must be an object/],
    [
      { mode, pieces: [piece, { ...piece, color: "red" }] },
      /^pieces\[1\] has no key "color"; .*colour/,
    ],
    [{ mode, pieces: [{ ...piece, width: 12 }] }, /top of the setup: \{ width: 12 \}$/],
  ];
  for (const [setup, message] of faults) {
    for (const start of [createGame, record]) {
      assert.throws(() => start(setup), { name: "SetupError", message });
    }
  }
  assert.throws(() => record({ mode }, { lines: 10 }), /options: \{ lines: 10 \}$/);
  assert.throws(() => record({ mode }, { options: { lines: 10 } }), /top of the setup/);
  assert.match(record({ mode }, { seed: "random", pauses: 2 }).finish(), /^meta pauses 2$/m);
});

Deno.test("every setup that the library hands out is accepted again", () => {
  const pieces = [{ letter: "A", colour: "red", rows: [".#"] }];
  const custom = { mode: "marathon", width: 4, pieces, queue: "A", hold: "A", well: ["#..."] };
  const timed = { mode: "sprint", options: { dcd: 2, handling_from: 9 } };
  for (const given of [custom, timed, ...listModes().map((mode) => ({ mode }))]) {
    for (const { setup } of [createGame(given), record(given).game]) {
      assert.deepEqual(createGame(setup).setup, setup);
      assert.deepEqual(record(setup).game.setup, setup);
    }
  }
});
