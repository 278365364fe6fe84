import assert from "node:assert/strict";
import { checksum } from "../../replay/format/checksum.ts";
import { hex } from "../../replay/words.ts";
import { fixtureText, typed } from "../support/fixtures.ts";
import {
  assertNoControlCodes,
  CONTROL_CODES,
  FRESH,
  GAMES,
  sandboxTest,
  saveGame,
} from "./samples.ts";

async function ranking(sandbox, ...flags) {
  const games = await sandbox.json(["scores", ...flags]);
  return games.map(({ rank, file }) => `${rank} ${/(\w+)\.blocky$/.exec(file)[1]}`);
}

sandboxTest("scores says so when there are none, and creates nothing", async (sandbox) => {
  assert.match((await sandbox.run(["scores"])).stdout, /^No ranked game yet/);
  assert.equal((await sandbox.run(["scores", "-m", "zen"])).stdout, "Games of zen do not rank.\n");
  assert.deepEqual(await sandbox.json(["scores"], { env: { HOME: "" } }), []);
  assert.deepEqual([...Deno.readDirSync(sandbox.env.HOME)], []);
});

sandboxTest("only verified games on a fresh seed rank, the best first", async (sandbox) => {
  saveGame(sandbox, "low", 1);
  saveGame(sandbox, "high", 3);
  saveGame(sandbox, "chosen", 5, {}, {});
  saveGame(sandbox, "practice", 5, {}, { ...FRESH, practice: "took over" });
  saveGame(sandbox, "bot", 5, {}, { ...FRESH, bot: "blocky" });
  saveGame(sandbox, "queue", 5, { queue: "III" });
  saveGame(sandbox, "well", 5, { well: ["#########."] });
  saveGame(sandbox, "unfinished", 5, { mode: "sprint" });
  const path = saveGame(sandbox, "false", 5);
  const text = sandbox.read(path);
  sandbox.write(path, text.replace("score=", "score=9"));
  sandbox.write(`${sandbox.replayFolder}/cut.blocky`, text.replace(/^\d+ end.*/m, ""));
  sandbox.write(`${sandbox.replayFolder}/junk.blocky`, "junk");
  assert.deepEqual(await ranking(sandbox), ["1 high", "2 low"]);
});

sandboxTest("modes and variants rank apart, but handling does not", async (sandbox) => {
  saveGame(sandbox, "usual", 1);
  saveGame(sandbox, "fast", 2, { options: { das: 3 } });
  saveGame(sandbox, "wide", 1, { width: 12 });
  saveGame(sandbox, "level", 1, { options: { level: 5 } });
  for (const [name, path] of Object.entries(GAMES)) {
    const fresh = sandbox.read(path).replace(/^meta.*\n/gm, "").replace(
      /^mode.*/m,
      "$&\nmeta seed random",
    );
    sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, fresh);
  }
  const { stdout } = await sandbox.run(["scores"]);
  assert.deepEqual(stdout.match(/^[a-z].*/gm), [
    "master",
    "marathon",
    "marathon (12x20)",
    "marathon (12x22, pentomino)",
    "marathon (level 5)",
    "dig@1 (lines 8)",
    "cluster",
  ]);
  assert.match(stdout, /\n +1 +47 +0:29\.08 +- +guideline\.blocky\n/);
  assert.deepEqual(
    await ranking(sandbox, "--mode", "marathon"),
    ["1 fast", "2 usual", "1 wide", "1 pentomino", "1 level"],
  );
});

