import assert from "node:assert/strict";
import { cornerOf, drawing, pictureOf, play, start } from "../support/wells.ts";

const withPiece = (mode, picture, script = "", more = {}) =>
  play(start({ mode, pieces: [drawing("T", picture)], ...more }), script);
const pose = (game) => [pictureOf(game), ...cornerOf(game)];

Deno.test("drawnForm spawns centred, a column to the left when it cannot be", () => {
  const columns = (width) =>
    ["#", "##", "###", "####", "#####"].map((bar) =>
      pose(withPiece("sprint", bar, "", { width }))[1]
    );
  assert.deepEqual(columns(10), [4, 4, 3, 3, 2]);
  assert.deepEqual(columns(7), [3, 2, 2, 1, 1]);
});

Deno.test("drawnForm spawns at the top of any well, as its mode's own pieces do", () => {
  const bottom = (mode, script) => pose(withPiece(mode, "#../#../###", script, { height: 9 }))[2];
  assert.deepEqual([bottom("sprint", ""), bottom("cluster", ""), bottom("blocky", "1")], [8, 6, 6]);
});

Deno.test("drawnForm puts a box's odd spare column beside the fuller edge, or on the right", () => {
  const column = (picture) => pose(withPiece("sprint", picture))[1];
  assert.deepEqual(["#./##/#.", ".#/##/.#", "##/##/##"].map(column), [4, 3, 3]);
});

Deno.test("drawnForm ignores empty margins and ragged rows", () => {
  const padded = withPiece("sprint", "......./...#/..###../.");
  const tight = withPiece("sprint", ".#./###");
  assert.deepEqual(padded.setup, tight.setup);
  assert.deepEqual(play(padded, "cw").piece, play(tight, "cw").piece);
});

Deno.test("drawnForm turns rigidly about the centre of its smallest square", () => {
  const game = withPiece("sprint", "#####");
  assert.deepEqual(pose(play(game, "cw")), ["#/#/#/#/#", 4, 17]);
  assert.deepEqual(pose(play(game, "cw")), ["#####", 2, 19]);
  assert.deepEqual(pose(withPiece("sprint", "#../.../.##", "cw")), ["..#/#../#..", 3, 19]);
});

Deno.test("drawnForm gives the drawn tetrominoes SRS's turns and kicks", () => {
  const pictures = { I: "####", O: "##/##", S: ".##/##.", J: "#../###", T: ".#./###" };
  for (const [queue, picture] of Object.entries(pictures)) {
    const own = start({ mode: "sprint", queue });
    const drawn = withPiece("sprint", picture);
    for (const script of ["cw +left 30", "ccw", "-left +down 90 ccw", "flip", "cw", "cw"]) {
      assert.deepEqual(pose(play(drawn, script)), pose(play(own, script)), `${queue} ${script}`);
    }
  }
});

Deno.test("drawnForm kicks a five-cell bar as an I in the guideline modes", () => {
  // From the wall, 1>0 tries (+2,0) first.
  assert.deepEqual(pose(withPiece("sprint", "#####", "cw +left 30 ccw")), ["#####", 0, 19]);
});

Deno.test("drawnForm kicks one column in blocky, and not at all in cluster", () => {
  assert.deepEqual(pose(withPiece("blocky", "###", "1 cw +left 30 cw 31")), ["###", 0, 19]);
  assert.deepEqual(pose(withPiece("blocky", "###", "1 cw +right 30 cw 31")), ["###", 7, 19]);
  assert.equal(pictureOf(withPiece("blocky", "#####", "1 cw +left 30 cw 31")), "#/#/#/#/#");
  assert.equal(pictureOf(withPiece("cluster", "###", "cw +left 30 cw")), "#/#/#");
});

Deno.test("a drawn T scores no T-spin", () => {
  const well = ["...#......", "###...####", "####.#####"];
  const options = { sdf: "instant" };
  const score = (more) =>
    play(start({ mode: "sprint", queue: "T", well, options, ...more }), "cw down cw drop").score;
  assert.equal(score({}) - score({ pieces: [drawing("T", ".#./###")] }), 1200 - 300);
});

const SHAFT = "####.#####";

Deno.test("five rows score 1200 in the guideline modes, and chain like four", () => {
  // Each bar falls 17 rows, for 2 points a row.
  const game = withPiece("marathon", "#####", "", { well: Array(10).fill(SHAFT) });
  assert.equal(play(game, "cw drop").score, 34 + 1200);
  assert.equal(play(game, "cw drop").score, 34 + 1200 + 34 + 1800 + 50 + 3600);
});

Deno.test("five rows score by the arcade formula in blocky, and a point each in cluster", () => {
  const more = { well: Array(5).fill(SHAFT), width: 10 };
  const arcade = withPiece("blocky", "#####", "1 cw drop 3 down 9", more);
  // (ceil(5 / 4) + 1 soft frame) * 5 rows * a combo of 9 * a bravo of 4
  assert.deepEqual([arcade.score, arcade.level], [3 * 5 * 9 * 4, 5]);
  assert.equal(withPiece("cluster", "#####", "cw drop down", more).score, 5);
});

Deno.test("dig leaves two rows of a low well free, and fits its holes to the width", () => {
  const well = start({ mode: "dig", width: 4, height: 6 }).wellRows();
  assert.deepEqual(well.map((row) => [...row].sort().join("")), Array(4).fill("###."));
});
