// A worker of the pool: it answers each batch of replays with their outcomes.

import type { Source } from "../store/sources.ts";
import { Job, type JobOptions } from "./job.ts";
import type { Request } from "./pool.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
let job: Job | undefined;

scope.onmessage = async ({ data }: MessageEvent<Request<JobOptions, Source>>): Promise<void> => {
  scope.postMessage(await (job ??= new Job(data.options)).runAll(data.tasks));
};
