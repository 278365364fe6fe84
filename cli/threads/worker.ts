// A worker of the pool: it answers each batch of files with their results.

import { Job } from "../simulate/job.ts";
import type { Source } from "../store/sources.ts";
import { Gatherer, Summariser } from "../store/summaries.ts";
import type { FileWork, WorkOrder } from "./pool.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
let work: FileWork<unknown> | undefined;

function workFor(order: WorkOrder): FileWork<unknown> {
  if (order.work === "verify") return new Job(order.options);
  return order.work === "gather" ? new Gatherer() : new Summariser(order.isOwn);
}

scope.onmessage = ({ data: [order, batch] }: MessageEvent<[WorkOrder, Source[]]>): void => {
  work ??= workFor(order);
  scope.postMessage(batch.map((source) => work!.run(source)));
};
