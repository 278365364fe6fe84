import assert from "node:assert/strict";
import { assertRefused, BY_STATUS, each, GAMES, sandboxTest } from "./samples.ts";

const withoutFile = (result) => ({ ...result, file: null });

async function codeOf(sandbox, path) {
  const { code, stdout } = await sandbox.run(["share", path]);
  assert.match(stdout, /^blocky1:\S+\n$/);
  assert.equal(code, 0);
  return stdout.trim();
}

sandboxTest("a share code of each family gives its replay's result", async (sandbox) => {
  const paths = Object.values(GAMES);
  const codes = await each(paths, (path) => codeOf(sandbox, path));
  const results = (await sandbox.json(["simulate", ...paths, ...codes])).map(withoutFile);
  assert.deepEqual(results.slice(4), results.slice(0, 4));
  assert.ok(results.every(({ status }) => status === "verified"));
});

sandboxTest("every command takes a code, even wrapped and in backticks", async (sandbox) => {
  const code = await codeOf(sandbox, GAMES.guideline);
  const pasted = `\`${code.match(/.{1,60}/g).join("\n")}\``;
  sandbox.write("saved.txt", `\`\`\`\n${code}\n\`\`\`\n`);
  const [simulated, [stats], [bench], again, watch, race] = await Promise.all([
    sandbox.json(["simulate", pasted, "saved.txt", "-"], { stdin: pasted }),
    sandbox.json(["stats", pasted]),
    sandbox.json(["bench", pasted]),
    codeOf(sandbox, pasted),
    sandbox.run(["watch", pasted]),
    sandbox.run(["play", "--race", pasted]),
    sandbox.run(["export", pasted, "-o", "back.blocky"]),
  ]);
  assert.deepEqual([...simulated, stats].map(({ score }) => score), Array(4).fill(9286));
  assert.deepEqual([bench.frames, again], [1745, code]);
  // These ask for a terminal only once they have read the replay.
  for (const result of [watch, race]) assertRefused(result, /needs a terminal/);
  const timedLines = (path) => sandbox.read(path).match(/^\d.*/gm);
  assert.deepEqual(timedLines("back.blocky"), timedLines(GAMES.guideline));
});

sandboxTest("a damaged code says so", async (sandbox) => {
  const code = await codeOf(sandbox, GAMES.cluster);
  const cut = code.slice(0, -9);
  const changed = code.slice(0, 50) + (code[50] === "A" ? "B" : "A") + code.slice(51);
  for (const { status, error } of await sandbox.json(["simulate", cut, changed])) {
    assert.match(`${status} ${error.message}`, /^invalid the share code is damaged/);
  }
  assertRefused(await sandbox.run(["export", cut, "-o", "a.blocky"]), /damaged or cut short/);
});

sandboxTest("only a verified replay is shared", async (sandbox) => {
  await each([
    ["mismatch", /:14: score is 1403.*only a verified replay/, 1],
    ["incomplete", /simulate --update closes it/, 1],
    ["invalid", /:3: unknown input/, 2],
  ], async ([status, message, exitCode]) => {
    assertRefused(
      await sandbox.run(["share", "-"], { stdin: BY_STATUS[status] }),
      message,
      exitCode,
    );
  });
});
