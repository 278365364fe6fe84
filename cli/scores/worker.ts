// A worker of the pool: it answers each batch of replays with their judgements.

import type { Request } from "../simulate/pool.ts";
import { judge, type JudgeOptions } from "../store/judge.ts";
import { type Source, SourceReader } from "../store/sources.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
const reader = new SourceReader();

scope.onmessage = ({ data }: MessageEvent<Request<JudgeOptions, Source>>): void => {
  scope.postMessage(data.tasks.map((source) => judge(source, reader, data.options)));
};
