import { counted } from "../../replay/text.ts";
import { EXIT_BAD_INPUT, EXIT_CODES, EXIT_OK, located, UserError } from "../errors.ts";
import { findSources, noReplayIn, type Source } from "../files/sources.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { print, printLines, stdoutHasColour, warn } from "../output.ts";
import { Progress } from "../progress.ts";
import { Job, type JobOptions, type Outcome } from "../simulate/job.ts";
import { emptyFolderCase, junitReport } from "../simulate/junit.ts";
import { runPool } from "../simulate/pool.ts";
import { batchesOf, defaultJobs, type Shard, shardOf } from "../simulate/schedule.ts";

interface SimulateFlags extends JobOptions {
  readonly jobs?: number;
  readonly shard?: Shard;
}

export async function simulate(args: readonly string[], flags: SimulateFlags): Promise<number> {
  const start = performance.now(), { json, junit, shard } = flags;
  if (junit !== undefined) checkReportPath(junit);
  const { sources: all, empty } = await findSources(args);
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
  const cases: string[] = [], progress = new Progress("verifying", sources.length);
  let done = 0, exitCode = empty.length > 0 ? EXIT_BAD_INPUT : EXIT_OK;
  await runJobs(sources, { ...flags, colour: stdoutHasColour() }, (outcomes) => {
    for (const outcome of outcomes) {
      counts[outcome.status]++;
      if (outcome.updated) counts.updated++;
      if (junit !== undefined) cases.push(outcome.junit);
      exitCode = Math.max(exitCode, EXIT_CODES[outcome.status]);
    }
    const text = outcomes.map((outcome) => outcome.text).join("");
    if (text !== "") progress.interrupt(() => print(text));
    progress.update(done += outcomes.length);
  });
  progress.finish();

  const time = ((performance.now() - start) / 1000).toFixed(2);
  if (!json && all.length > 0) {
    const parts = Object.entries(counts).filter(([name, count]) => count > 0 || name === "verified")
      .map(([name, count]) => `${count} ${name}`);
    printLines([`${counted(done, "replay")} in ${time} s: ${parts.join(", ")}`]);
  }
  if (junit !== undefined) {
    // A report that is green must mean a run that passed.
    cases.push(...empty.map(emptyFolderCase));
    const failures = counts.mismatch + counts.incomplete;
    const errors = counts.invalid + counts.unsupported + empty.length;
    writeOutput(junit, junitReport(cases, { tests: cases.length, failures, errors, time }));
  }
  return exitCode;
}

/** A report is overwritten, so `--junit *.blocky` must not be taken at its word. */
function checkReportPath(path: string): void {
  if (/\.blocky$/i.test(path)) {
    throw new UserError(
      located(path, undefined, "--junit needs the name of a report, not of a replay"),
    );
  }
  checkWritable(path, true);
}

async function runJobs(
  sources: readonly Source[],
  options: SimulateFlags,
  deliver: (outcomes: Outcome[]) => void,
): Promise<void> {
  const wanted = options.jobs ?? defaultJobs(sources, navigator.hardwareConcurrency);
  const workers = Math.min(wanted, sources.length), batches = batchesOf(sources, workers);
  const job = new Job(options);
  if (workers <= 1) {
    return batches.forEach((batch) => deliver(batch.map((source) => job.run(source))));
  }
  await runPool({
    script: new URL("../simulate/worker.ts", import.meta.url),
    workers,
    options,
    batches,
    resultOfDeath: (source, error) => job.failure(source, error),
    deliver,
  });
}
