import assert from "node:assert/strict";
import { LAYOUTS, ttrText } from "../support/ttr.ts";
import { assertRefused, each, sandboxTest } from "./samples.ts";

for (const layout of LAYOUTS) {
  sandboxTest(
    `import writes a replay that verifies and does not rank (${layout} layout)`,
    async (box) => {
      box.write("best.ttr", ttrText({ layout }));
      assert.match((await box.run(["import", "best.ttr"])).stdout, /Replay: best\.blocky\n$/);
      const [{ status, lines, pieces, player }] = await box.json(["simulate", "best.blocky"]);
      assert.deepEqual([status, lines, pieces, player], ["verified", 1, 5, "ada"]);
      assert.match(box.read("best.blocky"), /^meta source TETR\.IO$/m);
      assert.match((await box.run(["scores", "best.blocky"])).stdout, /0 games ranked/);
    },
  );
}

sandboxTest("import overwrites only with --force, and reads standard input", async (box) => {
  box.write("best.ttr", ttrText());
  box.write("best.blocky", "mine");
  assertRefused(await box.run(["import", "best.ttr"]), /--force/);
  assertRefused(await box.run(["import", "best.ttr", "-fo", "./best.ttr"]), /its own source/);
  assert.equal(box.read("best.blocky"), "mine");
  assertRefused(await box.run(["import", "-"], { stdin: ttrText() }), /with -o/);
  await box.run(["import", "-", "-fo", "best.blocky"], { stdin: ttrText() });
  assert.match(box.read("best.blocky"), /^blocky 1\n/);
});

sandboxTest("a refused import names its file and cause, and writes nothing", async (box) => {
  box.write("cut.ttr", ttrText().slice(0, 300));
  assertRefused(await box.run(["import", "cut.ttr"]), /cut\.ttr.*JSON/);
  assert.equal(box.exists("cut.blocky"), false);
});

sandboxTest("stats, share and export take a .ttr, and simulate points to import", async (box) => {
  box.write("best.ttr", ttrText());
  const [stats, code, exported, simulated] = await each(
    [["stats"], ["share"], ["export", "-o", "copy.blocky"], ["simulate"]],
    (args) => box.run([...args, "best.ttr"]),
  );
  assert.match(stats.stdout, /imported from +TETR\.IO/);
  assert.doesNotMatch(stats.stdout, /keys a piece|finesse/);
  assert.equal(exported.code, 0);
  const copies = await box.json(["simulate", code.stdout.trim(), "copy.blocky"]);
  assert.deepEqual(
    copies.map(({ status, pieces }) => [status, pieces]),
    Array(2).fill(["verified", 5]),
  );
  assert.equal(simulated.code, 2);
  assert.match(simulated.stdout, /"blocky import"/);
});
