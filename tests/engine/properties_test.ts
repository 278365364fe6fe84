// What holds in every mode, with any pieces and in a well of any size.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createGame, listModes } from "../../engine/mod.ts";
import { ALL_MODES, holds, playMoves, scripts, setupsOf } from "../support/arbitraries.ts";
import { play, start } from "../support/wells.ts";

/** A game that passes no frame as quiet. */
function stepping(game) {
  return {
    press: (button) => game.press(button),
    release: (button) => game.release(button),
    advanceTo(frame) {
      while (game.frame < frame && game.ending === null) game.step();
    },
  };
}

/** Every field of a game but the rules, which never change and are slow to compare. */
const stateOf = (game) => ({ ...game, rules: null, parts: null, onSettle: null });
const cellsIn = (game) => game.wellRows().join("").replaceAll(".", "").length;

Deno.test("listModes still gives every mode of 0.1.0", () => {
  const released = "blocky master 20g death marathon sprint ultra dig cluster".split(" ");
  assert.deepEqual(released.filter((name) => !listModes().includes(`${name}@1`)), []);
});

for (const mode of ALL_MODES) {
  Deno.test(`advanceTo in ${mode} gives the state of single steps, however a span is split`, () => {
    const check = (setup, moves, stride) => {
      const game = start(setup);
      const stepped = start(setup);
      let frame = 0;
      for (const [index, move] of [...moves, [900, 0]].entries()) {
        for (let at = frame; at < frame + move[0]; at += stride) game.advanceTo(at);
        playMoves(stepping(stepped), [move], frame);
        frame = playMoves(game, [move], frame);
        if (index % 16 === 0) assert.deepEqual(stateOf(game), stateOf(stepped));
        if (game.ending && stepped.ending) break;
      }
      assert.deepEqual(stateOf(game), stateOf(stepped));
    };
    holds(fc.property(setupsOf(mode), scripts, fc.constantFrom(1000, 1000, 2, 7), check), 80);
  });

  Deno.test(`clone in ${mode} finishes like its original, and leaves it alone`, () => {
    const check = (setup, moves, cut) => {
      const game = start(setup);
      const untouched = start(setup);
      const before = moves.slice(0, cut);
      const frame = playMoves(game, before);
      playMoves(untouched, before);
      const finish = (game) => game.advanceTo(playMoves(game, moves.slice(cut), frame) + 500);
      game.onSettle = () => assert.fail("a clone reported to its original's listener");
      const copy = game.clone();
      finish(copy);
      assert.deepEqual(stateOf(game), stateOf(untouched));
      finish(untouched);
      assert.deepEqual(stateOf(copy), stateOf(untouched));
    };
    holds(fc.property(setupsOf(mode), scripts, fc.nat(60), check), 50);
  });

  Deno.test(`a game of ${mode} conserves cells, and its piece overlaps none`, () => {
    const isClassic = mode === "classic@1";
    let clears = 0;
    const check = (setup, moves) => {
      const game = start(setup);
      let cells = cellsIn(game);
      let frame = 0;
      game.onSettle = ({ piece, cleared }) => {
        // `classic` keeps no cell above its well, and its pieces may appear inside the stack.
        cells += piece.cells.filter(([, y]) => !isClassic || y < 20).length;
        cells -= cleared.length * game.width;
        assert.equal(cellsIn(game), cells);
      };
      for (const move of moves) {
        frame = playMoves(game, [move], frame);
        if (!game.piece || isClassic && game.stackHeight > 17) continue;
        const { cells, room } = game.piece;
        const overlaps = (fall) => cells.some(([x, y]) => game.isFilled(x, y - fall));
        assert.deepEqual([overlaps(0), overlaps(room), overlaps(room + 1)], [false, false, true]);
      }
      assert.ok(Number.isSafeInteger(game.score));
      clears += game.lines;
    };
    holds(fc.property(setupsOf(mode), scripts, check), 80);
    assert.ok(clears > 0);
  });

  Deno.test(`an ended game of ${mode} ignores every call`, () => {
    const game = play(start({ mode }), `${"drop ".repeat(40)} 100000`);
    const before = game.clone();
    assert.notEqual(game.ending, null);
    play(game, "+left drop hold cw 200000").step();
    assert.deepEqual(game, before);
  });

  Deno.test(`advanceTo in ${mode} runs only whole frames`, () => {
    const game = start({ mode });
    for (const frame of [2.5, 10.25, NaN, -1]) game.advanceTo(frame);
    assert.deepEqual(stateOf(game), stateOf(play(start({ mode }), "10")));
  });
}

Deno.test("createGame fills in the revision, the seed and every option", () => {
  assert.deepEqual(createGame({ mode: "sprint", options: { arr: 0 } }).setup, {
    mode: "sprint@1",
    seed: 0,
    options: { das: 10, arr: 0, sdf: 20, lines: 40 },
  });
});

Deno.test("createGame refuses numbers that are not whole or not in range", () => {
  const faults = [{ seed: -1 }, { seed: 0.5 }, { width: NaN }, { options: { das: "5" } }];
  for (const fault of faults) {
    const field = Object.keys(fault)[0];
    assert.throws(() => createGame({ mode: "sprint", ...fault }), { name: "SetupError", field });
  }
});
