// Measures the verifier against the plain stepper, and how it scales. docs/performance.md gives the
// method and the figures.

import assert from "node:assert/strict";
import { timeInRounds } from "../../cli/bench/rounds.ts";
import { countsOf, loadGames, stagesOf } from "../../cli/bench/workload.ts";
import { findSources } from "../../cli/store/sources.ts";
import { Button } from "../../engine/mod.ts";
import { median } from "../../game/scores/numbers.ts";
import { record, verify } from "../../replay/mod.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { interleaved, report, timed } from "./measure.ts";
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
  const { sources } = await findSources([folder]);
  const size = sources.length / 20;
  const games = GAMES.map((file) => loadTimeline(Deno.readFileSync(file)));
  const byNumber = sources.toSorted((a, b) =>
    a.file.localeCompare(b.file, "en", { numeric: true })
  );
  const rounds = [];
  for (let round = 0; round < 20; round++) {
    const copies = loadGames(byNumber.slice(round * size, (round + 1) * size));
    const stages = stagesOf(copies);
    const stepper = () => {
      for (let n = 0; n < size; n++) {
        const game = games[n % games.length];
        assert.equal(stepThrough(game), game.verdict.score);
      }
    };
    rounds.push({
      frames: countsOf(copies).frames,
      parse: await timed(stages.parse),
      simulate: await timed(stages.simulate),
      stepper: await timed(stepper),
      whole: await timed(stages.whole),
    });
  }
  for (const stage of ["stepper", "parse", "simulate", "whole"]) {
    const time = median(rounds.map((round) => round[stage]));
    const speed = `${(rounds[0].frames / time / 1000).toFixed(1)} M frames/s`;
    report(`One thread: ${stage}`, `${speed}, ${(time / size).toFixed(3)} ms a game`);
  }
  const ratio = median(rounds.map(({ stepper, whole }) => stepper / whole));
  report("The whole job against the stepper", `${ratio.toFixed(1)} times`);
}

/** The whole job on twelve bot games of each other family, taking turns with `master`'s. */
async function byMode(box) {
  const folders = { master: `${ROOT}/fixtures/long` };
  for (const mode of ["marathon", "tap", "classic"]) {
    Deno.mkdirSync(folders[mode] = box.at(mode));
    for (let seed = 1; seed <= GAMES.length; seed++) {
      await box.run(["bot", "-m", mode, "-s", `${seed}`, "-o", `${mode}/${seed}.blocky`]);
    }
  }
  const [{ modes }] = await box.json(["bench", ...Object.values(folders)]);
  for (const { mode, piecesPerSecond } of modes) {
    report(`The whole job: ${mode}`, `${(piecesPerSecond / 1e6).toFixed(2)} M pieces/s`);
  }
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
await byMode(box);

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
report("--jobs 2 against --jobs 1", speedUp(two));
report("Two processes against --jobs 1", speedUp(apart));

const twenty = copies(box, "20", GAMES, 20 * GAMES.length);
const [few, tenfold] = await interleaved(
  5,
  simulation(box, twenty, "--jobs", "1"),
  simulation(box, twoHundred, "--jobs", "1"),
);
report("Ten times the files", `${(tenfold / few).toFixed(1)} times the time`);

const short = endlessGame(2400);
const long = endlessGame(24_000);
assert.equal(verify(long).status, "verified");
const lengths = timeInRounds([() => verify(short), () => verify(long)], 15).seconds.map(median);
report(
  "A game ten times as long",
  `${(lengths[1] / lengths[0]).toFixed(1)} times the time`,
);

if (Deno.build.os === "linux") {
  const huge = copies(box, "100000", GAMES, 100_000);
  const peaks = [await peakMemory(box, huge, 1), await peakMemory(box, huge, 2)];
  report(
    "Memory for 100,000 files",
    `${peaks[0]} MB, or ${peaks[1]} MB with --jobs 2`,
  );
}
