import assert from "node:assert/strict";
import { sandboxTest } from "../cli/samples.ts";
import { checkout } from "../support/checkout.ts";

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