sandboxTest("each revision of death has its table, and a roll has its line", async (sandbox) => {
  const saveAs = (name, text) =>
    sandbox.write(
      `${sandbox.replayFolder}/${name}.blocky`,
      text.replace(/^mode.*/m, "$&\nmeta seed random"),
    );
  saveAs("old", fixtureText("replays/death/death-seeded-001.blocky"));
  saveAs("new", fixtureText("replays/death/death2-seeded-001.blocky"));
  const { stdout } = await sandbox.run(["scores", "--mode", "death"]);
  assert.deepEqual(stdout.match(/^[a-z].*/gm), ["death", "death@1"]);
  assert.deepEqual(await ranking(sandbox, "--mode", "death"), ["1 new", "1 old"]);

  await sandbox.run(["bot", "--mode", "tap", "--seed", "1", "-o", "bot"]);
  saveAs("roll", sandbox.read("bot").replace(/^meta.*\n/gm, ""));
  const [{ line, frames, rankedFrames }] = await sandbox.json(["scores", "--mode", "tap"]);
  assert.deepEqual([line, frames - rankedFrames], ["orange", 6 + 120 + 3701]);
  assert.match((await sandbox.run(["scores"])).stdout, /grade +roll +score.*\n +1 +\S+ +orange /);
});

sandboxTest("a damaged, edited, older or deleted index is rebuilt", async (sandbox) => {
  saveGame(sandbox, "a", 2);
  const truth = await sandbox.json(["scores"]);
  const index = sandbox.replayFolder.replace(/replays$/, "scores.index");
  const good = sandbox.read(index);
  const edited = good.replace('"score":{', '"score":null,"x":{');
  const body = edited.slice(edited.indexOf("["), -1);
  const sum = hex(checksum(new TextEncoder().encode(body)));
  const olderButWhole = good.replace(/^blocky \S+ (\d+) .*/, `blocky 0.1.0 $1 ${sum} ${body}`);
  for (const damage of [good.slice(0, 60), edited, olderButWhole, null]) {
    if (damage === null) Deno.removeSync(index);
    else sandbox.write(index, damage);
    assert.deepEqual(await sandbox.json(["scores"]), truth);
    assert.equal(sandbox.read(index), good);
  }
  Deno.removeSync(index);
  Deno.mkdirSync(index);
  assert.deepEqual(await sandbox.json(["scores"]), truth);
});

sandboxTest("a changed or deleted replay drops out, and a new one comes in", async (sandbox) => {
  const [, changed, deleted] = [1, 2, 3].map((drops) => saveGame(sandbox, `${drops}`, drops));
  assert.deepEqual(await ranking(sandbox), ["1 3", "2 2", "3 1"]);
  // Its size stays the same.
  sandbox.write(changed, sandbox.read(changed).replace("lines=0", "lines=9"));
  Deno.removeSync(deleted);
  saveGame(sandbox, "4", 4);
  assert.deepEqual(await ranking(sandbox), ["1 4", "2 1"]);
});

sandboxTest("scores follows XDG_DATA_HOME, and prints no control code", async (sandbox) => {
  sandbox.replayFolder = sandbox.at("data/blocky/replays");
  const path = saveGame(sandbox, `a${CONTROL_CODES}`, 1, {}, { ...FRESH, date: "DATE" });
  sandbox.write(path, sandbox.read(path).replace("DATE", CONTROL_CODES));
  for (const flags of [[], ["--json"]]) {
    const { stdout } = await sandbox.run(["scores", ...flags], {
      env: { XDG_DATA_HOME: sandbox.at("data") },
    });
    assert.match(stdout, /a\\u001b.*\.blocky/);
    assertNoControlCodes(stdout);
  }
});

sandboxTest(
  "scores and stats show local dates, and scores names a damaged replay",
  async (sandbox) => {
    const header = ["mode marathon", "meta seed random", "meta date 2026-03-02T03:00Z"];
    const lost = typed(...header, `0 ${"drop ".repeat(20)}`, "0 end topout");
    sandbox.write(`${sandbox.replayFolder}/a.blocky`, lost);
    sandbox.write(`${sandbox.replayFolder}/bad.blocky`, typed(...header, "0 dorp", "0 end quit"));
    const env = { TZ: "America/Los_Angeles" };
    for (const args of [["scores"], ["scores"], ["stats", sandbox.replayFolder]]) {
      const { stdout, stderr } = await sandbox.run(args, { env });
      assert.match(stdout, /2026-03-01/);
      assert.match(stderr, /bad\.blocky:5: .*unknown input "dorp"/);
    }
    assert.equal((await sandbox.json(["scores"], { env }))[0].date, "2026-03-02T03:00Z");
  },
);
