// Files into summaries: for the index, and for the commands that are given files.

import { type FileSummary, summarise } from "../../game/scores/summary.ts";
import { verdictOn } from "../../replay/match/verify.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { type FileWork, runFiles, type WorkOrder } from "../threads/pool.ts";
import { asFault, type Source, SourceReader, withPlayNoted } from "./sources.ts";

export class Summariser implements FileWork<FileSummary> {
  readonly order: WorkOrder;
  private readonly reader = new SourceReader();

  constructor(private readonly isOwn: boolean) {
    this.order = { work: "summarise", isOwn };
  }

  run(source: Source): FileSummary {
    try {
      const bytes = unwrapReplay(this.reader.read(source));
      return withPlayNoted(source.file, summarise(source.file, bytes, this.isOwn));
    } catch (error) {
      return this.failure(source, error);
    }
  }

  failure({ file }: Source, error: unknown): FileSummary {
    const verdict = verdictOn(asFault(error));
    return { file, status: verdict.status, error: verdict.error! };
  }
}

/** A summary for each source, in the same order. */
export async function summariseAll(
  sources: readonly Source[],
  isOwn: boolean,
  jobs?: number,
): Promise<FileSummary[]> {
  const summaries: FileSummary[] = [];
  await runFiles(sources, new Summariser(isOwn), jobs, (batch) => summaries.push(...batch));
  return summaries;
}
