import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GUIDELINE_MODES, holds, playMoves, scripts, usualSetups } from "../support/arbitraries.ts";
import { cornerOf, framesOfChange, plainRandom, play, rows, start } from "../support/wells.ts";
import { PlainGuideline } from "./plain_guideline.ts";

const withO = (script, options = {}, more = {}) =>
  play(start({ mode: "sprint", queue: "OOO", options, ...more }), script);
const column = (game) => cornerOf(game)[0];
const row = (game) => cornerOf(game)[1];
const lockFrame = (game) => framesOfChange(game, 2000, ({ pieces }) => pieces)[0];
const INSTANT = { sdf: "instant" };

Deno.test("GuidelineGame spawns in row 20 and at once falls one row, for no points", () => {
  const game = withO("");
  assert.deepEqual([cornerOf(game), game.score, game.next.length], [[4, 19], 0, 5]);
});

Deno.test("auto-repeat shifts on the press and then on frames 10, 12 and 14", () => {
  for (const [side, first] of [["left", 3], ["right", 5]]) {
    const game = withO(`+${side}`);
    assert.equal(column(game), first);
    assert.deepEqual(framesOfChange(game, 40, column), [10, 12, 14]);
  }
});

Deno.test("auto-repeat follows das and arr, and goes to the wall at once when arr is 0", () => {
  assert.deepEqual(framesOfChange(withO("+left", { das: 3, arr: 5 }), 40, column), [3, 8, 13]);
  assert.equal(column(withO("+left 4", { das: 4, arr: 0 })), 3);
  assert.equal(column(withO("+left 5", { das: 4, arr: 0 })), 0);
});

Deno.test("auto-repeat keeps its charge through a tap the other way", () => {
  const game = withO("+left 5 right");
  assert.equal(column(game), 4);
  assert.deepEqual(framesOfChange(game, 40, column), [10, 12, 14, 16]);
});

Deno.test("auto-repeat obeys the newer direction, and falls back to the older", () => {
  const game = withO("+left 5 +right");
  assert.deepEqual(framesOfChange(game, 18, column), [15, 17]);
  assert.equal(column(game), 6);
  assert.deepEqual(framesOfChange(play(game, "-right"), 21, column), [18, 20]);
  assert.equal(column(game), 4);
});

Deno.test("auto-repeat keeps its charge for the next piece, but not through a new press", () => {
  assert.deepEqual(framesOfChange(withO("+left 30 drop"), 33, column), [30, 32]);
  assert.deepEqual(framesOfChange(withO("+left 30 drop -left +left"), 41, column), [40]);
});

Deno.test("GuidelineGame does not repeat a held drop, hold or turn", () => {
  const game = play(start({ mode: "sprint", queue: "OIT" }), "+drop +hold +cw 50 +drop +cw 100");
  assert.deepEqual([game.pieces, game.stored, game.piece.orientation], [1, "I", 1]);
});

Deno.test("gravity at level 1 drops a row in 60 frames", () => {
  assert.deepEqual(framesOfChange(withO(""), 200, row), [59, 119, 179]);
});

Deno.test("a finite sdf multiplies gravity, and each row earns a point", () => {
  // 1093 * 20 * 3 and 1093 * 6 * 10 are the first multiples to reach 65536.
  const game = withO("+down");
  assert.deepEqual([row(game), game.score], [18, 1]);
  assert.deepEqual(framesOfChange(game, 10, row), [2, 5, 8]);
  assert.equal(game.score, 4);
  assert.deepEqual(framesOfChange(withO("+down", { sdf: 6 }), 30, row), [9, 19, 29]);
});

Deno.test("sdf instant falls all the way without locking, and the piece locks 29 frames on", () => {
  const game = withO("7 down", INSTANT);
  assert.deepEqual([row(game), game.score, game.pieces], [0, 19, 0]);
  assert.equal(lockFrame(game), 36);
});

Deno.test("a shift or a turn resets the lock timer, but a refused move does not", () => {
  assert.equal(lockFrame(withO("down 20 left", INSTANT)), 49);
  assert.equal(lockFrame(withO("down 20 cw", INSTANT)), 49);
  assert.equal(lockFrame(withO("left left left left down 20 left", INSTANT)), 29);
});

Deno.test("the fifteenth lock reset locks the piece on that frame", () => {
  const turns = (count) => Array.from({ length: count }, (_, n) => `${n + 1} cw`).join(" ");
  assert.equal(lockFrame(withO(`down ${turns(14)}`, INSTANT)), 14 + 29);
  assert.equal(lockFrame(withO(`down ${turns(15)}`, INSTANT)), 15);
});

Deno.test("moves in the air spend no reset, and a new lowest row gives them all back", () => {
  const turns = "cw ".repeat(14);
  const well = ["....#....."];
  assert.equal(lockFrame(withO(`${turns} ${turns} down`, INSTANT)), 29);
  assert.equal(lockFrame(withO(`down ${turns} right down ${turns}`, INSTANT, { well })), 29);
});

