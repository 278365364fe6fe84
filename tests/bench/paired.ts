// The whole job of `simulate` here against another commit, in one process, taking turns game by game.

import assert from "node:assert/strict";
import { median } from "../../game/scores/numbers.ts";
import { Job } from "../../cli/simulate/job.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { report } from "./measure.ts";

const ROUNDS = 250, WARM_UP_ROUNDS = 100;

async function jobAt(box, commit) {
  const script = 'git archive "$1" | tar -x -C "$2"';
  const { code, stderr } = await box.exec("sh", ["-c", script, "sh", commit, box.path], {
    cwd: ROOT,
  });
  assert.equal(code, 0, stderr);
  return new (await import(`file://${box.path}/cli/simulate/job.ts`)).Job({});
}

export async function compareWith(commit, files) {
  using box = new Sandbox();
  const jobs = [await jobAt(box, commit), new Job({})];
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const times = [0, 0];
    for (const file of files) {
      // Whichever goes second finds the file in the processor's cache.
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        const start = performance.now();
        assert.equal((await jobs[side].run({ file })).status, "verified");
        times[side] += performance.now() - start;
      }
    }
    ratios.push(times[0] / times[1]);
  }
  const ratio = median(ratios.slice(WARM_UP_ROUNDS));
  report(`The whole job against ${commit}`, `${ratio.toFixed(3)} times as fast`);
}
