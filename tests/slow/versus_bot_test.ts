import assert from "node:assert/strict";
import { Button } from "../../engine/api.ts";
import { fieldOf, lockInto } from "../../engine/bot/field.ts";
import { keysFor } from "../../engine/bot/modern/keys.ts";
import { moveOf, spawnPose } from "../../engine/bot/modern/moves.ts";
import { positionOf } from "../../engine/bot/modern/position.ts";
import { Reach } from "../../engine/bot/modern/reach.ts";
import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { TETROMINOES } from "../../engine/bot/modern/tetrominoes.ts";
import { think } from "../../engine/bot/versus/think.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";

const [WEAKEST] = STRENGTHS;
const BEST = STRENGTHS.at(-1);
/** The best strength's judgement, in a fraction of its time. */
const QUICK = { ...BEST, beamWidth: 12 };

const DOUBLE_SLOT = [
  "####......",
  "###...####",
  "####.#####",
];
const TRIPLE_SLOT = [
  "###.......",
  "##........",
  "##.#######",
  "##..######",
  "##.#######",
];

const start = (setup) => startGame(resolveRules({ mode: "versus", seed: 1, ...setup }));
const sorted = (cells) => cells.map(String).sort();
const flatI = (x, y) => ({ letter: "I", cells: [0, 1, 2, 3].map((i) => [x + i, y]), spin: "none" });

/** Taps the keys, and returns the placement that they made. */
function tap(game, keys) {
  let settled;
  game.onSettle = (placement) => settled = placement;
  for (const button of keys) {
    game.press(button);
    game.release(button);
  }
  return settled;
}

function playPiece(game, strength = BEST) {
  game.advanceTo(game.frame + BEST.framesPerPiece);
  const [move] = think(positionOf(game), strength);
  return tap(game, keysFor(game, move));
}

/** Half filled at random, so that it has caves and overhangs, and at times up to the spawn. */
function raggedWell(random) {
  return Array.from({ length: 3 + random.below(18) }, () => {
    const gap = random.below(10);
    const mark = (_, x) => x !== gap && random.below(2) ? "#" : ".";
    return Array.from({ length: 10 }, mark).join("");
  });
}

function landingsIn(game) {
  const piece = TETROMINOES[game.piece.letter];
  const field = fieldOf(game);
  return new Reach().landings(field, piece, spawnPose(piece, field, 0));
}

Deno.test("keysFor and the engine make every landing that the search finds, as it foresaw", () => {
  const random = new Random(1);
  const spins = new Set();
  for (const letter of "IJLOSZTTTT".repeat(15)) {
    const game = start({ well: raggedWell(random), queue: letter });
    for (const landing of landingsIn(game)) {
      const move = moveOf(TETROMINOES[letter], landing);
      const story = `${JSON.stringify(move)}\n${game.wellRows().join("\n")}`;
      const played = game.clone();
      const { piece, spin } = tap(played, keysFor(game, move) ?? assert.fail(story));
      assert.deepEqual(sorted(piece.cells), sorted(move.cells), story);
      if (played.ending !== null) continue;
      assert.equal(spin, move.spin, story);
      spins.add(spin);

      const foreseen = [];
      const { cells } = TETROMINOES[letter].outlines[landing.orientation];
      lockInto(foreseen, fieldOf(game), cells, landing.x, landing.y);
      assert.deepEqual(foreseen, fieldOf(played), story);
    }
  }
  assert.deepEqual([...spins].sort(), ["full", "mini", "none"]);
});

Deno.test("the search finds every place that random taps reach", () => {
  const random = new Random(2);
  const buttons = [Button.left, Button.right, Button.cw, Button.ccw, Button.down, Button.down];
  for (const letter of "IJLOSTZ".repeat(5)) {
    const game = start({ well: raggedWell(random), queue: letter });
    const found = landingsIn(game).map((landing) =>
      sorted(moveOf(TETROMINOES[letter], landing).cells).join(" ")
    );
    assert.equal(new Set(found).size, found.length);
    for (let walk = 0; walk < 30; walk++) {
      const keys = Array.from({ length: 80 }, () => buttons[random.below(buttons.length)]);
      const place = sorted(tap(game.clone(), [...keys, Button.drop]).piece.cells).join(" ");
      assert.ok(found.includes(place), `${letter} at ${place}\n${game.wellRows().join("\n")}`);
    }
  }
});

Deno.test("keysFor steers in the air, and holds first for another letter", () => {
  const { left, hold, drop } = Button;
  assert.deepEqual(keysFor(start({ queue: "IO" }), flatI(1, 0)), [left, left, drop]);
  assert.deepEqual(keysFor(start({ queue: "OI" }), flatI(2, 0)), [hold, left, drop]);
  assert.deepEqual(keysFor(start({ queue: "OS", hold: "I" }), flatI(3, 0)), [hold, drop]);
});

Deno.test("keysFor stops part of the way down to slide onto a shelf", () => {
  const well = ["####......", "..........", "####......", "####......"];
  const game = start({ well, queue: "I" });
  const { piece } = tap(game, keysFor(game, flatI(0, 2)));
  assert.deepEqual(piece.cells, flatI(0, 2).cells);
});

