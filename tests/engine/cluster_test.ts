import assert from "node:assert/strict";
import { cornerOf, framesOfChange, pictureOf, play, rows, start } from "../support/wells.ts";

const cluster = (queue, script, more = {}) =>
  play(start({ mode: "cluster", queue, ...more }), script);
const column = (game) => cornerOf(game)[0];
const row = (game) => cornerOf(game)[1];
const lockFrame = (game) => framesOfChange(game, 2000, ({ pieces }) => pieces)[0];

const FORMS = rows(`# ### ###/.#. ###/..# ###/#.. ###/.## ###/#.# ###/..#/..# ###/#.#/..#
  ###/#.#/#.# ###/###/###`);

Deno.test("ClusterGame spawns its eleven forms at the top centre of a 14x20 well", () => {
  FORMS.forEach((form, index) => {
    const game = cluster("ABCDEFGHIJK"[index], "");
    assert.deepEqual([game.width, game.height, pictureOf(game)], [14, 20, form]);
    assert.deepEqual(cornerOf(game), [form === "#" ? 6 : 5, 20 - form.split("/").length]);
  });
});

Deno.test("ClusterGame turns a form about its box's centre, also into the hidden row", () => {
  const turned = (queue, script) => [pictureOf, cornerOf].map((of) => of(cluster(queue, script)));
  assert.deepEqual(turned("A", "cw"), ["#", [6, 19]]);
  assert.deepEqual(turned("B", "cw"), ["#/#/#", [6, 18]]);
  assert.deepEqual(turned("D", "cw"), [".#/.#/##", [5, 18]]);
  assert.deepEqual(turned("D", "cw cw"), ["#../###", [5, 19]]);
  assert.deepEqual(turned("D", "ccw"), ["##/#./#.", [6, 18]]);
  assert.deepEqual(turned("H", "cw"), ["..#/..#/###", [5, 17]]);
});

Deno.test("ClusterGame never kicks off a wall or the floor", () => {
  assert.equal(pictureOf(cluster("B", "cw +left 30 cw")), "#/#/#");
  assert.equal(pictureOf(cluster("B", "drop cw")), "###");
});

Deno.test("ClusterGame falls a row every 24 frames, and locks on the step that cannot", () => {
  assert.deepEqual(framesOfChange(cluster("A", ""), 80, row), [23, 47, 71]);
  assert.equal(lockFrame(cluster("A", "")), 20 * 24 - 1);
});

Deno.test("ClusterGame steps on a press of down, and then waits a whole 24 frames", () => {
  const game = cluster("A", "10 down");
  assert.equal(row(game), 18);
  assert.deepEqual(framesOfChange(game, 60, row), [33, 57]);
});

Deno.test("ClusterGame drops without locking, and only a drop that moves restarts the timer", () => {
  assert.deepEqual(cornerOf(cluster("A", "10 drop")), [6, 0]);
  assert.equal(lockFrame(cluster("A", "10 drop")), 33);
  assert.equal(lockFrame(cluster("A", "10 drop 20 drop left cw")), 33);
});

Deno.test("ClusterGame locks on down at the bottom, and spawns with no delay", () => {
  const game = cluster("AB", "drop down left");
  assert.deepEqual([game.frame, game.wellRows()], [0, ["......A......."]]);
  assert.deepEqual([game.piece.letter, cornerOf(game)], ["B", [4, 19]]);
});

Deno.test("ClusterGame hurries by sdf while down is held, dropping the remainder", () => {
  const steps = (options) => framesOfChange(cluster("A", "+down", { options }), 15, row);
  assert.deepEqual(steps({}), [3, 7, 11]);
  assert.deepEqual(steps({ sdf: 5 }), [4, 9, 14]);
  assert.equal(row(cluster("A", "+down 3", { options: { sdf: 60 } })), 15);
});

Deno.test("ClusterGame with sdf instant drops a held piece, and locks it 24 frames on", () => {
  const options = { sdf: "instant" };
  assert.equal(row(cluster("A", "down 1", { options })), 18);
  assert.equal(row(cluster("A", "+down 1", { options })), 0);
  assert.equal(lockFrame(cluster("A", "+down", { options })), 23);
});

Deno.test("ClusterGame does not hurry the next piece while down stays held", () => {
  assert.deepEqual(framesOfChange(cluster("AA", "drop +down"), 50, row), [23, 47]);
});

Deno.test("ClusterGame auto-repeats as the guideline modes do", () => {
  assert.deepEqual(framesOfChange(cluster("K", "+left"), 23, column), [10, 12, 14, 16]);
  assert.equal(column(cluster("K", "+right 2", { options: { das: 1, arr: 0 } })), 11);
});

Deno.test("ClusterGame scores a point a row and nothing else, at level 0 with no grade", () => {
  const well = rows("#####...###### #####...#####. #####...######");
  const game = cluster("K", "down down drop down", { well });
  assert.deepEqual([game.score, game.lines, game.level, game.grade], [2, 2, 0, null]);
  assert.deepEqual(game.wellRows(), ["#####KKK#####."]);
});

Deno.test("ClusterGame ends on the frame of a blocked spawn, without that piece", () => {
  const game = cluster("AB", "5 down 99", { well: Array(19).fill("......#.......") });
  assert.deepEqual([game.ending, game.frame, game.pieces], ["topout", 6, 1]);
  assert.equal(game.wellRows()[0], "......A.......");
});

Deno.test("ClusterGame ignores flip and hold", () => {
  assert.deepEqual(cluster("DA", "flip hold"), cluster("DA", ""));
});
