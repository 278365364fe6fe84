// The rules that practice adds: a starting level, zen, the DAS cut and a later start of handling.

import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { resolveRules } from "../../engine/rules.ts";
import { tableName, tableOf } from "../../game/scores/result.ts";
import { record, verify } from "../../replay/mod.ts";
import { sectionGoal } from "../../replay/tally/tally.ts";
import { typed } from "../support/fixtures.ts";
import { cornerOf, framesOfChange, play, start } from "../support/wells.ts";

const leftEdge = (game) => cornerOf(game)[0];

Deno.test("an arcade game starts with its level's speed, and stops at that level's 99", () => {
  const game = play(start({ mode: "master", options: { level: 500 } }), "1");
  assert.deepEqual([game.level, game.piece.room, game.levelStop], [500, 0, 599]);
  assert.equal(play(start({ mode: "death", options: { level: 400 } }), "1").lockDelay, 16);
  assert.equal(play(start({ mode: "master", options: { level: 998 } }), "200").level, 998);
});

Deno.test("a game that skips a part earns no M or GM, however well it is played", () => {
  for (const [mode, level, grade] of [["master", 1, "S9"], ["death", 998, null]]) {
    const game = start({ mode, seed: 1, options: { level } });
    const bot = new Bot();
    while (game.ending === null) {
      bot.act(game, game);
      game.advanceTo(game.frame + 1);
    }
    assert.deepEqual([game.level, game.grade], [999, grade]);
  }
});

Deno.test("an added option is written only when it is used, and a level has its own table", () => {
  const header = (setup) =>
    record(setup).finish().split("\n").filter((line) => line.startsWith("set"));
  assert.deepEqual(header({ mode: "master", options: { level: 0 } }), []);
  assert.deepEqual(header({ mode: "master", options: { level: 500 } }), ["set level 500"]);
  assert.deepEqual(header({ mode: "ultra", options: { dcd: 0 } }), [
    "set das 10",
    "set arr 2",
    "set sdf 20",
  ]);
  const table = (setup) => tableName(tableOf(resolveRules(setup)));
  assert.equal(table({ mode: "20g", options: { level: 300 } }), "20g (level 300)");
  assert.equal(table({ mode: "ultra", options: { dcd: 3, handling_from: 9 } }), "ultra");
});

Deno.test("the first section of a game from level 550 ends at 600", () => {
  assert.equal(sectionGoal(start({ mode: "master", options: { level: 550 } }), 0), 600);
});

Deno.test("in zen a piece waits, unless a level gives it marathon's gravity", () => {
  const game = play(start({ mode: "zen", queue: "T" }), "100000");
  assert.equal(game.piece.room, 19);
  play(game, `+down 100100 -down ${"left right ".repeat(20)} 200000`);
  assert.deepEqual([game.piece.room, game.pieces], [0, 0]);
  const [zen, marathon] = ["zen", "marathon"].map((mode) =>
    play(start({ mode, options: { level: 9 } }), "600")
  );
  assert.ok(zen.pieces > 0);
  assert.deepEqual([zen.wellRows(), zen.piece], [marathon.wellRows(), marathon.piece]);
});

Deno.test("a DAS cut holds the repeat back after a new piece and after a turn", () => {
  const options = { das: 2, arr: 0, dcd: 5 };
  const game = play(start({ mode: "zen", queue: "TT", options }), "+left 20 drop");
  assert.deepEqual(framesOfChange(game, 40, leftEdge), [25]);
  play(game, "-left +right 41 cw");
  assert.deepEqual(framesOfChange(game, 60, leftEdge), [46]);
});

Deno.test("before handling_from the mode's own handling holds", () => {
  const game = play(
    start({ mode: "zen", queue: "T", options: { das: 1, arr: 1, handling_from: 20 } }),
    "+left",
  );
  assert.deepEqual(framesOfChange(game, 20, leftEdge), [10, 12]);
  assert.deepEqual(framesOfChange(play(game, "-left +right"), 24, leftEdge), [21, 22, 23]);
});

Deno.test("a given hold can be swapped at once, in the modes that have one", () => {
  const game = play(start({ mode: "zen", queue: "I", hold: "O" }), "hold");
  assert.deepEqual([game.piece.letter, game.stored], ["O", "I"]);
  assert.deepEqual(verify(typed("mode master", "hold T", "0 end quit")).error, {
    message: "master has no hold",
    line: 3,
  });
});
