// A worker of the pool: it answers each batch of replays with their outcomes.

import type { Source } from "../files/sources.ts";
import { Job, type JobOptions } from "./job.ts";
import type { Request } from "./pool.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
let job: Job | undefined;

scope.onmessage = ({ data }: MessageEvent<Request<JobOptions, Source>>): void => {
  scope.postMessage(data.tasks.map((source) => (job ??= new Job(data.options)).run(source)));
};
