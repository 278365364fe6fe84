// ClassicGame against the plain stepper, on random inputs and where no conformance game goes.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Bot } from "../../engine/bot/bot.ts";
import { createGame } from "../../engine/mod.ts";
import { Phase } from "../../engine/view.ts";
import { visitCells } from "../../game/scene/cells.ts";
import { record, verify } from "../../replay/mod.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import { holds, playMoves, scripts, usualSetups } from "../support/arbitraries.ts";
import { Game as Reference } from "../support/classic_reference.ts";
import { typed } from "../support/fixtures.ts";
import { StepperPair } from "../support/stepper_pair.ts";
import { play, start } from "../support/wells.ts";

/** Compares the engine with the stepper after each span of frames. */
class Pair extends StepperPair {
  constructor(setup) {
    super();
    this.game = start({ mode: "classic", ...setup });
    this.plain = new Reference({ ...setup, ...setup.options });
  }

  advanceTo(frame) {
    const { game, plain } = this;
    super.advanceTo(frame);
    if (plain.frame === 0) return;
    const shared = "frame score level lines das fall grace soft pushed redraw stalled next".split(
      " ",
    );
    assert.deepEqual(shared.map((key) => game[key]), shared.map((key) => plain[key]));
    assert.deepEqual(
      [game.phase, game.ending, game.pieces, game.falling.x + 2, 18 - game.falling.y],
      [Phase[plain.phase] ?? Phase.are, plain.end, plain.locked, plain.x, plain.y],
    );
    assert.equal(
      game.wellRows().join("").padStart(200, ".") + game.ring.cells,
      plain.cells.join(""),
    );
  }
}

Deno.test("classic equals the plain stepper on random inputs", () => {
  let lines = 0;
  const check = (setup, moves) => {
    const pair = new Pair(setup);
    pair.advanceTo(playMoves(pair, moves) + 3000);
    lines += pair.plain.lines;
  };
  holds(fc.property(usualSetups("classic", true), scripts, check), 300);
  assert.ok(lines > 0);
});

Deno.test("classic equals the plain stepper at the ceiling, with its slip and its hidden cells", () => {
  const tops = fc.constantFrom(
    "###....###",
    "####...###",
    "####..####",
    "..........",
    "##......##",
  );
  const gaps = fc.constantFrom("#####.####", "####..####", "####...###", "#########.");
  const wells = fc.tuple(tops, fc.array(gaps, { minLength: 19, maxLength: 19 })).map((rows) =>
    rows.flat()
  );
  const seen = new Set();
  const check = (setup, well, moves) => {
    const pair = new Pair({ ...setup, well });
    pair.advanceTo(playMoves(pair, moves) + 500);
    const { cells } = pair.plain;
    if (cells.slice(200, 210).includes("#")) seen.add("slip");
    if (cells.slice(236).some((cell) => cell !== ".")) seen.add("hidden cell");
  };
  holds(fc.property(usualSetups("classic", true), wells, scripts, check), 600);
  assert.deepEqual([...seen].sort(), ["hidden cell", "slip"]);
});

Deno.test("a cell left above the well blocks a later piece, and no clear brings it down", () => {
  // The upright I fills rows 0 and 1 of a column, and two cells above them. Row 1 then clears.
  const well = ["#####.####", ...Array(18).fill("#########.")];
  const pair = play(new Pair({ queue: "II", well }), "1 cw 2 +down 20 -down");
  while (pair.game.lines === 0 || !pair.game.piece) pair.advanceTo(pair.game.frame + 1);
  assert.equal(play(pair, `cw ${pair.game.frame + 2}`).game.piece.orientation, 0);
  assert.equal(pair.game.stackHeight, 19);
});

Deno.test("a full row that slips have pushed below the floor is counted", () => {
  const pair = new Pair({ queue: "T", well: ["#........#"] });
  pair.plain.cells.fill("#", 200, 210);
  pair.game.ring = new pair.game.ring.constructor(pair.plain.cells.slice(200).join(""));
  assert.equal(play(pair, "1 cw 3 cw 5 +down 100").game.lines, 1);
});

Deno.test("levels and scores equal the plain stepper's at any count of lines", () => {
  const check = (lines, level, score) => {
    const pair = new Pair({ queue: "I", well: Array(4).fill("#####.####") });
    for (const game of [pair.game, pair.plain]) Object.assign(game, { lines, level, score });
    pair.game.speed = start({ mode: "classic", options: { level: Math.min(level, 29) } }).speed;
    assert.equal(play(pair, "1 cw +down 90").game.lines, lines + 4);
  };
  holds(fc.property(fc.nat(20_000), fc.nat(255), fc.nat(3_000_000), check), 400);
});

Deno.test("seed 1 deals the pieces that the rules give", () => {
  assert.equal(
    start({ mode: "classic", seed: 1 }).dealer.peek(10).map(({ letter }) => letter).join(""),
    "OJOLOTITJZ",
  );
});

Deno.test("a full row stays in the picture, and goes from the middle out", () => {
  const game = play(
    start({ mode: "classic", queue: "I", well: ["###....###", "#########."] }),
    "1 +down",
  );
  const pictures = new Set();
  while (game.lines === 0) {
    game.advanceTo(game.frame + 1);
    if (game.pieces === 0) continue;
    const rows = [0, 1].map(() => Array(10).fill("."));
    visitCells({ game, tally: EMPTY_TALLY }, (x, y, { letter }) => rows[y][x] = letter);
    assert.equal(rows[0].join(""), "#########.");
    pictures.add(rows[1].join(""));
  }
  assert.deepEqual([...pictures], [
    "###IIII###",
    "###I..I###",
    "###....###",
    "##......##",
    "#........#",
    "..........",
  ]);
});

Deno.test("phase is written only when it is used, and starts no table of its own", () => {
  const text = (options) => record({ mode: "classic", options }).finish();
  assert.match(text({}), /^seed 0\nset level 0\n0 end/m);
  assert.match(text({ phase: 2 }), /^set phase 2$/m);
  assert.equal(verify(text({ level: 18, phase: 2 })).variant, "level 18");
});

Deno.test("classic takes no piece, hold or size, and no row above its well", () => {
  const tooHigh = Array(21).fill("well #########.");
  for (const lines of [["piece A red #"], ["hold T"], ["size 10 21"], ["set level 30"], tooHigh]) {
    assert.equal(verify(typed("mode classic", ...lines, "9 end quit")).status, "invalid", lines[0]);
  }
});

Deno.test("Bot passes 100 lines of classic from level 18", () => {
  for (const seed of [2, 3]) {
    const game = createGame({ mode: "classic", seed, options: { level: 18 } });
    const bot = new Bot();
    while (game.ending === null && game.lines < 100) {
      bot.act(game, game);
      game.advanceTo(game.frame + 1);
    }
    assert.equal(game.ending, null);
  }
});