Deno.test("keysFor starts from where the piece is, and knows that it has just been spun", () => {
  const game = start({ well: DOUBLE_SLOT, queue: "T" });
  const move = { letter: "T", cells: [[3, 1], [4, 1], [5, 1], [4, 0]], spin: "full" };
  tap(game, keysFor(game, move).slice(0, -1));
  assert.deepEqual(keysFor(game, move), [Button.drop]);
});

Deno.test("keysFor gives null for a move that cannot be made, and leaves the game alone", () => {
  const game = start({ queue: "IOT" });
  const before = positionOf(game);
  const impossible = [
    flatI(0, 5),
    flatI(7, 0),
    flatI(-1, 0),
    flatI(0.5, 0),
    flatI(NaN, 1e99),
    { ...flatI(0, 0), spin: "full" },
    { ...flatI(0, 0), cells: [] },
    { ...flatI(0, 0), cells: [[0, 0], [0, 0], [1, 0], [2, 0]] },
    { ...flatI(0, 0), cells: [...flatI(0, 0).cells, [4, 0]] },
    ...["O", "T", "?"].map((letter) => ({ ...flatI(0, 0), letter })),
  ];
  for (const move of impossible) assert.equal(keysFor(game, move), null, JSON.stringify(move));
  assert.deepEqual(positionOf(game), before);
});

Deno.test("think and keysFor respect a spent hold", () => {
  const game = start({ queue: "IS" });
  tap(game, [Button.hold]);
  assert.equal(keysFor(game, flatI(3, 0)), null);
  assert.deepEqual(think(positionOf(game), BEST).map(({ letter }) => letter), [..."SSSS"]);
});

Deno.test("a position is a plain value, without the holes to come or the unseen pieces", () => {
  const [one, other] = [1, 2].map((seed) => {
    const game = start({ seed, queue: "IJLOST" });
    game.receive(3);
    game.advanceTo(5);
    return positionOf(game);
  });
  assert.deepEqual(structuredClone(one), other);
  assert.equal(one.waitingRows, 3);
});

Deno.test("think takes a T-spin double and a T-spin triple, on either side", () => {
  for (const [drawn, rows] of [[DOUBLE_SLOT, 2], [TRIPLE_SLOT, 3]]) {
    for (const well of [drawn, drawn.map((row) => [...row].reverse().join(""))]) {
      const game = start({ well, queue: "TOSZJL" });
      const spin = [1, 2, 3].map(() => playPiece(game)).find(({ spin }) => spin === "full");
      assert.equal(spin?.cleared.length, rows, well.join("\n"));
    }
  }
});

Deno.test("think takes a perfect clear that needs hold and the previews", () => {
  const game = start({ well: Array(2).fill("####......"), queue: "OSOOZS" });
  assert.ok([1, 2, 3].map(() => playPiece(game)).at(-1).perfect);
});

Deno.test("think cancels garbage that would top it out, with the piece in hold", () => {
  const game = start({ well: Array(14).fill("#########."), queue: "O", hold: "I" });
  game.receive(8);
  assert.deepEqual(playPiece(game).exchange, { attack: 4, sent: 0, entered: 0 });
});

Deno.test("think digs out of a high, messy stack", () => {
  const game = start({ mode: "dig", options: { lines: 16 } });
  while (game.ending === null && game.pieces < 100) playPiece(game, QUICK);
  assert.equal(game.ending, "complete", game.wellRows().join("\n"));
});

Deno.test("think attacks by 0.6 rows a piece, with or without as much coming in", () => {
  for (const isAttacked of [false, true]) {
    const game = start({});
    while (game.ending === null && game.pieces < 150) {
      if (isAttacked && game.pieces % 5 === 4) game.receive(3);
      playPiece(game, QUICK);
    }
    assert.equal(game.ending, null);
    assert.ok(game.garbage.attack >= 0.6 * game.pieces, `${game.garbage.attack} rows`);
  }
});

Deno.test("the weakest strength clears rows but hardly attacks", () => {
  const game = start({});
  while (game.ending === null && game.pieces < 100) playPiece(game, WEAKEST);
  assert.ok(game.lines >= 20);
  assert.ok(game.garbage.attack <= 0.15 * game.pieces, `${game.garbage.attack} rows`);
});

Deno.test("think gives the same few different moves each time, at every strength", () => {
  const position = positionOf(start({ well: DOUBLE_SLOT }));
  for (const strength of STRENGTHS) {
    const moves = think(position, strength);
    assert.equal(new Set(moves.map((move) => JSON.stringify(move))).size, 4, strength.name);
    assert.deepEqual(think(structuredClone(position), strength), moves, strength.name);
  }
});

Deno.test("think plays a lost game to its end, and then has no move", () => {
  for (const strength of [WEAKEST, QUICK]) {
    const game = start({});
    while (game.ending === null) {
      game.receive(40);
      playPiece(game, strength);
    }
    assert.equal(game.ending, "topout");
    assert.deepEqual(think(positionOf(game), strength), []);
    assert.equal(keysFor(game, flatI(0, 0)), null);
  }
});
