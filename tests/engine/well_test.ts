import assert from "node:assert/strict";
import * as fc from "fast-check";
import { drawnShape } from "../../engine/pieces/shape.ts";
import { NO_FIT, Well } from "../../engine/well.ts";
import { holds, pictures } from "../support/arbitraries.ts";
import { rows, wellOf } from "../support/wells.ts";

const shapeOf = (picture) => drawnShape(picture.split("/"), picture.split("/").length);

// Each case: the well, its full rows from the floor, and the well once they are deleted.
const CLEARS = {
  "no row of an empty well": ["....", [], ""],
  "no row when each has a hole": [".### #.## ##.# ###.", [], ".### #.## ##.# ###."],
  "one row": ["T... IIII .ZZ.", [1], "T... .ZZ."],
  "the floor row": ["S... SS.. IIII", [0], "S... SS.."],
  "the top row of the stack": ["IIII .ZZ.", [1], ".ZZ."],
  "the only row": ["IIII", [0], ""],
  "four rows": ["L... #### #### #### #### .J..", [1, 2, 3, 4], "L... .J.."],
  "rows that are apart": ["T... #### .S.. ..Z. #### ...O", [1, 4], "T... .S.. ..Z. ...O"],
  "every other row": ["#### L... #### .J.. ####", [0, 2, 4], "L... .J.."],
  "the well's top and bottom rows": [
    "#### T... .S.. ..Z. ...O ####",
    [0, 5],
    "T... .S.. ..Z. ...O",
  ],
  "every row of the well": ["#### #### #### #### #### ####", [0, 1, 2, 3, 4, 5], ""],
  "a row below an empty one": ["T... .... ####", [0], "T... ...."],
  "a row above an empty one": ["#### .... T...", [2], "T..."],
};

for (const [name, [before, full, after]] of Object.entries(CLEARS)) {
  Deno.test(`Well.fullRows finds and deleteRows deletes ${name}`, () => {
    for (const emptiedFirst of [false, true]) {
      const well = wellOf(before, 6);
      assert.deepEqual(well.fullRows(0, 6), full);
      if (emptiedFirst) well.emptyRows(full);
      well.deleteRows(full);
      assert.deepEqual(well.toText(), rows(after));
      assert.equal(well.top, rows(after).length);
      assert.deepEqual(well.fullRows(0, 6), []);
    }
  });
}

Deno.test("Well.fullRows looks only at the rows asked for", () => {
  assert.deepEqual(wellOf("#### #### #### ####").fullRows(1, 3), [1, 2]);
});

Deno.test("Well.fullRows tells a full row of 30 columns from one with a hole at either end", () => {
  const bar = "#".repeat(29);
  assert.deepEqual(wellOf(`.${bar} #${bar} ${bar}.`).fullRows(0, 3), [1]);
});

Deno.test("Well.emptyRows leaves the gaps open", () => {
  const well = wellOf("#### T... #### .S..");
  well.emptyRows([1, 3]);
  assert.deepEqual(well.toText(), rows("T... .... .S.."));
});

Deno.test("Well.isFilled counts everything outside as filled", () => {
  const well = wellOf(".#..", 4);
  const places = [[-1, 0], [4, 0], [0, -1], [0, 4], [1, 0], [0, 0], [3, 3]];
  assert.deepEqual(places.map(([x, y]) => +well.isFilled(x, y)), [1, 1, 1, 1, 1, 0, 0]);
});

Deno.test("Well.hash is FNV-1a over the rows' bits from the floor, whatever their letters", () => {
  const fnv = (...words) =>
    Number(words.reduce((h, bits) => (h ^ BigInt(bits)) * 0x01000193n % 2n ** 32n, 0x811c9dc5n));
  assert.equal(wellOf("....").hash() >>> 0, 0x811c9dc5);
  assert.equal(wellOf(".... ...T .... ##..").hash() >>> 0, fnv(0b0011, 0, 0b1000));
});

Deno.test("Well.clone shares no cell with its original", () => {
  const well = wellOf("T...");
  const copy = well.clone();
  copy.place(shapeOf("##"), 0, 0, "O".charCodeAt(0), 0);
  assert.deepEqual([well.toText(), copy.toText()], [["T..."], ["OO.."]]);
  assert.equal(well.roomAt(shapeOf("#"), 1, 3), 3);
});

Deno.test("Well.roomAt lands on an overhang from above, and on the floor from beneath it", () => {
  const well = wellOf("##.. .... .... ....", 8);
  const dot = shapeOf("#");
  assert.deepEqual([7, 4, 3, 2, 0].map((y) => well.roomAt(dot, 0, y)), [3, 0, NO_FIT, 2, 0]);
});

Deno.test("Well.roomAt lets a disconnected form straddle a tower or a ledge", () => {
  assert.equal(wellOf(".#.. .#.. .#..").roomAt(shapeOf("#.#"), 0, 10), 10);
  assert.equal(wellOf("#... .... .... ....").roomAt(shapeOf("#/././#"), 0, 2), 1);
});

function plainRoom(grid, shape, x, y) {
  const fits = (y) => shape.cells.every((cell) => grid[y + cell.y]?.[x + cell.x] === ".");
  let room = NO_FIT;
  while (fits(y - room - 1)) room++;
  return room;
}

Deno.test("Well agrees with a grid of cells through any places and deletions", () => {
  const [width, height] = [6, 10];
  const step = fc.record({
    picture: pictures(5),
    x: fc.nat(width),
    y: fc.nat(height),
    doomed: fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], { maxLength: 2 }),
    emptiedFirst: fc.boolean(),
  });
  const check = (steps) => {
    const well = new Well(width, height);
    const blank = () => Array(width).fill(".");
    let grid = Array.from({ length: height }, blank);
    steps.forEach(({ picture, x, y, doomed, emptiedFirst }, index) => {
      const shape = drawnShape(picture, picture.length);
      for (let x = -4; x <= width; x++) {
        for (let y = -4; y <= height; y++) {
          assert.equal(well.roomAt(shape, x, y), plainRoom(grid, shape, x, y));
        }
      }
      if (shape.cells.every((cell) => grid[y + cell.y]?.[x + cell.x])) {
        well.place(shape, x, y, 65 + index, 0);
        for (const cell of shape.cells) {
          grid[y + cell.y][x + cell.x] = String.fromCharCode(65 + index);
        }
      } else if (index % 3 === 0) {
        if (emptiedFirst) well.emptyRows(doomed);
        well.deleteRows(doomed);
        grid = [...grid.filter((_, y) => !doomed.includes(y)), ...doomed.map(blank)];
      }
      const text = grid.map((row) => row.join(""));
      assert.deepEqual(
        well.toText(),
        text.slice(0, text.findLastIndex((row) => /\w/.test(row)) + 1).reverse(),
      );
    });
  };
  holds(fc.property(fc.array(step, { maxLength: 26, size: "max" }), check), 200);
});
