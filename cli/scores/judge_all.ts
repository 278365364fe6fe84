// Judges many replays, on as many threads as `simulate` would use.

import { ProgressBar } from "../report/output.ts";
import { runPool } from "../simulate/pool.ts";
import { batchesOf, defaultJobs } from "../simulate/schedule.ts";
import { failedJudgement, judge, type Judgement, type JudgeOptions } from "../store/judge.ts";
import { type Source, SourceReader } from "../store/sources.ts";

/** A judgement for each source, in the same order. */
export async function judgeAll(
  sources: readonly Source[],
  options: JudgeOptions,
  jobs: number = defaultJobs(sources, navigator.hardwareConcurrency),
): Promise<Judgement[]> {
  using progress = new ProgressBar("verifying", sources.length);
  const judgements: Judgement[] = [];
  const deliver = (batch: Judgement[]): void => progress.update(judgements.push(...batch));
  const workers = Math.min(jobs, sources.length);
  if (workers <= 1) {
    const reader = new SourceReader();
    for (const source of sources) deliver([judge(source, reader, options)]);
  } else {
    await runPool({
      script: new URL("./worker.ts", import.meta.url),
      workers,
      options,
      batches: batchesOf(sources, workers),
      resultOfCrash: (_, error) => failedJudgement(error),
      deliver,
    });
  }
  return judgements;
}
