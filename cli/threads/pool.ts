// Runs batches of tasks on workers, and hands back their results in the order of the tasks.

export interface Request<Options, Task> {
  readonly options: Options;
  readonly tasks: readonly Task[];
}

interface PoolWork<Options, Task, Result> {
  /** A module that answers each `Request` with an array of results. */
  readonly script: URL;
  readonly workers: number;
  readonly options: Options;
  readonly batches: readonly (readonly Task[])[];
  /** The result of a task that killed its worker. */
  resultOfCrash(task: Task, error: unknown): Result;
  deliver(results: Result[]): void;
}

export async function runPool<Options, Task, Result>(
  work: PoolWork<Options, Task, Result>,
): Promise<void> {
  const finished = new Map<number, Result[]>();
  let started = 0;
  let delivered = 0;

  async function keepBusy(slot: WorkerSlot<Options, Task, Result>): Promise<void> {
    while (started < work.batches.length) {
      // The worker gets its next batch before anything is printed.
      const index = started++;
      const running = slot.run(work.batches[index]);
      deliverInOrder();
      finished.set(index, await running);
    }
    slot.stop();
    deliverInOrder();
  }

  function deliverInOrder(): void {
    for (; finished.has(delivered); finished.delete(delivered++)) {
      work.deliver(finished.get(delivered)!);
    }
  }

  await Promise.all(Array.from({ length: work.workers }, () => keepBusy(new WorkerSlot(work))));
}

/** One worker at a time: a dead one is replaced. */
class WorkerSlot<Options, Task, Result> {
  private worker: Worker | null = null;

  constructor(private readonly work: PoolWork<Options, Task, Result>) {}

  async run(tasks: readonly Task[]): Promise<Result[]> {
    try {
      return await this.ask(tasks);
    } catch (error) {
      this.stop();
      if (tasks.length === 1) return [this.work.resultOfCrash(tasks[0], error)];
      // One at a time, so that only the task at fault loses its result.
      const results: Result[] = [];
      for (const task of tasks) results.push(...await this.run([task]));
      return results;
    }
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private ask(tasks: readonly Task[]): Promise<Result[]> {
    const { script, options } = this.work;
    return new Promise((resolve, reject) => {
      const worker = this.worker ??= new Worker(script, { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Result[]>): void => resolve(data);
      worker.onerror = (event: ErrorEvent): void => {
        event.preventDefault();
        reject(new Error(`its worker died (${event.message})`));
      };
      worker.postMessage({ options, tasks } satisfies Request<Options, Task>);
    });
  }
}
