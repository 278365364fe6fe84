// `deno task mutate`, on a suite of its own.

import assert from "node:assert/strict";
import { sandboxTest } from "../cli/samples.ts";
import { typed } from "../support/fixtures.ts";
import { ROOT } from "../support/sandbox.ts";

sandboxTest(
  "mutate pins each change that a suite misses, and the suite then catches it",
  async (sandbox) => {
    sandbox.write("suite/a.blocky", typed("mode cluster", "0 end quit"));
    const mutate = (...args) =>
      sandbox.exec(Deno.execPath(), [
        ...["task", "-q", "--config", `${ROOT}/deno.json`, "mutate"],
        ...["--suite", "suite", "--also", "suite", "--games", "20", ...args],
      ]);
    const part = ["--sample", "8", `${ROOT}/engine/cluster/cluster_game.ts`];
    const before = await mutate("--check", ...part);
    assert.match(before.stdout, /missed engine\/cluster\/cluster_game\.ts:\d+ .* -> /);
    assert.deepEqual([before.code, sandbox.exists("suite/cluster")], [1, false]);

    const [, pin] = /wrote (.*)/.exec((await mutate(...part)).stdout);
    assert.match(
      sandbox.read(pin),
      /^# Pins \w+ in engine\/cluster\/cluster_game\.ts\. It fails if\n/,
    );
    assert.equal((await sandbox.run(["simulate", "suite"])).code, 0);
    const after = await mutate("--check", ...part);
    assert.deepEqual([after.code, / 0 missed/.test(after.stdout)], [0, true]);

    const refused = await mutate("suite");
    assert.deepEqual([refused.code, /holds no rules/.test(refused.stderr)], [2, true]);
  },
);
