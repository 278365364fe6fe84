import assert from "node:assert/strict";
import { Button } from "../../engine/mod.ts";
import { record } from "../../replay/mod.ts";
import { assertNoControlCodes, CONTROL_CODES, GAMES, sandboxTest } from "./samples.ts";

const FRESH = { seed: "random" };

/** Saves a game of hard drops. More of them score more. */
function save(sandbox, name, drops, setup = {}, meta = FRESH) {
  const recording = record({ mode: "marathon", seed: 1, ...setup }, meta);
  for (let frame = 1; frame <= drops; frame++) {
    recording.press(Button.drop);
    recording.release(Button.drop);
    recording.advanceTo(frame);
  }
  return sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, recording.finish());
}

async function ranking(sandbox, ...flags) {
  const games = await sandbox.json(["scores", ...flags]);
  return games.map(({ rank, file }) => `${rank} ${/(\w+)\.blocky$/.exec(file)[1]}`);
}

sandboxTest("scores says so when there are none, and creates nothing", async (sandbox) => {
  assert.match((await sandbox.run(["scores"])).stdout, /^No ranked game yet/);
  assert.deepEqual(await sandbox.json(["scores"], { env: { HOME: "" } }), []);
  assert.deepEqual([...Deno.readDirSync(sandbox.env.HOME)], []);
});

sandboxTest("only verified games on a fresh seed rank, the best first", async (sandbox) => {
  save(sandbox, "low", 1);
  save(sandbox, "high", 3);
  save(sandbox, "chosen", 5, {}, {});
  save(sandbox, "practice", 5, {}, { ...FRESH, practice: "took over" });
  save(sandbox, "bot", 5, {}, { ...FRESH, bot: "blocky" });
  save(sandbox, "queue", 5, { queue: "III" });
  save(sandbox, "well", 5, { well: ["#########."] });
  save(sandbox, "unfinished", 5, { mode: "sprint" });
  const path = save(sandbox, "false", 5), text = sandbox.read(path);
  sandbox.write(path, text.replace("score=", "score=9"));
  sandbox.write(`${sandbox.replayFolder}/cut.blocky`, text.replace(/^\d+ end.*/m, ""));
  sandbox.write(`${sandbox.replayFolder}/junk.blocky`, "junk");
  assert.deepEqual(await ranking(sandbox), ["1 high", "2 low"]);
});

sandboxTest("modes and variants rank apart, but handling does not", async (sandbox) => {
  save(sandbox, "usual", 1);
  save(sandbox, "fast", 2, { options: { das: 3 } });
  save(sandbox, "wide", 1, { width: 12 });
  save(sandbox, "level", 1, { options: { level: 5 } });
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
    "dig (lines 8)",
    "cluster",
  ]);
  assert.match(stdout, /\n +1 +9286 +1 +47 +0:29\.08 +- +guideline\.blocky\n/);
  assert.deepEqual(
    await ranking(sandbox, "--mode", "marathon"),
    ["1 fast", "2 usual", "1 wide", "1 pentomino", "1 level"],
  );
});

sandboxTest("a damaged, edited or deleted index is rebuilt", async (sandbox) => {
  save(sandbox, "a", 2);
  const truth = await sandbox.json(["scores"]);
  const index = sandbox.replayFolder.replace(/replays$/, "scores.index");
  const good = sandbox.read(index);
  for (const damage of [good.slice(0, 60), good.replace('"score":{', '"score":null,"x":{'), null]) {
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
  const [, changed, deleted] = [1, 2, 3].map((drops) => save(sandbox, `${drops}`, drops));
  assert.deepEqual(await ranking(sandbox), ["1 3", "2 2", "3 1"]);
  // Its size stays the same.
  sandbox.write(changed, sandbox.read(changed).replace("lines=0", "lines=9"));
  Deno.removeSync(deleted);
  save(sandbox, "4", 4);
  assert.deepEqual(await ranking(sandbox), ["1 4", "2 1"]);
});

sandboxTest("scores follows XDG_DATA_HOME, and prints no control code", async (sandbox) => {
  sandbox.replayFolder = sandbox.at("data/blocky/replays");
  const path = save(sandbox, `a${CONTROL_CODES}`, 1, {}, { ...FRESH, date: "DATE" });
  sandbox.write(path, sandbox.read(path).replace("DATE", CONTROL_CODES));
  for (const flags of [[], ["--json"]]) {
    const { stdout } = await sandbox.run(["scores", ...flags], {
      env: { XDG_DATA_HOME: sandbox.at("data") },
    });
    assert.match(stdout, /a\\u001b.*\.blocky/);
    assertNoControlCodes(stdout);
  }
});
