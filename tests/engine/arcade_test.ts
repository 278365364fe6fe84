import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ARCADE_MODES, holds, playMoves, scripts, usualSetups } from "../support/arbitraries.ts";
import { deal, Game as Reference, SHAPES } from "../support/reference.ts";
import { cornerOf, framesOfChange, plainRandom, play, rows, start } from "../support/wells.ts";

Deno.test("regression: a piece pushed or turned against the right wall does not crash", () => {
  for (const queue of "IJLOSTZ") {
    for (const turn of ["cw", "ccw"]) {
      const game = play(start({ mode: "master", queue }), "+right 40");
      for (let n = 0; n < 8; n++) {
        play(game, `${turn} ${game.frame + 4}`);
        assert.equal(Math.max(...game.piece.cells.map(([x]) => x)), 9, `${queue} ${turn} ${n}`);
      }
    }
  }
});

Deno.test("regression: holding right repeats, just as holding left does", () => {
  const shifts = (side) =>
    framesOfChange(play(start({ mode: "master", queue: "O" }), `1 +${side}`), 40, (game) => {
      return cornerOf(game)[0];
    });
  assert.deepEqual(shifts("right"), [1, 16, 17, 18]);
  assert.deepEqual(shifts("left"), [1, 16, 17, 18]);
});

Deno.test("regression: pieces spawn after an entry delay, and a line delay after a clear", () => {
  const spawnsAfterLockOnFrame1 = (mode, well) =>
    framesOfChange(play(start({ mode, queue: "II", well }), "1 down 2"), 80, (game) => !game.piece);
  assert.equal(spawnsAfterLockOnFrame1("20g", [])[0], 1 + 30);
  assert.equal(spawnsAfterLockOnFrame1("20g", ["###....###"])[0], 1 + 71);
  assert.equal(spawnsAfterLockOnFrame1("death", [])[0], 1 + 19);
  assert.equal(spawnsAfterLockOnFrame1("death", ["###....###"])[0], 1 + 24);
});

Deno.test("regression: the same piece is not dealt every time", () => {
  for (const mode of ARCADE_MODES) {
    const sequences = Array.from({ length: 20 }, (_, seed) => {
      const game = start({ mode, seed });
      const letters = [];
      game.onSettle = ({ piece }) => letters.push(piece.letter);
      play(game, "+down 100000");
      return letters.slice(0, 7).join("");
    });
    assert.equal(new Set(sequences).size, 20);
    for (const sequence of sequences) assert.ok(new Set(sequence).size >= 4, sequence);
  }
});

Deno.test("ArcadeGame scores a clear 4 frames after the lock, and closes its gap 41 later", () => {
  const well = rows("#......... ###....###");
  const game = play(start({ mode: "20g", queue: "I", well }), "1 down 5");
  assert.deepEqual([game.score, game.wellRows()], [0, rows("#......... ###IIII###")]);
  assert.deepEqual([play(game, "6").score, game.wellRows()], [2, rows("#......... ..........")]);
  assert.deepEqual(framesOfChange(game, 60, () => game.wellRows().length), [46]);
});

Deno.test("ArcadeGame sees taps on neighbouring frames as one long press", () => {
  const column = (script) => cornerOf(play(start({ mode: "master", queue: "O" }), script))[0];
  assert.equal(column("1 left 2 left 9"), 3);
  assert.equal(column("1 left 3 left 9"), 2);
});

Deno.test("ArcadeGame writes the piece that tops out into the well, without counting it", () => {
  const game = play(start({ mode: "master", queue: "O", well: Array(20).fill("....#.....") }), "9");
  assert.deepEqual([game.ending, game.frame, game.pieces], ["topout", 1, 0]);
  assert.deepEqual(game.wellRows().slice(0, 3), rows("....OO.... ....OO.... ....#....."));
});

Deno.test("ArcadeGame shows the ghost below level 100, and always in blocky", () => {
  const shown = (mode, level) => Object.assign(start({ mode }), { level }).showsGhost;
  assert.deepEqual([shown("master", 99), shown("master", 100)], [true, false]);
  assert.equal(shown("blocky", 999), true);
});

/** The reference behind the engine's calls: it sees one set of buttons a frame. */
function referenceFor({ mode, seed, queue, well }, level) {
  const game = new Reference(mode, queue + deal(mode, 300, plainRandom(seed)));
  well.forEach((row, index) => game.well[21 - well.length + index] = [...row]);
  game.level = level;
  let held = 0;
  let pressed = 0;
  return {
    game,
    press(button) {
      pressed |= button & ~held;
      held |= button;
    },
    release: (button) => held &= ~button,
    advanceTo(frame) {
      for (; game.frame < frame && !game.end; pressed = 0) game.step(held | pressed);
    },
  };
}

function viewOfReference(game) {
  const { frame, score, level, lines, locked, end, phase, x, y } = game;
  const cells = SHAPES[game.piece][game.orientation].map(({ col, row }) => [x + col, 20 - y - row]);
  const well = game.well.map((row) => row.join("")).join(" ").replace(/^(\.{10} ?)*/, "");
  const piece = phase === "active" ? cells : undefined;
  return [frame, score, level, lines, locked, end, game.grade(), piece, well].join("|");
}

function view(game) {
  const { frame, score, level, lines, pieces, ending, grade, piece } = game;
  const well = game.wellRows().join(" ");
  return [frame, score, level, lines, pieces, ending, grade, piece?.cells, well].join("|");
}

for (const mode of ARCADE_MODES) {
  Deno.test(`ArcadeGame agrees with the reference in ${mode}, from any well and level`, () => {
    let clears = 0;
    const levels = fc.oneof(fc.nat(520), fc.constantFrom(0, 98, 198, 298, 398, 498, 996));
    const check = (setup, level, moves) => {
      const game = start(setup);
      const reference = referenceFor(setup, level);
      Object.assign(game, { level, speed: game.parts.speeds[level] });
      let frame = 0;
      for (const move of moves) {
        playMoves(reference, [move], frame);
        frame = playMoves(game, [move], frame);
        assert.equal(view(game), viewOfReference(reference.game));
        if (game.ending) break;
      }
      clears += game.lines;
    };
    holds(fc.property(usualSetups(mode), levels, scripts, check), 200);
    assert.ok(clears >= 10, `only ${clears} rows were cleared`);
  });
}
