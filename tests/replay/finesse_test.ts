import assert from "node:assert/strict";
import { shortestWayTo } from "../../replay/tally/finesse.ts";
import { GAMES, sandboxTest } from "../cli/samples.ts";
import { fixtureText, statsIn, typed, utf8 } from "../support/fixtures.ts";
import { play, start } from "../support/wells.ts";

const faults = (...lines) =>
  statsIn(utf8(typed("mode zen", "queue OOO", ...lines, "999 end quit"))).tally.finesse.faults;

Deno.test("the search finds the known fewest presses for all 240 placements", () => {
  let count = 0;
  for (const [letter, orientations] of Object.entries(JSON.parse(fixtureText("finesse.json")))) {
    orientations.forEach((columns, turns) =>
      columns.forEach((presses, column) => {
        const script = "cw ".repeat(turns) + "left ".repeat(9) + "right ".repeat(column);
        const { piece } = play(start({ mode: "zen", queue: letter }), script);
        assert.equal(shortestWayTo(piece).length, presses, `${letter} ${turns} ${column}`);
        count++;
      })
    );
  }
  assert.equal(count, 240);
});

const CASES = [
  ["a held move to the wall", 0, "0 +left", "40 -left drop"],
  ["a slide to the wall", 0, "0 left", "1 left", "2 left", "3 left", "9 drop"],
  ["taps to the wall", 1, "0 left", "8 left", "16 left", "24 left", "30 drop"],
  ["taps in one frame", 1, "0 left left left left drop"],
  ["quick taps that stop short", 1, "0 left", "1 left", "2 left", "9 drop"],
  ["a charged start", 0, "0 left left left +left drop"],
  [
    "a charged start that repeats",
    0,
    "0 +left",
    "2 -left +left",
    "4 -left +left",
    "6 -left +left",
    "9 drop",
  ],
  ["a needless turn", 1, "0 cw", "9 drop"],
  ["a soft drop", 0, "0 cw cw down", "9 drop"],
  ["presses before a hold", 0, "0 cw cw hold", "9 drop"],
  ["presses before a hold that is refused", 1, "0 hold cw hold", "9 drop"],
  ["two pieces", 2, "0 left right drop", "9 flip drop"],
];

for (const [name, count, ...lines] of CASES) {
  Deno.test(`${name}: ${count} faults`, () => assert.equal(faults(...lines), count));
}

sandboxTest("stats gives finesseFaults, or null where finesse is not judged", async (sandbox) => {
  const wide = sandbox.write("wide.blocky", typed("mode sprint", "size 12 20", "0 end quit"));
  const fault = sandbox.write(
    "fault.blocky",
    typed("mode sprint", "0 left right drop", "0 end quit"),
  );
  const results = await sandbox.json([
    "stats",
    fault,
    wide,
    GAMES.arcade,
    GAMES.cluster,
    GAMES.pentomino,
  ]);
  assert.deepEqual(results.map(({ finesseFaults }) => finesseFaults), [1, null, null, null, null]);
});