Deno.test("a piece that falls off a ledge has no longer landed, and spends no reset", () => {
  const well = rows("....#..... ....#..#..");
  assert.equal(
    lockFrame(withO(`${"down ".repeat(17)} right down ${"cw ".repeat(15)} right`, {}, { well })),
    29,
  );
});

Deno.test("a half turn that uses test 4 is still a mini T-spin", () => {
  const well = rows(".....#.... .......... ...#.#.... ...#...... ..........");
  const game = start({ mode: "sprint", queue: "T", well });
  // No play leads into this pocket, so the piece is put there, pointing right.
  game.falling.y = 0;
  game.falling.orient(1);
  assert.deepEqual(cornerOf(play(game, "flip")), [3, 2]);
  assert.equal(play(game, "drop").score, 100);
});

Deno.test("gravity at each level is the guideline's curve, rounded up and capped at 20 rows", () => {
  for (let level = 1; level <= 20; level++) {
    const secondsPerRow = (0.8 - 0.007 * (level - 1)) ** (level - 1);
    const game = withO("1", { level }, { mode: "marathon", height: 60 });
    const fallen = (59 - row(game)) * 65536 + game.fraction;
    assert.equal(fallen, Math.min(20 * 65536, Math.ceil(65536 / 60 / secondsPerRow)), `${level}`);
  }
});

Deno.test("ultra is complete once frame 7199 has run, and counts a drop on that frame", () => {
  const game = play(start({ mode: "ultra", queue: "OOOO", height: 60 }), "7199");
  assert.deepEqual([game.ending, game.pieces], [null, 2]);
  play(game, "drop 9000 drop");
  assert.deepEqual([game.ending, game.frame, game.pieces], ["complete", 7200, 3]);
});

Deno.test("ultra puts a top out on frame 7199 before the clock", () => {
  const game = play(start({ mode: "ultra", height: 60 }), `7199 ${"drop ".repeat(60)} 7200`);
  assert.deepEqual([game.ending, game.frame], ["topout", 7200]);
});

Deno.test("dig draws its holes from the floor up, none above the one before", () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = plainRandom(seed);
    const holes = [random(10)];
    while (holes.length < 18) holes.unshift((holes[0] + 1 + random(9)) % 10);
    const expected = holes.map((hole) => [..."##########"].with(hole, ".").join(""));
    assert.deepEqual(start({ mode: "dig", seed }).wellRows(), expected);
    const three = start({ mode: "dig", seed, options: { lines: 3 } });
    assert.deepEqual(three.wellRows(), expected.slice(-3));
  }
});

Deno.test("dig takes a setup's rows in place of its own, and draws nothing", () => {
  const game = start({ mode: "dig", seed: 3, well: ["#########."] });
  assert.deepEqual(game.wellRows(), ["#########."]);
  assert.equal(game.next, start({ mode: "sprint", seed: 3 }).next);
});

Deno.test("dig is complete only when a clear leaves no garbage", () => {
  const ending = (well) => play(start({ mode: "dig", queue: "I", well }), "drop").ending;
  assert.equal(ending(["###....###", "ZZZZZZZZZ."]), "complete");
  assert.equal(ending(["###....###", "ZZZZZZZZ#."]), null);
  assert.equal(ending(["ZZZZZZZZZ."]), null);
});

Deno.test("the bag gives each piece once in seven, and the previews show what comes", () => {
  const game = start({ mode: "marathon", seed: 11, height: 60 });
  const letters = [];
  const previews = [];
  while (letters.length < 21) {
    letters.push(game.piece.letter);
    previews.push(game.next);
    play(game, "drop");
  }
  const sequence = letters.join("");
  for (const bag of sequence.match(/.{7}/g)) assert.equal([...bag].sort().join(""), "IJLOSTZ");
  for (let n = 0; n < 16; n++) assert.equal(previews[n], sequence.slice(n + 1, n + 6));
});

function view(game, cells) {
  const { frame, score, level, lines, pieces, ending, stored } = game;
  const piece = ending ? null : cells.map(String).sort();
  return [frame, score, level, lines, pieces, ending, stored, piece, game.wellRows()].join("|");
}

for (const mode of [...GUIDELINE_MODES, "dig@2", "zen"]) {
  Deno.test(`GuidelineGame agrees with the plain stepper in ${mode} on random inputs`, () => {
    let clears = 0;
    const check = (setup, script, withDrops) => {
      const game = start(setup);
      const plain = new PlainGuideline(setup);
      let frame = 0;
      // Without hard drops, pieces stay long enough to use up their resets.
      for (const move of script.filter(([, input]) => withDrops || !(input & 8))) {
        playMoves(plain, [move], frame);
        frame = playMoves(game, [move], frame);
        assert.equal(view(game, game.piece?.cells), view(plain, plain.cells()));
        if (game.ending) break;
      }
      clears += game.lines;
    };
    holds(fc.property(usualSetups(mode, true), scripts, fc.boolean(), check), 100);
    assert.ok(clears >= 5, `only ${clears} rows were cleared`);
  });
}
