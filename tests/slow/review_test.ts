import assert from "node:assert/strict";
import { fixtureText } from "../support/fixtures.ts";
import { plantedRanks, shareWithin } from "../support/planting.ts";
import { cutTo, reviewed } from "../support/reviewed.ts";

const OTHERS = {
  dig: [0.95, [1, 2, 3].map((n) => fixtureText(`replays/dig/dig-blockfish-0${n}.blocky`))],
  arcade: [0.85, [cutTo(100, fixtureText("long/master-long-002.blocky"))]],
  versus: [0.7, [fixtureText("matches/versus-007.match")]],
};
for (const [name, [least, texts]] of Object.entries(OTHERS)) {
  Deno.test(`${name}: a bad move in another bot's game is among the worst three`, () => {
    const ranks = texts.flatMap(reviewed).flatMap(plantedRanks);
    assert.ok(ranks.length > 70 && shareWithin(ranks, 3) >= least, `${ranks}`);
  });
}
