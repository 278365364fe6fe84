// `bench`, alone and against another checkout.

import assert from "node:assert/strict";
import { intervalOf, isSlowerBy, outcomeOf } from "../../cli/bench/against.ts";
import { noiseIn, spreadOf } from "../../cli/bench/rounds.ts";
import { ROOT } from "../support/sandbox.ts";
import { assertRefused, BY_STATUS, each, sandboxTest } from "../cli/samples.ts";

sandboxTest(
  "bench --json gives the rates and the spread of each stage and mode",
  async (sandbox) => {
    const dig = `${ROOT}/fixtures/replays/dig/dig-last-row-01.blocky`;
    const [report] = await sandbox.json(["bench", `${ROOT}/fixtures/long`, dig]);
    const [master, other] = report.modes;
    assert.deepEqual([master.mode, master.games, master.frames], ["master@1", 12, 448631]);
    assert.deepEqual([other.mode, other.games, report.games], ["dig@1", 1, 13]);
    assert.equal(typeof report.noisy, "boolean");
    const stages = [report.parse, report.simulate, report.whole].map((own) => ({
      ...report,
      ...own,
    }));
    for (const row of [...stages, ...report.modes]) {
      assert.ok(row.spread >= 0);
      for (const unit of ["games", "frames", "pieces", "inputs"]) {
        assert.equal(row[`${unit}PerSecond`], Math.round(row[unit] / row.seconds));
      }
    }
  },
);

Deno.test("a spread leaves out the fastest and slowest rounds, and noise is named", () => {
  assert.equal(spreadOf([50, 10, 12, 1, 9]), 0.2);
  assert.equal(noiseIn(0.05, 0.98), null);
  assert.match(noiseIn(0.2, 0.98), /up to 20% apart/);
  assert.match(noiseIn(0.01, 0.5), /other work took 50%/);
});

sandboxTest("bench times nothing if a replay does not verify, and names each", async (sandbox) => {
  for (const status of ["verified", "mismatch", "incomplete"]) {
    sandbox.write(`in/${status}.blocky`, BY_STATUS[status]);
  }
  const { code, stdout, stderr } = await sandbox.run(["bench", "in", "--json"]);
  assert.deepEqual([code, stdout], [1, ""]);
  assert.deepEqual(stderr.match(/in\/\w+/g), ["in/incomplete", "in/mismatch"]);
});

sandboxTest("bench refuses what it cannot time", async (sandbox) => {
  sandbox.write("a.blocky", BY_STATUS.invalid);
  await each([["a.blocky", /a\.blocky:3: unknown input/], ["-", /name a file/], [
    "home",
    /no \.blocky or \.match file/,
  ]], async ([path, message]) => assertRefused(await sandbox.run(["bench", path]), message));
});

/** A checkout whose library has this `verify`, in which `real` is ours. */
function checkout(sandbox, name, verify) {
  const ours = JSON.stringify(`file://${ROOT}/replay/mod.ts`);
  const text = `import { verify as real } from ${ours}; export const verify = ${verify};`;
  sandbox.write(`${name}/replay/mod.ts`, text);
  sandbox.write("a.blocky", BY_STATUS.verified);
  return ["bench", "a.blocky", "--against", name];
}

sandboxTest("bench --against tells which verifier does less work", async (sandbox) => {
  const idle = checkout(sandbox, "idle #1", '() => ({ status: "verified" })');
  const busy = checkout(sandbox, "busy", "(r) => [r, r, r, r].map(real)[0]");
  const [slower, [{ against }]] = await Promise.all([
    sandbox.run([...idle, "--max-slowdown", "5%"]),
    sandbox.json([...busy, "--max-slowdown", "0"]),
  ]);
  assert.match(slower.stdout, /^slower: 0\.\d+ times as fast \(99% interval 0\.\d+ to 0\.\d+\)$/m);
  assert.match(slower.stderr, /more than 5% longer/);
  assert.equal(slower.code, 1);
  assert.deepEqual(Object.keys(against), ["ratio", "low", "high"]);
  assert.ok(1 < against.low && against.low < against.ratio && against.ratio < against.high);
});

sandboxTest("bench --against names what is wrong with the other folder", async (sandbox) => {
  const refuses = '() => ({ status: "unsupported", error: { message: "unknown \\x1b mode" } })';
  await each([
    [["bench", "--against", "nowhere"], /nowhere: no such folder/],
    [["bench", "--against", "home"], /home: not a checkout of blocky/],
    [["bench", "--max-slowdown", "5"], /needs --against/],
    [checkout(sandbox, "old", refuses), /old: .* verify a\.blocky: unsupported: unknown \\u001b/],
    [checkout(sandbox, "throws", "() => null.x"), /throws: .* verify a\.blocky: TypeError/],
    [checkout(sandbox, "broken", "= ="), /broken: its code cannot run: /],
  ], async ([args, message]) => assertRefused(await sandbox.run(args), message));
});

Deno.test("a slowdown counts only if the whole interval is past the limit", () => {
  const around = (ratio, step) =>
    intervalOf(Array.from({ length: 16 }, (_, n) => n % 2 ? ratio * step : ratio / step));
  const { ratio, low, high } = around(0.9, 1.02);
  assert.deepEqual([ratio, low, high].map((n) => n.toFixed(3)), ["0.900", "0.887", "0.914"]);
  assert.deepEqual([9, 10].map((limit) => isSlowerBy({ high }, limit)), [true, false]);
  assert.deepEqual(
    [around(0.9, 1.02), around(0.9, 1.2), around(1.1, 1.02)].map(outcomeOf),
    ["slower", "no clear difference", "faster"],
  );
});
