import { counted } from "../../replay/words.ts";
import { writeOutput } from "../files/write_file.ts";
import { EXIT_BAD_INPUT, EXIT_CODES, EXIT_OK } from "../report/errors.ts";
import { print, printLines, ProgressBar, stdoutHasColour, warn } from "../report/output.ts";
import { Job, type JobOptions, type Outcome } from "../simulate/job.ts";
import { checkReportPath, emptyFolderCase, junitReport } from "../simulate/junit.ts";
import { runPool } from "../simulate/pool.ts";
import { batchesOf, defaultJobs, type Shard, shardOf } from "../simulate/schedule.ts";
import { resolveNames } from "../store/names.ts";
import { findSources, noReplayIn, passedOverNote, type Source } from "../store/sources.ts";

interface SimulateFlags extends JobOptions {
  readonly mode?: string;
  readonly force?: boolean;
  readonly jobs?: number;
  readonly shard?: Shard;
}

export async function simulate(names: readonly string[], flags: SimulateFlags): Promise<number> {
  const start = performance.now();
  const { json, junit, shard } = flags;
  const args = await resolveNames(names, flags.mode);
  if (junit !== undefined) {
    await checkReportPath(junit, args, flags.force ?? false);
  }
  const { sources: all, empty, passedOver } = await findSources(args);
  const sources = shard ? shardOf(all, shard) : all;
  empty.map(noReplayIn).forEach(warn);

  const counts = {
    verified: 0,
    mismatch: 0,
    incomplete: 0,
    invalid: 0,
    unsupported: 0,
    updated: 0,
  };
  const cases: string[] = [];
  using progress = new ProgressBar("verifying", sources.length);
  let done = 0;
  let exitCode = empty.length > 0 ? EXIT_BAD_INPUT : EXIT_OK;
  await runJobs(
    sources,
    { ...flags, colour: stdoutHasColour() },
    (share) => progress.update(done + share),
    (outcomes) => {
      for (const outcome of outcomes) {
        counts[outcome.status]++;
        if (outcome.updated) counts.updated++;
        if (junit !== undefined) cases.push(outcome.junit);
        exitCode = Math.max(exitCode, EXIT_CODES[outcome.status]);
      }
      const text = outcomes.map((outcome) => outcome.text).join("");
      if (text !== "") progress.interrupt(() => print(text));
      progress.update(done += outcomes.length);
    },
  );
  progress.finish();

  const time = ((performance.now() - start) / 1000).toFixed(2);
  if (!json && all.length > 0) {
    const parts = Object.entries(counts).filter(([name, count]) => count > 0 || name === "verified")
      .map(([name, count]) => `${count} ${name}`);
    const summary = `${counted(done, "replay")} in ${time} s: ${parts.join(", ")}`;
    printLines([summary + passedOverNote(passedOver)]);
  }
  if (junit !== undefined) {
    // A report that is green must mean a run that passed.
    cases.push(...empty.map(emptyFolderCase));
    const failures = counts.mismatch + counts.incomplete;
    const errors = counts.invalid + counts.unsupported + empty.length;
    writeOutput(junit, junitReport(cases, { tests: cases.length, failures, errors, time }), true);
  }
  return exitCode;
}

async function runJobs(
  sources: readonly Source[],
  options: SimulateFlags,
  onProgress: (replaysSinceDelivery: number) => void,
  deliver: (outcomes: Outcome[]) => void,
): Promise<void> {
  const wanted = options.jobs ?? defaultJobs(sources, navigator.hardwareConcurrency);
  const workers = Math.min(wanted, sources.length);
  const batches = batchesOf(sources, workers);
  const job = new Job(options);
  if (workers <= 1) {
    for (const batch of batches) deliver(await job.runAll(batch, onProgress));
    return;
  }
  // A worker says nothing until its batch is done.
  const timer = setInterval(() => onProgress(0), 200);
  await runPool({
    script: new URL("../simulate/worker.ts", import.meta.url),
    workers,
    options,
    batches,
    resultOfCrash: (source, error) => job.failure(source, error),
    deliver,
  }).finally(() => clearInterval(timer));
}
