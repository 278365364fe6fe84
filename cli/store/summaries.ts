// Files into summaries: for the index, and for the commands that are given files.

import { type FileSummary, summarise } from "../../game/scores/summary.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { gatherGames } from "../../replay/gather.ts";
import { verdictOn } from "../../replay/match/verify.ts";
import { unwrapReplay } from "../../replay/open.ts";
import type { OnProgress } from "../../replay/verify.ts";
import { type FileWork, runFiles, type WorkOrder } from "../threads/pool.ts";
import { asFault, REPLAY_NAME, type Source, SourceReader, withPlayNoted } from "./sources.ts";

function failed(file: string, error: unknown): FileSummary {
  const verdict = verdictOn(asFault(error));
  return { file, status: verdict.status, error: verdict.error! };
}

/** For a file that holds one game or match. */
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
    return failed(file, error);
  }
}

/** For a file that may hold any number of games. Those of a chat are named by their lines. */
export class Gatherer implements FileWork<FileSummary[]> {
  readonly order: WorkOrder = { work: "gather" };
  private readonly reader = new SourceReader();

  run(source: Source, onProgress?: OnProgress): FileSummary[] {
    const { file, folder } = source;
    try {
      const bytes = this.reader.read(source);
      const found = Array.from(gatherGames(bytes), ({ content, line, share = 1 }) => {
        onProgress?.(share);
        return { summary: summaryOf(file, content), line };
      });
      if (found.length > 1) return namedByLine(found);
      if (found.length === 1) return [withPlayNoted(file, found[0].summary)];
      const mayBeAnything = folder !== undefined && !REPLAY_NAME.test(file);
      // Any other file was meant as a game, and its reader says what it is instead.
      return mayBeAnything ? [] : [summaryOf(file, unwrapReplay(bytes))];
    } catch (error) {
      return this.failure(source, error);
    }
  }

  failure({ file }: Source, error: unknown): FileSummary[] {
    return [failed(file, error)];
  }
}

function summaryOf(file: string, content: Uint8Array | ReplayFault): FileSummary {
  if (content instanceof ReplayFault) return failed(file, content);
  try {
    return summarise(file, content, false);
  } catch (error) {
    return failed(file, error);
  }
}

/** Such as `chat.txt:12`, and `chat.txt:12 (code 2)` for the next on that line. */
function namedByLine(found: readonly { summary: FileSummary; line?: number }[]): FileSummary[] {
  return [...Map.groupBy(found, ({ line }) => line)].flatMap(([line, onLine]) =>
    onLine.map(({ summary, summary: { file, error } }, at) => ({
      ...summary,
      file: `${file}:${line}${at > 0 ? ` (code ${at + 1})` : ""}`,
      // A line of the replay inside the code is nowhere to be seen.
      ...error && { error: { message: error.message } },
    }))
  );
}

/** A result for each source, in the same order. */
export async function summariseAll<Result>(
  sources: readonly Source[],
  work: FileWork<Result>,
  jobs?: number,
): Promise<Result[]> {
  const results: Result[] = [];
  await runFiles(sources, work, jobs, (batch) => results.push(...batch));
  return results;
}
