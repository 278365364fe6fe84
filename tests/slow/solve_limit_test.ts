import assert from "node:assert/strict";
import { assertRefused, sandboxTest } from "../cli/samples.ts";

sandboxTest(
  "a search past its limit says so, and does not say that there is no solution",
  async (box) => {
    const queue = `${"SZ".repeat(10)}OO`;
    const run = await box.run([
      "solve",
      "perfect-clear",
      "--clear",
      "8",
      "--queue",
      queue,
      "-o",
      "a",
    ]);
    assertRefused(run, /limit of 4 seconds, so the answer is not known/);
    assert.ok(!box.exists("a"));
  },
);
