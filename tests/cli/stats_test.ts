// `stats`.

import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { resolveRules } from "../../engine/rules.ts";
import { gameTime } from "../../replay/time.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { ROOT } from "../support/sandbox.ts";
import {
  BY_STATUS,
  each,
  fixture,
  FRESH,
  GAMES,
  parseJsonLines,
  sandboxTest,
  saveGame,
  T_SPIN,
} from "./samples.ts";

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

sandboxTest(
  "stats shows progress by date, a table for each mode, of games that rank",
  async (sandbox) => {
    const dated = (date) => ({ ...FRESH, date });
    saveGame(sandbox, "a", 30, { seed: 2 }, dated("2026-03-01T10:00:00Z"));
    saveGame(sandbox, "b", 30, {}, dated("2026-01-01T10:00:00Z"));
    saveGame(sandbox, "c", 30, { mode: "ultra" });
    saveGame(sandbox, "restarted", 1, {}, dated("2026-04-01T10:00:00Z"));
    saveGame(sandbox, "taken-over", 5, {}, { practice: "taken over at frame 9", bot: "blocky" });
    saveGame(sandbox, "abandoned", 1, { mode: "sprint" });
    const [own, named, one, ascii] = await Promise.all([
      sandbox.run(["stats"]),
      sandbox.run(["stats", sandbox.replayFolder]),
      sandbox.run(["stats", "--mode", "ultra"]),
      sandbox.run(["stats"], { env: { LANG: "C" } }),
    ]);
    assert.deepEqual(own, named);
    assert.match(
      own.stdout,
      /marathon: 2 games.*\n.*\n +2026-01-01 +1 +\d+ .*\n +2026-03-01 +1 +\d+ .*\n\n/,
    );
    assert.match(own.stdout, /\n +\d+ │●━+/);
    assert.match(
      own.stdout,
      /Left out: not finished \(1\), quit in its first section \(1\), practice \(1\)/,
    );
    assert.deepEqual(one.stdout.match(/^\w+:.*/gm), ["ultra: 1 game, the oldest first"]);
    assert.match(ascii.stdout, /^[\n -~]+$/);
  },
);

sandboxTest("stats says so when there is no game yet", async (sandbox) => {
  const { code, stdout } = await sandbox.run(["stats"]);
  assert.deepEqual([code, stdout], [0, "No game yet: go and play one!\n"]);
});

sandboxTest("scores and stats show the best sections, and a game against them", async (sandbox) => {
  const paths = [1, 2].map((seed) => `${sandbox.replayFolder}/${seed}.blocky`);
  await each(paths, async (path, index) => {
    await sandbox.run(`bot --mode sprint --lines 20 --seed ${index} -o ${index}`.split(" "));
    sandbox.write(path, sandbox.read(`${index}`).replace("meta bot blocky", "meta seed random"));
  });
  const [a, b] = (await sandbox.json(["stats"])).map(({ sections }) => sections);
  const best = a.map((frames, index) => Math.min(frames, b[index]));
  const times = best.map((frames) => gameTime(frames));
  const sum = gameTime(best[0] + best[1]);
  for (const command of ["scores", "stats"]) {
    const { stdout } = await sandbox.run([command]);
    assert.match(
      stdout,
      new RegExp(
        `section +best +average\n +10 +${times[0]} .*\n +20 +${times[1]} .*\n +sum +${sum} `,
      ),
    );
  }
  const { stdout } = await sandbox.run(["stats", "1.blocky"]);
  const behind = ((a[1] - best[1]) / 60).toFixed(1);
  assert.match(
    stdout,
    new RegExp(` 20 +${gameTime(a[1])} +\\S+ +${times[1]} +\\+${behind}\n.*${sum} in all`),
  );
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
  "stats draws a game and a match in ASCII, where the locale is not UTF-8",
  async (sandbox) => {
    await each([GAMES.arcade, `${ROOT}/fixtures/releases/0.2.0/match.html`], async (file) => {
      const { stdout } = await sandbox.run(["stats", file], { env: { LANG: "C" } });
      assert.match(stdout, /^ +0 \|[.:#]+/m);
      assert.match(stdout, /^[\n -~]+$/);
    });
  },
);

sandboxTest("the sections of a game that runs out of time add up to all of it", async (sandbox) => {
  const recorder = new Recorder(resolveRules({ mode: "versus@1", seed: 1 }));
  const bot = new Bot(300);
  while (!recorder.isOver) {
    bot.act(recorder.game, recorder);
    recorder.advanceTo(recorder.game.frame + 1);
  }
  recorder.finish();
  const files = [
    fixture("replays/ultra/ultra-seeded-01"),
    sandbox.write("a.blocky", recorder.text),
  ];
  for (const { file, end, frames, lines, sections } of await sandbox.json(["stats", ...files])) {
    assert.deepEqual([end, sections.reduce((sum, one) => sum + one)], ["complete", frames]);
    const { stdout } = await sandbox.run(["stats", file]);
    assert.match(stdout, new RegExp(`^ +${lines} +\\S+ +${frames / 3600}:00\\.00$`, "m"));
  }
});
