import assert from "node:assert/strict";
import { Button } from "../../engine/api.ts";
import { attackOf } from "../../engine/guideline/garbage.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { splitMatch } from "../../replay/match/file.ts";
import { runReplay } from "../../replay/verify.ts";
import { fixtureBytes, fixtureText } from "../support/fixtures.ts";

function versus(setup = {}) {
  const game = startGame(resolveRules({ mode: "versus", ...setup }));
  const placements = [];
  game.onSettle = (placement) => placements.push(placement);
  const drop = () => (game.press(Button.drop), game.release(Button.drop));
  return { game, drop, lastExchange: () => placements.at(-1).exchange };
}

const jsonLines = (name) => fixtureText(name).trim().split("\n").map((line) => JSON.parse(line));

Deno.test("every attack is the one that Triangle's engine gave", () => {
  const cases = jsonLines("attack.jsonl");
  assert.equal(cases.length, 423);
  for (const { rows, attack, ...feats } of cases) {
    assert.equal(attackOf(rows, feats), attack, JSON.stringify({ rows, ...feats }));
  }
});

Deno.test("each lock of the example match attacks, sends, admits and leaves what Triangle's did", () => {
  const locks = [];
  splitMatch(fixtureBytes("matches/versus-example.match")).replays.forEach((replay, index) =>
    runReplay(replay, {
      onPlacement: ({ frame, exchange }, { pieces: piece, garbage }) =>
        locks.push({ game: index + 1, frame, piece, ...exchange, waiting: garbage.waitingRows }),
    })
  );
  const inOrder = (list) => list.toSorted((a, b) => a.game - b.game || a.piece - b.piece);
  assert.deepEqual(locks, inOrder(jsonLines("matches/versus-example.jsonl")));
});

Deno.test("the holes of seeds 0 and 42 are the known ones, and leave the pieces alone", () => {
  for (const [seed, holes] of [[0, "87493182"], [42, "19734933"]]) {
    const { game, drop } = versus({ seed });
    const quiet = versus({ seed });
    for (const _ of holes) game.receive(1);
    game.advanceTo(20);
    drop();
    quiet.drop();
    assert.equal(game.wellRows().slice(-8).map((row) => row.indexOf(".")).join(""), holes);
    assert.equal(game.next, quiet.game.next);
  }
});

Deno.test("a batch is ripe after 20 frames, and enters 8 rows at a time", () => {
  const { game, drop, lastExchange } = versus({ queue: "III" });
  game.receive(10);
  const entered = [19, 20, 20].map((
    frame,
  ) => (game.advanceTo(frame), drop(), lastExchange().entered));
  assert.deepEqual(entered, [0, 8, 2]);
  assert.equal(new Set(game.wellRows().slice(-10)).size, 1);
});

Deno.test("an attack cancels waiting rows first, and a clear lets none in", () => {
  const { game, drop, lastExchange } = versus({ queue: "OO", well: Array(5).fill("####..####") });
  game.receive(3);
  game.advanceTo(20);
  drop();
  assert.deepEqual(lastExchange(), { attack: 1, sent: 0, entered: 0 });
  assert.equal(game.garbage.waitingRows, 2);
});

Deno.test("garbage that lifts a cell past row 39 ends the game, with all its rows in", () => {
  const outcome = (height, rows) => {
    const { game, drop, lastExchange } = versus({
      queue: "OO",
      well: Array(height).fill("#........."),
    });
    game.receive(rows);
    game.advanceTo(20);
    drop();
    return [game.ending, game.frame, lastExchange().entered, game.wellRows().length];
  };
  assert.deepEqual(outcome(37, 3), [null, 20, 3, 40]);
  assert.deepEqual(outcome(37, 6), ["topout", 21, 6, 40]);
});

Deno.test("a clone has a waiting list and holes of its own", () => {
  const { game, drop } = versus();
  game.receive(2);
  const copy = game.clone();
  for (const each of [game, copy]) each.receive(1);
  game.advanceTo(20);
  drop();
  assert.equal(copy.garbage.waitingRows, 3);
  copy.advanceTo(20);
  copy.press(Button.drop);
  assert.deepEqual(copy.wellRows(), game.wellRows());
});
