// `last`, `best` and the names of saved games, wherever a replay is taken.

import assert from "node:assert/strict";
import { ROOT } from "../support/sandbox.ts";
import { assertRefused, each, FRESH, sandboxTest, saveGame, T_SPIN } from "./samples.ts";

const on = (day, meta = FRESH) => ({ ...meta, date: `2026-01-0${day}T10:00:00Z` });

/** The last game is practice, at level 5. */
function saveGames(sandbox) {
  saveGame(sandbox, "usual-high", 3, {}, on(1));
  saveGame(sandbox, "usual-low", 1, {}, on(2));
  saveGame(sandbox, "old/wide", 1, { mode: "ultra", width: 12 }, on(3));
  saveGame(sandbox, "fifth", 2, { options: { level: 5 } }, on(4));
  saveGame(sandbox, "a-practice", 4, { options: { level: 5 } }, on(5, {}));
}

sandboxTest("last, best and a saved game's name stand for its file", async (sandbox) => {
  saveGames(sandbox);
  await each([
    ["last", "a-practice"],
    ["best", "fifth"],
    ["best --mode marathon", "usual-high"],
    ["best --mode ultra", "old/wide"],
    ["last --mode ultra", "old/wide"],
    ["usual-low.blocky", "usual-low"],
    ["usual-low", "usual-low"],
    ["old/wide.blocky", "old/wide"],
  ], async ([words, name]) => {
    const [{ file }] = await sandbox.json(["simulate", ...words.split(" ")]);
    assert.equal(file, `${sandbox.replayFolder}/${name}.blocky`);
  });
});

sandboxTest("every command that takes a replay takes best, with --mode", async (sandbox) => {
  saveGames(sandbox);
  const best = ["best", "--mode", "marathon"];
  const [[stats], [row], bench, share, , ...screens] = await Promise.all([
    sandbox.json(["stats", ...best]),
    sandbox.json(["scores", ...best]),
    // It asks for the folder once it has verified the game, and before it spends any time.
    sandbox.run(["bench", ...best, "--against", "nowhere"]),
    sandbox.run(["share", ...best]),
    sandbox.run(["export", ...best, "-o", "out.blocky"]),
    sandbox.run(["watch", ...best]),
    ...[best, ["best"], ["last"], ["last", "--mode", "ultra"], ["fifth"]]
      .map((words) => sandbox.run(["play", "--race", ...words])),
  ]);
  const copies = await sandbox.json(["simulate", share.stdout, "out.blocky"]);
  assert.deepEqual([stats, row, ...copies].map(({ pieces }) => pieces), [3, 3, 3, 3]);
  assertRefused(bench, /nowhere: no such folder/);
  // These ask for a terminal only once they have read the replay.
  for (const result of screens) assertRefused(result, /needs a terminal/);
});

sandboxTest("a real file comes first, and leaves the home folder alone", async (sandbox) => {
  saveGames(sandbox);
  const names = ["last", "best", "fifth.blocky"];
  for (const name of names) sandbox.write(name, T_SPIN);
  assert.deepEqual((await sandbox.json(["simulate", ...names])).map(({ file }) => file), names);
  assert.ok(!sandbox.exists(`${sandbox.replayFolder}/../scores.index`));
});

sandboxTest("a name that stands for no game says why", async (sandbox) => {
  assertRefused(await sandbox.run(["share", "last"]), /no last game: none has been saved/);
  saveGames(sandbox);
  saveGame(sandbox, "unfinished", 1, { mode: "sprint" }, on(6));
  await each([
    ["share best", /no ranked game of sprint; --mode picks another/],
    ["share best --mode dig", /no best game of dig/],
    ["share fifth --mode dig", /--mode says which "last" or "best"/],
    ["share ./fifth.blocky", /no such file/],
    [
      "play --race best --mode marathon --level 2",
      /no ranked game of marathon \(level 2\) to race/,
    ],
    ["play --race last --level 5", /--level does not go with --race/],
  ], async ([line, message]) => assertRefused(await sandbox.run(line.split(" ")), message));
});

sandboxTest("deno task simulate may look in the replay folder", async (sandbox) => {
  saveGames(sandbox);
  const args = ["task", "-q", `--config=${ROOT}/deno.json`, "simulate", "last"];
  assert.match((await sandbox.exec(Deno.execPath(), args)).stdout, /^verified .*a-practice/);
});

sandboxTest("Tab offers the names, but gives way to a file", async (sandbox) => {
  saveGames(sandbox);
  sandbox.write("lap.blocky", T_SPIN);
  await each([
    ["watch be", "best\n:0\n"],
    ["play --race las", "last\n:0\n"],
    ["scores usual", "usual-high.blocky\nusual-low.blocky\n:0\n"],
    ["watch la", ":0\n"],
    ["record be", ":0\n"],
  ], async ([line, offer]) => {
    assert.equal((await sandbox.run(["complete", "--", ...line.split(" ")])).stdout, offer);
  });
});

sandboxTest("best passes over the latest games of modes that never rank", async (sandbox) => {
  saveGames(sandbox);
  saveGame(sandbox, "zen", 1, { mode: "zen" }, on(6));
  saveGame(sandbox, "versus", 1, { mode: "versus" }, on(7));
  const [{ file }] = await sandbox.json(["simulate", "best"]);
  assert.equal(file, `${sandbox.replayFolder}/fifth.blocky`);
});
