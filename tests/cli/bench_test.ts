// `bench`, alone and against another checkout.

import assert from "node:assert/strict";
import { intervalOf, isSlowerBy, outcomeOf } from "../../cli/bench/against.ts";
import { noiseIn, spreadOf } from "../../cli/bench/rounds.ts";
import { checkout } from "../support/checkout.ts";
import { ROOT } from "../support/sandbox.ts";
import { assertRefused, BY_STATUS, each, sandboxTest } from "./samples.ts";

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
