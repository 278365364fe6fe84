import assert from "node:assert/strict";
import { Button, createGame } from "../../engine/mod.ts";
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
