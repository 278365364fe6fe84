import assert from "node:assert/strict";
import { ARS_FORMS } from "../../engine/arcade/ars.ts";
import { SRS_FORMS } from "../../engine/guideline/srs.ts";
import { CCW, CW, FallingPiece, FLIP, REFUSED } from "../../engine/pieces/falling_piece.ts";
import { Well } from "../../engine/well.ts";
import { fixtureText } from "../support/fixtures.ts";

const TURNS = fixtureText("rotation.jsonl").trim().split("\n").map((line) => JSON.parse(line));
const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/** The piece of a case, put where its `before` cells are. */
function pieceBefore({ piece, orientation, well: rows, before }, forms, height) {
  const well = new Well(10, height);
  const form = forms.find(({ letter }) => letter === piece);
  well.load(rows);
  const falling = new FallingPiece(well, form);
  const shape = form.shapes[orientation];
  falling.x = Math.min(...before.map(([x]) => x)) - shape.left;
  falling.y = Math.min(...before.map(([, y]) => y)) - shape.bottom;
  assert.ok(falling.orient(orientation));
  return falling;
}

for (const [system, forms, height] of [["ars", ARS_FORMS, 21], ["srs", SRS_FORMS, 40]]) {
  Deno.test(`FallingPiece.turn makes every ${system} turn of rotation.jsonl`, () => {
    const turns = TURNS.filter((turn) => turn.system === system);
    assert.ok(turns.length >= 200);
    for (const turn of turns) {
      const piece = pieceBefore(turn, forms, height);
      const label = JSON.stringify(turn);
      assert.deepEqual(sorted(piece.snapshot().cells), sorted(turn.before), label);
      const test = piece.turn({ cw: CW, ccw: CCW, flip: FLIP }[turn.turn]);
      assert.deepEqual(sorted(piece.snapshot().cells), sorted(turn.after ?? turn.before), label);
      assert.equal(test, turn.kick ?? REFUSED, label);
    }
  });
}
