// Measures the verifier against the plain stepper, and how it scales. docs/performance.md gives the
// method and the figures.

import assert from "node:assert/strict";
import { median, prepareWorkload, timeStages } from "../../cli/benchmark.ts";
import { findSources } from "../../cli/files/sources.ts";
import { Button } from "../../engine/mod.ts";
import { record, verify } from "../../replay/mod.ts";
import { loadTimeline } from "../../replay/timeline.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { interleaved, report, startUpRatio, timed } from "./measure.ts";
import { stepThrough } from "./stepper.ts";

const GAMES = (await findSources([`${ROOT}/fixtures/long`])).sources.map(({ file }) => file);
const DENO_RUN = ["run", "-qA", `--config=${ROOT}/deno.json`];

/** A folder of hard links, which spare the disk and are read like any other file. */
function copies(box, name, files, count) {
  const folder = box.at(name);
  const originals = files.map((file, n) =>
    box.write(`originals/${name}-${n}`, Deno.readFileSync(file))
  );
  Deno.mkdirSync(folder);
  for (let copy = 0; copy < count; copy++) {
    Deno.linkSync(originals[copy % files.length], `${folder}/${copy}.blocky`);
  }
  return folder;
}

const simulation = (box, ...args) => () =>
  timed(async () => {
    const { code } = await box.exec(Deno.execPath(), [
      ...DENO_RUN,
      `${ROOT}/main.ts`,
      "simulate",
      ...args,
    ]);
    assert.equal(code, 0);
  });

/** Twenty rounds, each on its own ten copies of the games. The ratio is taken within each round. */
async function againstStepper(folder) {
  const { sources } = await findSources([folder]), size = sources.length / 20;
  const games = GAMES.map((file) => loadTimeline(Deno.readFileSync(file)));
  const byNumber = sources.toSorted((a, b) =>
    a.file.localeCompare(b.file, "en", { numeric: true })
  );
  const rounds = Array.from({ length: 20 }, (_, round) => {
    const { counts, stages } = prepareWorkload(byNumber.slice(round * size, (round + 1) * size));
    const stepper = () => {
      for (let n = 0; n < size; n++) {
        const game = games[n % games.length];
        assert.equal(stepThrough(game), game.verdict.score);
      }
    };
    const times = Object.entries({
      parse: stages.parse,
      simulate: stages.simulate,
      stepper,
      whole: stages.whole,
    }).map(([name, stage]) => {
      const start = performance.now();
      stage();
      return [name, performance.now() - start];
    });
    return { frames: counts.frames, ...Object.fromEntries(times) };
  });
  for (const stage of ["stepper", "parse", "simulate", "whole"]) {
    const time = median(rounds.map((round) => round[stage]));
    const speed = `${(rounds[0].frames / time / 1000).toFixed(1)} M frames/s`;
    report(`One thread: ${stage}`, `${speed}, ${(time / size).toFixed(3)} ms a game`, "-");
  }
  const ratio = median(rounds.map(({ stepper, whole }) => stepper / whole));
  report("The whole job against the stepper", `${ratio.toFixed(1)} times`, "7, then 10");
}

/** A game that lasts as long as is wanted: every piece is a bar that clears its own row. */
function endlessGame(pieces) {
  const bar = { letter: "I", colour: "red", rows: ["####"] };
  const recording = record({ mode: "cluster", width: 4, pieces: [bar] });
  while (recording.game.pieces < pieces) {
    for (const button of [Button.left, Button.drop, Button.down]) {
      recording.press(button);
      recording.advanceTo(recording.game.frame + 5);
      recording.release(button);
    }
  }
  return new TextEncoder().encode(recording.finish());
}

async function peakMemory(box, folder, jobs) {
  const probe =
    'if (!self.postMessage) addEventListener("unload", () => console.error(Deno.readTextFileSync("/proc/self/status")));';
  const args = [
    ...DENO_RUN,
    `--preload=${box.write("probe.js", probe)}`,
    `${ROOT}/main.ts`,
    "simulate",
    folder,
    "--json",
    "--jobs",
    `${jobs}`,
  ];
  const { code, stderr } = await box.exec("sh", [
    "-c",
    '"$@" > /dev/null',
    "sh",
    Deno.execPath(),
    ...args,
  ]);
  assert.equal(code, 0);
  return Math.round(/VmHWM:\s+(\d+)/.exec(stderr)[1] / 1024);
}

using box = new Sandbox();
const twoHundred = copies(box, "200", GAMES, 200 * GAMES.length);
await againstStepper(twoHundred);

const many = copies(box, "1500", GAMES, 1500 * GAMES.length);
const halves = ["1/2", "2/2"].map((shard) =>
  simulation(box, many, "--jobs", "1", "--shard", shard)
);
const [one, two, apart] = await interleaved(
  5,
  simulation(box, many, "--jobs", "1"),
  simulation(box, many, "--jobs", "2"),
  () => timed(() => Promise.all(halves.map((half) => half()))),
);
const speedUp = (time) =>
  `${(one / time).toFixed(2)} times (${(one / 1000).toFixed(1)} s and ${
    (time / 1000).toFixed(1)
  } s)`;
report("--jobs 2 against --jobs 1", speedUp(two), "1.7");
report("Two processes against --jobs 1", speedUp(apart), "none: what the machine allows");

report(
  "One replay, the whole process",
  await startUpRatio(box, simulation(box, GAMES[0])),
  "at most 5 times",
);

const twenty = copies(box, "20", GAMES, 20 * GAMES.length);
const [few, tenfold] = await interleaved(
  5,
  simulation(box, twenty, "--jobs", "1"),
  simulation(box, twoHundred, "--jobs", "1"),
);
report("Ten times the files", `${(tenfold / few).toFixed(1)} times the time`, "at most 11");

const short = endlessGame(2400), long = endlessGame(24_000);
assert.equal(verify(long).status, "verified");
const lengths = timeStages({ short: () => verify(short), long: () => verify(long) }, 15);
report(
  "A game ten times as long",
  `${(lengths.long / lengths.short).toFixed(1)} times the time`,
  "at most 11",
);

if (Deno.build.os === "linux") {
  const huge = copies(box, "100000", GAMES, 100_000);
  const peaks = [await peakMemory(box, huge, 1), await peakMemory(box, huge, 2)];
  report(
    "Memory for 100,000 files",
    `${peaks[0]} MB, or ${peaks[1]} MB with --jobs 2`,
    "under 250 MB",
  );
}
