// Does the same work on many files: on this thread, or shared out among workers if that is worth it.
// The results come back in the order of the files.

import type { OnProgress } from "../../replay/verify.ts";
import { statOrNull } from "../files/paths.ts";
import { ProgressBar } from "../output.ts";
import type { JobOptions } from "../simulate/job.ts";
import { shardOf, type Source } from "../store/sources.ts";
import { askWorker } from "./ask.ts";

/** The work for one file. It never throws: a failure is that file's result. */
export interface FileWork<Result> {
  /** What worker.ts needs to set up the same work. */
  readonly order: WorkOrder;
  run(source: Source, onProgress?: OnProgress): Result;
  failure(source: Source, error: unknown): Result;
}

export type WorkOrder =
  | { readonly work: "verify"; readonly options: JobOptions }
  | { readonly work: "summarise"; readonly isOwn: boolean }
  | { readonly work: "gather" };

const WORKER = new URL("./worker.ts", import.meta.url);

/** Delivers the results in the order of the files, and shows a progress bar meanwhile. */
export async function runFiles<Result>(
  sources: readonly Source[],
  work: FileWork<Result>,
  jobs: number | undefined,
  deliver: (results: Result[], progress: ProgressBar) => void,
): Promise<void> {
  using progress = new ProgressBar("verifying", sources.length);
  let done = 0;
  const take = (results: Result[]): void => {
    deliver(results, progress);
    progress.update(done += results.length);
  };
  const wanted = jobs ?? defaultJobs(sources, navigator.hardwareConcurrency);
  const workers = Math.min(wanted, sources.length);
  const batches = batchesOf(sources, workers);
  if (workers <= 1) {
    const run = (source: Source, at: number): Result =>
      work.run(source, (share) => progress.update(done + at + share));
    return batches.forEach((batch) => take(batch.map(run)));
  }
  // A worker says nothing until its batch is done.
  const timer = setInterval(() => progress.update(done), 200);
  await runPool(WORKER, workers, work, batches, take).finally(() => clearInterval(timer));
}

/** A worker must have about this much to verify before it repays its start and its warm-up. */
const BYTES_PER_WORKER = 40_000_000;
/** Opening a file and reading its header take as long as this many bytes of inputs. */
const BYTES_PER_FILE = 10_000;
const SAMPLE_FILES = 16;
const LARGEST_BATCH = 32;

function sizeOf({ file }: Source): number {
  return statOrNull(file)?.size ?? 0;
}

/** The threads that a run is worth, judged by the sizes of a few of its files. */
export function defaultJobs(sources: readonly Source[], cores: number): number {
  if (sources.length < 2) return 1;
  const sample = shardOf(sources, { index: 1, count: Math.ceil(sources.length / SAMPLE_FILES) });
  const meanSize = sample.reduce((sum, source) => sum + sizeOf(source), 0) / sample.length;
  const worth = Math.floor(sources.length * (meanSize + BYTES_PER_FILE) / BYTES_PER_WORKER);
  return Math.max(1, Math.min(cores, worth));
}

/** Large enough to make messages cheap, and small enough that the threads finish together. */
function batchesOf(sources: readonly Source[], jobs: number): Source[][] {
  const size = Math.min(LARGEST_BATCH, Math.ceil(sources.length / (jobs * 16)));
  const batches: Source[][] = [];
  for (let start = 0; start < sources.length; start += size) {
    batches.push(sources.slice(start, start + size));
  }
  return batches;
}

/** `script` answers each `[order, batch]` with an array of results. */
export async function runPool<Result>(
  script: URL,
  workers: number,
  work: FileWork<Result>,
  batches: readonly Source[][],
  deliver: (results: Result[]) => void,
): Promise<void> {
  const waiting = batches.map((batch) => ({ batch, ...Promise.withResolvers<Result[]>() }));
  const undelivered = waiting.map(({ promise }) => promise);

  // A worker gets its next batch before the last one's results are printed.
  async function keepBusy(slot: WorkerSlot<Result>): Promise<void> {
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      task.resolve(await slot.run(task.batch));
    }
    slot.stop();
  }

  for (let count = 0; count < workers; count++) keepBusy(new WorkerSlot(script, work));
  while (undelivered.length > 0) deliver(await undelivered.shift()!);
}

/** One worker at a time: a dead one is replaced. */
class WorkerSlot<Result> {
  private worker: Worker | null = null;

  constructor(private readonly script: URL, private readonly work: FileWork<Result>) {}

  async run(batch: readonly Source[]): Promise<Result[]> {
    try {
      return await this.ask(batch);
    } catch (error) {
      this.stop();
      if (batch.length === 1) return [this.work.failure(batch[0], error)];
      // One at a time, so that only the file at fault loses its result.
      const results: Result[] = [];
      for (const source of batch) results.push(...await this.run([source]));
      return results;
    }
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private ask(batch: readonly Source[]): Promise<Result[]> {
    const worker = this.worker ??= new Worker(this.script, { type: "module" });
    return askWorker<Result[]>(worker, [this.work.order, batch]).catch(({ message }: Error) => {
      throw new Error(`its worker died (${message})`);
    });
  }
}
