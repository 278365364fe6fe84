// Progress, its chart, and the best sections.

import assert from "node:assert/strict";
import { chartOf } from "../../game/scores/chart.ts";
import { countedGames, progressOf, sectionTable } from "../../game/scores/progress.ts";
import { bestSectionsOf } from "../../game/scores/score_book.ts";

const sprints = (seconds) =>
  seconds.map((time, index) => ({
    mode: "sprint@1",
    rankedFrames: time * 60,
    date: `${1e6 + index}`,
  }));
const drawn = (games, size) =>
  chartOf(progressOf(games)[0], { unicode: false, ...size })
    .map((row) => row.map(({ character }) => character).join(""));

Deno.test("progress goes by date, and a best time falls where a best score rises", () => {
  const [{ values, averages, bests }] = progressOf(countedGames(sprints([3, 5, 1]).toReversed()));
  assert.deepEqual([values, averages, bests], [[180, 300, 60], [180, 240, 180], [180, 180, 60]]);
  const scores = [100, ...Array(10).fill(1)].map((score) => ({
    mode: "ultra@1",
    score,
    date: null,
  }));
  const [progress] = progressOf(scores);
  assert.deepEqual([progress.averages.slice(-2), progress.bests.at(-1)], [[10.9, 1], 100]);
});

Deno.test("chartOf scales to the data", () => {
  assert.deepEqual(drawn(sprints([46, 42, 44, 40]), { columns: 19, rows: 8 }), [
    "0:46.00 |o==       ",
    "        | ..       ",
    "        |   ...o.  ",
    "0:43.00 |        ..",
    "        |   o===== ",
    "        |          ",
    "0:40.00 |         o",
    "        +----------",
  ]);
});

Deno.test("chartOf fills its size exactly, with at most one game to a column", () => {
  for (const count of [1, 2, 30, 31, 32, 20_000]) {
    const games = sprints(Array.from({ length: count }, (_, index) => 40 + index % 7));
    const chart = chartOf(progressOf(games)[0], { columns: 40, rows: 6, unicode: true });
    assert.deepEqual(chart.map((row) => row.length), Array(6).fill(40));
    assert.equal(chart.flat().filter(({ role }) => role === "game").length, Math.min(count, 31));
  }
  assert.deepEqual(progressOf([]), []);
  assert.deepEqual(drawn(sprints([40, 41]), { columns: 9, rows: 6 }), []);
});

Deno.test("bestSectionsOf takes each section from whichever game was quickest in it", () => {
  const master = (level, splits) => ({ mode: "master@1", level, splits });
  assert.deepEqual(bestSectionsOf([master(250, [50, 120]), master(310, [60, 100, 190])]), [
    50,
    40,
    90,
  ]);
  assert.deepEqual(bestSectionsOf([]), []);
});

Deno.test("bestSectionsOf leaves out a section that only the game's end closed", () => {
  assert.deepEqual(bestSectionsOf([{ mode: "ultra@1", lines: 11, splits: [7000, 7200] }]), [7000]);
  const digs = [[50, 90], [60, 95, 99]].map((splits) => ({ mode: "dig@1", splits }));
  assert.deepEqual(bestSectionsOf(digs), [50, 35]);
});

Deno.test("a game quit in its first section is in no chart, count or average", () => {
  const game = (score, end, splits) => ({ mode: "marathon@1", score, end, splits, date: null });
  const restarts = Array(5).fill(game(0, "quit", []));
  const games = [game(900, "topout", []), game(500, "quit", [600]), ...restarts];
  const [{ values, averages }] = progressOf(countedGames(games));
  assert.deepEqual([values, averages], [[900, 500], [900, 700]]);
});

const master = (grade, level, splits, first = 100) => (
  { mode: "master@1", grade, level, score: 10 * level, splits, sectionGoals: [first, 0] }
);

Deno.test("an arcade mode's progress is by grade and level first", () => {
  const charts = progressOf([master("9", 50, []), master("S1", 450, []), master("1", 380, [])]);
  assert.deepEqual(charts.map(({ figure, values, text }) => [figure, ...values.map(text)]), [
    ["grade", "9", "S1", "1"],
    ["level", "50", "450", "380"],
    ["score", "500", "4500", "3800"],
  ]);
});

Deno.test("the sections have their best and average times, and the games that ended there", () => {
  const games = [master("9", 99, []), master("7", 100, [600]), master("6", 250, [1200, 1800])];
  assert.deepEqual(sectionTable(games), [
    ["section", "best", "average", "ended"],
    ["100", "0:10.00", "0:15.00", "1"],
    ["200", "0:10.00", "0:10.00", "1"],
    ["300", "-", "-", "1"],
    ["sum", "0:20.00", "0:25.00", ""],
  ]);
  const cutOff = { ...master(null, 500, [1, 2, 3, 4, 5]), mode: "death@2", end: "complete" };
  assert.deepEqual(sectionTable([cutOff]).at(-2).toSpliced(1, 2), ["500", "1"]);
  const late = [master(null, 999, [60, 120], 900), master(null, 998, [180], 900)];
  assert.deepEqual(sectionTable(late).slice(1, -1).map((row) => [row[0], row[3]]), [
    ["900", "0"],
    ["999", "1"],
  ]);
});

Deno.test("progressOf follows the time of the arcade games that reach the top", () => {
  for (const mode of ["tap@1", "death@1", "death@2"]) {
    const game = (level, rankedFrames) => ({
      mode,
      level,
      rankedFrames,
      end: "topout",
      date: null,
    });
    const charts = (...games) => progressOf(games).map(({ figure, bests }) => [figure, bests]);
    assert.deepEqual(charts(game(999, 90), game(999, 80))[0], ["time", [90, 80]]);
    assert.deepEqual(charts(game(400, 9), game(999, 90), game(999, 80)), [
      ["time", [90, 80]],
      ["level", [400, 999, 999]],
    ]);
    assert.deepEqual(charts(game(400, 9), game(999, 90))[0], ["level", [400, 999]]);
  }
});
