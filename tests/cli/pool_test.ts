import assert from "node:assert/strict";
import { defaultJobs } from "../../cli/threads/pool.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { fixture } from "./samples.ts";

/** In a process of its own, since Deno prints the error of each worker that dies. */
async function resultsOf(source, batches) {
  const program = `
    import { runPool } from "file://${ROOT}/cli/threads/pool.ts";
    const results = [];
    const script = new URL("data:text/javascript," + encodeURIComponent(Deno.args[0]));
    const failure = (task, error) => task + ": " + /its worker died/.exec(error.message);
    const batches = ${JSON.stringify(batches)};
    await runPool(script, 2, { failure }, batches, (batch) => results.push(...batch));
    console.log(JSON.stringify(results));`;
  using box = new Sandbox();
  const { stdout, stderr } = await box.exec(Deno.execPath(), [
    "run",
    "-qA",
    `--config=${ROOT}/deno.json`,
    box.write("pool.js", program),
    source,
  ]);
  assert.notEqual(stdout, "", stderr);
  return JSON.parse(stdout);
}

Deno.test("a worker that dies loses only the task that killed it", async () => {
  const source = `onmessage = ({ data: [, tasks] }) => {
    if (tasks.includes(2) || tasks.includes(6)) throw "on purpose, for a test";
    postMessage(tasks.map((task) => task * 10));
  };`;
  assert.deepEqual(
    await resultsOf(source, [[1, 2, 3], [4], [5, 6], [7]]),
    [10, "2: its worker died", 30, 40, 50, "6: its worker died", 70],
  );
});

Deno.test("a worker that cannot start does not hang the pool", async () => {
  assert.deepEqual(
    await resultsOf('throw "on purpose, for a test";', [[1], [2]]),
    ["1: its worker died", "2: its worker died"],
  );
});

Deno.test("the default number of jobs grows with the work, up to the cores", () => {
  const games = (count) => Array(count).fill({ file: fixture("long/master-long-001") });
  assert.deepEqual([0, 1, 12, 100_000].map((count) => defaultJobs(games(count), 8)), [1, 1, 1, 8]);
});
