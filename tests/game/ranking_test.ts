import assert from "node:assert/strict";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import {
  betterFirst,
  raceResult,
  scoreOf,
  tableName,
  tableOf,
  whyUnranked,
} from "../../game/scores/ranking.ts";
import { gatherStats } from "../../game/scores/stats.ts";
import { headline } from "../../game/words/result.ts";
import { verify } from "../../replay/mod.ts";
import { typed, utf8 } from "../support/fixtures.ts";
import { drawing } from "../support/wells.ts";

const statsOf = (...lines) => gatherStats(utf8(typed(...lines)));
const table = (setup) => tableName(tableOf(resolveRules(setup)));

Deno.test("tableOf ranks goals and sizes apart, but not handling or seeds", () => {
  assert.equal(table({ mode: "sprint", seed: 5, options: { das: 1, sdf: "instant" } }), "sprint");
  assert.equal(table({ mode: "sprint", width: 10, options: { lines: 40 } }), "sprint");
  assert.equal(table({ mode: "marathon", options: { level: 5 } }), "marathon (level 5)");
  assert.equal(
    table({ mode: "sprint", width: 12, options: { lines: 20 } }),
    "sprint (lines 20, 12x20)",
  );
});

Deno.test("tableOf knows a piece set by its shapes, not their letters, colours or order", () => {
  const pentominoes = parsePieceFile(BUILT_IN_SETS.get("pentomino")).drawings.toReversed();
  const of = (...pieces) => table({ mode: "blocky", pieces });
  assert.equal(of(...pentominoes), "blocky (pentomino)");
  assert.equal(of(drawing("A", "##")), of({ ...drawing("B", ".##."), colour: "blue" }));
  assert.notEqual(of(drawing("A", "##")), of(drawing("A", "###")));
});

Deno.test("whyUnranked ranks only a person's game from a fresh seed and an empty start", () => {
  const why = (...lines) => {
    const { header, game } = statsOf(...lines, "0 drop", "0 end quit");
    return whyUnranked(header, game);
  };
  const fresh = "meta seed random";
  assert.equal(why("mode marathon", fresh), null);
  assert.equal(why("mode marathon"), "practice");
  for (const line of ["meta practice", "queue I", "well #........."]) {
    assert.equal(why("mode marathon", fresh, line), "practice");
  }
  assert.equal(why("mode marathon", fresh, "meta bot x"), "a bot's game");
  assert.equal(why("mode marathon", fresh, "meta bot x", "meta practice taken over"), "practice");
  assert.equal(why("mode sprint", fresh), "not finished");
  assert.equal(why("mode master", fresh), "no piece placed");
});

Deno.test("scoreOf takes the simulated values, and a date that is safe to print", () => {
  const { header, game, tally } = statsOf("mode ultra", "meta date \x1b", "4 drop", "9 end quit");
  assert.deepEqual(scoreOf(header, game, tally), {
    ...{ mode: "ultra@1", variant: "", score: 38, level: 1, lines: 0, pieces: 1, grade: null },
    ...{ frames: 10, line: null, rankedFrames: 10, end: "quit", splits: [], date: "\\u001b" },
  });
});

const GAME = {
  line: null,
  rankedFrames: 100,
  score: 0,
  level: 0,
  grade: null,
  frames: 100,
  date: "2026-01-01",
};
const BEST_FIRST = {
  "master@1": [
    { grade: "GM", score: 127000, frames: 99 },
    { grade: "GM", score: 140000 },
    { grade: "GM", score: 130000 },
    { grade: "S9", score: 150000 },
    { score: 9, level: 5 },
    { score: 9, frames: 50 },
    { score: 9 },
    { score: 9, date: "2026-01-02" },
  ],
  "death@1": [{ level: 501 }, { level: 500, grade: "M" }, { level: 500, frames: 1, score: 9 }, {}],
  "tap@1": [
    { grade: "GM+", line: "orange" },
    { grade: "GM", line: "green", rankedFrames: 99, frames: 900 },
    { grade: "GM", line: "green", score: 9 },
    { grade: "M", line: "green", rankedFrames: 1 },
    { grade: "S9", line: "orange" },
    { grade: "S9", line: "green", rankedFrames: 1 },
    { grade: "S9", rankedFrames: 1 },
    { grade: "1", level: 999 },
    { grade: "9", rankedFrames: 0, level: 50 },
    { grade: "9", rankedFrames: 0, frames: 1 },
  ],
  "death@2": [
    { grade: "GM", level: 999, line: "orange" },
    { grade: "GM", level: 999, line: "green", rankedFrames: 1, frames: 900 },
    { grade: "GM", level: 999, line: "green" },
    { grade: "M", level: 999 },
    { grade: "M", level: 500 },
    { level: 500, line: "orange" },
    { level: 500, line: "green" },
    { level: 499 },
  ],
  "sprint@1": [{ frames: 99 }, { score: 9000 }, { date: "2027" }],
};

for (const [mode, games] of Object.entries(BEST_FIRST)) {
  Deno.test(`betterFirst orders the games of ${mode}`, () => {
    const scores = games.map((game) => ({ ...GAME, ...game }));
    assert.deepEqual(scores.toReversed().sort(betterFirst(mode)), scores);
  });
}

Deno.test("headline gives the figure by which a mode ranks", () => {
  const game = { score: 41200, level: 431, frames: 3741, grade: null };
  assert.equal(headline({ ...game, mode: "master@1", grade: "S4" }), "41200 (S4)");
  assert.equal(headline({ ...game, mode: "death@1" }), "level 431");
  assert.equal(headline({ ...game, mode: "sprint@1" }), "1:02.35");
});

Deno.test("equal games tie in a race, whichever is older, though the older leads a table", () => {
  const older = { mode: "marathon@1", score: 9, level: 1, frames: 60, date: "2026-01-01" };
  const newer = { ...older, date: "2026-02-01" };
  assert.ok(betterFirst(older.mode)(older, newer) < 0);
  assert.deepEqual([raceResult(older, newer), raceResult(newer, older)], ["tied", "tied"]);
  const better = { ...newer, score: 10 };
  assert.deepEqual([raceResult(better, older), raceResult(older, better)], ["won", "lost"]);
});

Deno.test("a given hold makes a variant, as a given queue does", () => {
  const { variant } = verify(typed("mode sprint", "queue I", "hold T", "9 end quit"));
  assert.equal(variant, "given queue, given hold");
});
