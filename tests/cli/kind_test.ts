// Every command gives one account of what kind of game a replay is.

import assert from "node:assert/strict";
import { readScoreBook } from "../../cli/store/replay_folder.ts";
import { fitNames } from "../../game/words/match.ts";
import { toShareCode, verify } from "../../replay/mod.ts";
import { shortened } from "../../replay/words.ts";
import { cutTo } from "../../tui/draw/canvas.ts";
import { typed } from "../support/fixtures.ts";
import { sandboxTest } from "./samples.ts";

const game = (...header) => typed(...header, "0 drop", "9 end quit");
/** A Wednesday. */
const ULTRA = ["mode ultra", "seed 20261230"];
const MARKS = ["meta entry 2", "meta daily 2026-12-30"];
const account = (text) => {
  const { origin, daily, late } = verify(text);
  return [origin, daily, late];
};

Deno.test("a verdict says whether a game is an entry, the daily game, and late", () => {
  const late = game(...ULTRA, "meta entry 1", "meta daily 2026-12-30 late");
  assert.deepEqual(account(game(...ULTRA, ...MARKS, "set das 3")), ["entry", "2026-12-30", false]);
  assert.deepEqual(account(late), ["entry", "2026-12-30", true]);
  assert.deepEqual(account(toShareCode(late)), ["entry", "2026-12-30", true]);
  assert.deepEqual(account(game(...ULTRA, "meta entry 1")), ["entry", null, false]);
  assert.deepEqual(account(game(...ULTRA, "meta seed random")), ["fresh", null, false]);
});

Deno.test("a daily mark counts only on that day's game", () => {
  const on = (day, ...header) =>
    account(game(...header, `seed ${day.replace(/\D/g, "")}`, "meta entry 1", `meta daily ${day}`));
  assert.deepEqual(on("2026-12-25", "mode classic", "set level 9"), ["entry", "2026-12-25", false]);
  for (
    const [day, ...header] of [
      ["2026-12-30", "mode marathon"],
      ["2026-12-30", "mode ultra", "size 12 20"],
      ["2026-12-30", "mode ultra", "piece A red ##"],
      ["2026-12-28", "mode sprint", "set lines 1"],
      ["2026-12-25 late", "mode classic"],
      ["2026-12-25", "mode classic", "set level 9", "set phase 1"],
      // A `Date` takes this for a Monday in March.
      ["2026-02-30", "mode sprint"],
      ["2026-13-45", "mode sprint"],
    ]
  ) assert.deepEqual(on(day, ...header), ["entry", null, false], `${day} ${header}`);
  assert.deepEqual(account(game("mode ultra", "seed 1", ...MARKS)), ["entry", null, false]);
  for (const help of ["queue I", "hold I", "meta undos 1", "meta practice x"]) {
    assert.deepEqual(account(game(...ULTRA, ...MARKS, help)), ["practice", null, false], help);
  }
});

sandboxTest("another game with a daily mark earns no streak", async (sandbox) => {
  sandbox.write(`${sandbox.replayFolder}/a.blocky`, game(...ULTRA, ...MARKS));
  sandbox.write(
    `${sandbox.replayFolder}/b.blocky`,
    game(...ULTRA, MARKS[0], "meta daily 2026-12-29"),
  );
  const book = await readScoreBook(`${sandbox.replayFolder}/..`);
  assert.deepEqual([...book.playedDays()], ["2026-12-30"]);
});

sandboxTest("simulate, stats and scores word a game's kind alike", async (sandbox) => {
  const kinds = {
    "daily 2026-12-30, try 2": MARKS,
    "daily 2026-12-30, late, try 2": [MARKS[0], `${MARKS[1]} late`],
    "entry, try 2": [MARKS[0]],
    'practice "race"': ["meta practice race"],
    "bot game": ["meta bot blocky"],
    "drill": ["meta practice drill"],
    "imported from TETR.IO": ["meta source TETR.IO"],
  };
  for (const [words, marks] of Object.entries(kinds)) {
    sandbox.write("a.blocky", game(...ULTRA, ...marks));
    const [simulate, stats, scores] = await Promise.all(
      [["simulate"], ["stats", "--json"], ["scores"]].map((args) =>
        sandbox.run([...args, "a.blocky"])
      ),
    );
    assert.ok(simulate.stdout.includes(`  ${words}\n`), simulate.stdout);
    assert.equal(JSON.parse(stats.stdout).unranked, words);
    assert.equal(/left out: ([^;\n]*)/.exec(scores.stderr)[1], words);
  }
});

Deno.test("names that are cut short keep what tells them apart, in any script and width", () => {
  const cuts = [(name) => shortened(name, 20), (name) => cutTo(name, 15)];
  for (const start of ["Alexandria of the Long Valley ", "山田".repeat(20)]) {
    for (const ends of [["Ann", "Bob"], ["", " II"], ["x", "y"]]) {
      for (const cut of cuts) {
        const [first, second] = fitNames(ends.map((end) => start + end), cut);
        assert.ok(first.endsWith(ends[0]) && second.endsWith(ends[1]), `${first} ${second}`);
      }
    }
  }
});
