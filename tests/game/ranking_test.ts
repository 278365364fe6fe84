import assert from "node:assert/strict";
import * as fc from "fast-check";
import { modeId, MODES } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import {
  decidingFigure,
  leadOf,
  raceResult,
  tableName,
  tableOf,
} from "../../game/scores/result.ts";
import { tablesOf } from "../../game/scores/score_book.ts";
import { summarise } from "../../game/scores/summary.ts";
import { playedOf, whyUnranked } from "../../game/words/kind.ts";
import { headline, headlineFigure, resultFigures } from "../../game/words/result.ts";
import { verify } from "../../replay/mod.ts";
import { holds } from "../support/arbitraries.ts";
import { statsIn, typed, utf8 } from "../support/fixtures.ts";
import { drawing } from "../support/wells.ts";

const statsOfLines = (...lines) => statsIn(utf8(typed(...lines)));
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
  const why = (...lines) => whyUnranked(playedOf(statsOfLines(...lines, "0 drop", "0 end quit")));
  const fresh = "meta seed random";
  assert.equal(why("mode marathon", fresh), null);
  assert.equal(why("mode marathon"), "practice");
  for (const line of ["meta practice", "queue I", "well #........."]) {
    assert.match(why("mode marathon", fresh, line), /^practice/);
  }
  assert.equal(why("mode marathon", fresh, "meta bot x"), "bot game");
  assert.equal(
    why("mode marathon", fresh, "meta bot x", "meta practice taken"),
    'practice "taken"',
  );
  assert.equal(why("mode sprint", fresh), "not finished");
  assert.equal(why("mode master", fresh), "no piece placed");
});

Deno.test("a summary takes the simulated values, and a date that is safe to print", () => {
  const bytes = utf8(typed("mode ultra", "meta date \x1b", "4 drop", "9 end quit"));
  const { score, pieces, frames, rankedFrames, end, date } = summarise("a", bytes, false);
  assert.deepEqual([score, pieces, frames, rankedFrames, end, date], [
    38,
    1,
    10,
    10,
    "quit",
    "\\u001b",
  ]);
});

const GAME = {
  line: null,
  score: 0,
  level: 0,
  grade: null,
  frames: 100,
  date: "2026-01-01",
  variant: "",
  status: "verified",
  end: "complete",
  kind: { name: "fresh" },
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
  Deno.test(`a table of ${mode} has the best game first`, () => {
    const summaries = games.map((game, fingerprint) => (
      { ...GAME, mode, fingerprint, rankedFrames: game.frames ?? GAME.frames, ...game }
    ));
    assert.deepEqual(tablesOf(summaries.toReversed()), [summaries]);
  });
}

Deno.test("headline gives the figure by which a game ranks", () => {
  const game = { score: 41200, level: 431, rankedFrames: 3741, grade: null, end: "complete" };
  assert.equal(
    headline({ ...game, mode: "sprint@1", lines: 12, end: "quit" }),
    "12 lines, not finished",
  );
  assert.equal(headline({ ...game, mode: "master@1", grade: "S4" }), "41200 (S4)");
  assert.equal(headline({ ...game, mode: "death@1" }), "level 431");
  assert.equal(headline({ ...game, mode: "sprint@1" }), "1:02.35");
  for (const mode of ["master@1", "tap@1", "death@1", "death@2"]) {
    assert.equal(headline({ ...game, mode, level: 999, grade: "GM" }), "1:02.35 (GM)");
    assert.equal(headlineFigure({ ...game, mode, level: 999, grade: "GM" }), "1:02.35");
  }
  const slower = { ...game, mode: "tap@1", grade: "S4", line: null };
  assert.equal(headline(slower, { ...slower, level: 400, rankedFrames: 9 }), "1:02.35 (S4)");
});

Deno.test("equal games tie in a race", () => {
  const game = { mode: "marathon@1", score: 9, level: 1, frames: 60 };
  assert.equal(raceResult(game, { ...game }), "tied");
  const better = { ...game, score: 10 };
  assert.deepEqual([raceResult(better, game), raceResult(game, better)], ["won", "lost"]);
});

Deno.test("in every mode, a race that is decided shows a figure that differs", () => {
  for (const mode of MODES) {
    const { grades = [null], standing } = mode.ranking;
    const few = fc.integer({ min: 1, max: 2 });
    const results = fc.record({
      mode: fc.constant(modeId(mode)),
      end: fc.constant("complete"),
      grade: fc.constantFrom(...grades.slice(-2)),
      line: fc.constantFrom(null, ...standing ? ["green", "orange"] : []),
      ...{ score: few, level: few, lines: few, frames: few, rankedFrames: few },
    }).map((result) => standing ? result : { ...result, rankedFrames: result.frames });
    holds(
      fc.property(results, results, (a, b) => {
        if (raceResult(a, b) === "tied") return;
        const deciding = decidingFigure(a, b);
        const shown = resultFigures([a, b]).filter(({ kind }) =>
          deciding ? kind === deciding : kind === "time" || kind === "length"
        );
        assert.ok(shown.some(({ values }) => values[0] !== values[1]), mode.name);
      }),
      300,
    );
  }
});

Deno.test("a chosen hold makes a variant, as a chosen queue does", () => {
  const { variant } = verify(typed("mode sprint", "queue I", "hold T", "9 end quit"));
  assert.equal(variant, "chosen queue, chosen hold");
});

Deno.test("a race's lead is in levels, or else in what wins it", () => {
  const leadIn = (mode) => {
    const rules = resolveRules({ mode });
    return leadOf(
      { rules, level: 5, lines: 2, score: 108 },
      { rules, level: 1, lines: 3, score: 32 },
    );
  };
  assert.deepEqual(["master", "sprint", "ultra", "classic"].map(leadIn), [
    { lead: 4, unit: "level" },
    { lead: -1, unit: "line" },
    { lead: 76, unit: "point" },
    { lead: 76, unit: "point" },
  ]);
});
