// How well the bots play whole games.

import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { emptyField } from "../../engine/bot/field.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { Random } from "../../engine/random.ts";
import { judgeOf } from "../../game/review/hint.ts";
import { COURSES, tuneStacker } from "../../scripts/tune/stacker.ts";
import { playOn, roughWell } from "../support/judged.ts";
import { start } from "../support/wells.ts";

function generalBotsGame(setup, pieces = Infinity) {
  const [game, bot] = [start(setup), new Bot()];
  while (game.ending === null && game.pieces < pieces) {
    bot.act(game, game);
    game.advanceTo(game.frame + 1);
  }
  return game;
}

Deno.test("the general bot earns GM in master", () => {
  assert.equal(generalBotsGame({ mode: "master", seed: 1 }).grade, "GM");
});

Deno.test("the general bot reaches level 999 in tap, and passes 500 in death", () => {
  assert.equal(generalBotsGame({ mode: "tap", seed: 1 }).level, 999);
  assert.equal(generalBotsGame({ mode: "death@2", seed: 1 }, 400).grade, "M");
});

Deno.test("the bot digs in about 33 pieces, and finishes rising rows and a messy well", () => {
  const piecesFor = (setup) => {
    const game = start(setup);
    playOn(game, 200);
    assert.equal(game.ending, "complete", JSON.stringify(setup));
    return game.pieces;
  };
  // On seed 5012, a plan that tops out would otherwise look the best.
  const counts = [5012, 1, 2, 3, 4].map((seed) => piecesFor({ mode: "dig@1", seed }));
  assert.ok(counts.reduce((sum, count) => sum + count) < 5 * 36, `${counts}`);
  assert.ok(piecesFor({ mode: "dig@2", options: { lines: 25 } }) < 60);
  piecesFor({ mode: "dig@1", well: roughWell(new Random(4), 8) });
});

Deno.test("the bot earns GM in master, and scores by tetrises and T-spins", () => {
  const master = start({ mode: "master", seed: 1 });
  playOn(master, Infinity);
  assert.equal(master.grade, "GM");
  const classic = playOn(start({ mode: "classic", seed: 1, options: { level: 18 } }), 400);
  // Half of its 160 lines, on a seed that is among its worst.
  assert.ok(classic.filter(({ cleared }) => cleared.length === 4).length >= 20);
  const ultra = playOn(start({ mode: "ultra", seed: 1 }), 60);
  assert.ok(ultra.filter(({ spin, cleared }) => spin === "full" && cleared.length > 0).length >= 4);
});

Deno.test("with no unseen piece, a stacker's line costs what its field does", () => {
  const game = start({ mode: "20g" });
  const judge = judgeOf(game, 12);
  const lookahead = judge.lookaheadFor(game);
  const places = lookahead.motion.placesOf(emptyField(), judge.pieceOf("T"));
  const breadth = { firsts: 1, pairs: 1, unseen: 0 };
  const { cost, field } = allAtOnce(lookahead.best(emptyField(), places, null, breadth));
  assert.equal(cost, lookahead.appraiser.costOf(field));
});

Deno.test("tuning moves a stacker's weights, the same way on every run", () => {
  const [first, second] = [1, 2].map(() => [...tuneStacker(COURSES.arcade, 2)].at(-1));
  assert.deepEqual(first, second);
  assert.deepEqual(Object.keys(first), Object.keys(COURSES.arcade.weights));
  assert.notDeepEqual(first, COURSES.arcade.weights);
});
