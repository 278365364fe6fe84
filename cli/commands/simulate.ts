import { counted } from "../../replay/words.ts";
import { writeOutput } from "../files/write_file.ts";
import { EXIT_BAD_INPUT, EXIT_CODES, EXIT_OK, print, printLines, warn } from "../output.ts";
import { Job, type JobOptions } from "../simulate/job.ts";
import { checkReportPath, emptyFolderCase, junitReport } from "../simulate/junit.ts";
import { resolveNames } from "../store/open.ts";
import { findSources, noReplayIn, passedOverNote, type Shard, shardOf } from "../store/sources.ts";
import { runFiles } from "../threads/pool.ts";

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
  if (junit !== undefined) await checkReportPath(junit, args, flags.force);
  const { sources: all, empty, passedOver } = await findSources(args);
  const sources = shard ? shardOf(all, shard) : all;
  warn(empty.map(noReplayIn));

  const counts = { verified: 0, mismatch: 0, incomplete: 0, invalid: 0, unsupported: 0 };
  let updated = 0;
  const cases: string[] = [];
  let exitCode = empty.length > 0 ? EXIT_BAD_INPUT : EXIT_OK;
  await runFiles(sources, new Job(flags), flags.jobs, (outcomes, progress) => {
    for (const outcome of outcomes) {
      counts[outcome.status]++;
      if (outcome.updated) updated++;
      if (junit !== undefined) cases.push(outcome.testCase);
      exitCode = Math.max(exitCode, EXIT_CODES[outcome.status]);
    }
    const text = outcomes.map((outcome) => outcome.text).join("");
    if (text !== "") progress.interrupt(() => print(text));
  });

  const time = ((performance.now() - start) / 1000).toFixed(2);
  if (!json && all.length > 0) {
    const parts = Object.entries({ ...counts, updated })
      .filter(([name, count]) => count > 0 || name === "verified")
      .map(([name, count]) => `${count} ${name}`);
    const summary = `${counted(sources.length, "replay")} in ${time} s: ${parts.join(", ")}`;
    printLines([summary + passedOverNote(passedOver)]);
  }
  if (junit !== undefined) {
    // A report that is green must mean a run that passed.
    cases.push(...empty.map(emptyFolderCase));
    const failures = counts.mismatch + counts.incomplete;
    const errors = counts.invalid + counts.unsupported + empty.length;
    writeOutput(junit, junitReport(cases, { failures, errors, time }), true);
  }
  return exitCode;
}
