// A worker of the pool: it answers each batch of files with their results.

import { Job } from "../simulate/job.ts";
import type { Source } from "../store/sources.ts";
import { Summariser } from "../store/summaries.ts";
import type { FileWork, WorkOrder } from "./pool.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
let work: FileWork<unknown> | undefined;

scope.onmessage = ({ data: [order, batch] }: MessageEvent<[WorkOrder, Source[]]>): void => {
  work ??= order.work === "verify" ? new Job(order.options) : new Summariser(order.isOwn);
  scope.postMessage(batch.map((source) => work!.run(source)));
};
