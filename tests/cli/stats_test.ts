// `stats` and `bench`.

import assert from "node:assert/strict";
import { assertRefused, BY_STATUS, each, fixture, GAMES, parseJsonLines } from "./samples.ts";
import { sandboxTest, T_SPIN } from "./samples.ts";

sandboxTest("stats --json gives a game's pace, clears and heights", async (sandbox) => {
  const [stats] = await sandbox.json(["stats", "-"], { stdin: T_SPIN });
  const { piecesPerSecond, keysPerPiece, tetrisRate, clears, droughts, heights } = stats;
  // Twelve keys place two pieces in two frames.
  assert.deepEqual([piecesPerSecond, keysPerPiece, tetrisRate], [60, 6, 0]);
  assert.deepEqual(clears, { "t-spin double": 1, single: 1 });
  assert.deepEqual([droughts, heights], [{ longest: 2, count: 0 }, [2, 2]]);
});

sandboxTest(
  "stats has a height for each piece, and droughts only with tetrominoes",
  async (sandbox) => {
    const games = await sandbox.json(["stats", ...Object.values(GAMES)]);
    assert.deepEqual(games.map(({ heights }) => heights.length), [17, 101, 47, 50]);
    assert.deepEqual(games.map(({ droughts }) => droughts !== null), [true, true, false, false]);
  },
);

sandboxTest("stats shows sections that add up to the game, and a plot", async (sandbox) => {
  const args = ["stats", fixture("long/master-long-001")];
  const [{ stdout }, [{ sections }]] = await Promise.all([sandbox.run(args), sandbox.json(args)]);
  assert.deepEqual([sections.length, sections.reduce((a, b) => a + b)], [10, 37261]);
  // 62 + 2 * 32 + 3 * 10 + 4 * 33 is the game's 288 lines.
  for (
    const part of [
      /pieces a second +1\.17\n/,
      /clears +single 62, tetris 33, double 32, triple 10\n/,
      /Tetris rate +46%\n/,
      /999 +0:56\.50 +10:21\.01\n/,
      / 0 │[▁-█]{60}\n$/,
    ]
  ) assert.match(stdout, part);
});

sandboxTest("stats shows a folder's progress by date, a table for each mode", async (sandbox) => {
  const dated = (name, date) =>
    sandbox.read(fixture(`long/${name}`)).replace(/^mode.*/m, `$&\nmeta date ${date}`);
  sandbox.write("set/a.blocky", dated("master-long-001", "2026-03-01T10:00:00Z"));
  sandbox.write("set/b.blocky", dated("master-long-002", "2026-01-01T10:00:00Z"));
  sandbox.write("set/c.blocky", T_SPIN);
  const { stdout } = await sandbox.run(["stats", "set"]);
  assert.match(
    stdout,
    /master: 2 games.*\n.*\n +2026-01-01 +1 +211725 .*\n +2026-03-01 +1 +183302 /,
  );
  assert.match(stdout, /marathon: 1 game/);
});

sandboxTest("stats reports a bad replay, and goes on", async (sandbox) => {
  const files = ["invalid", "mismatch", "verified"].map((status) =>
    sandbox.write(status, BY_STATUS[status])
  );
  const [plain, json] = await each(
    [[], ["--json"]],
    (flags) => sandbox.run(["stats", ...flags, ...files]),
  );
  assert.match(plain.stderr, /invalid:3: invalid: unknown input.*\n.*mismatch:14: mismatch: /);
  assert.equal(plain.stdout.match(/keys a piece/g).length, 2);
  assert.deepEqual(parseJsonLines(json.stdout).map(({ status }) => status), [
    "invalid",
    "mismatch",
    "verified",
  ]);
  assert.deepEqual([plain.code, json.code], [2, 2]);
});

sandboxTest(
  "bench --json counts its built-in games, and gives each stage's rates",
  async (sandbox) => {
    const [{ games, frames, pieces, inputs, ...stages }] = await sandbox.json(["bench"]);
    assert.deepEqual([games, frames, pieces], [12, 448631, 8900]);
    assert.deepEqual(Object.keys(stages), ["parse", "simulate", "whole"]);
    for (const { seconds, ...rates } of Object.values(stages)) {
      const expected = Object.entries({ games, frames, pieces, inputs })
        .map(([unit, count]) => [`${unit}PerSecond`, Math.round(count / seconds)]);
      assert.deepEqual(rates, Object.fromEntries(expected));
    }
  },
);

sandboxTest("bench refuses what it cannot time", async (sandbox) => {
  sandbox.write("a.blocky", BY_STATUS.invalid);
  await each([["a.blocky", /a\.blocky:3: unknown input/], ["-", /name a file/], [
    "home",
    /no \.blocky file/,
  ]], async ([path, message]) => assertRefused(await sandbox.run(["bench", path]), message));
});
