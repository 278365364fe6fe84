// All the work for one replay, from its name to its report. It runs on the main thread or a worker.

import type { FullView, Placement } from "../../engine/view.ts";
import { describeMatch } from "../../game/words/match.ts";
import { describeVerdict } from "../../game/words/result.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { loadMatch, type Match, SecondGameFault } from "../../replay/match/verify.ts";
import { unwrapReplay } from "../../replay/open.ts";
import { startsAsReplay } from "../../replay/read/header.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { refusal, runReplay } from "../../replay/verify.ts";
import { type Update, updateReplay } from "../../replay/write/update.ts";
import { writeAtomically } from "../files/write_file.ts";
import { causeOf } from "../report/errors.ts";
import { jsonLine, paintWith } from "../report/output.ts";
import { asFault, type Source, SourceReader, STDIN } from "../store/sources.ts";
import { junitCase } from "./junit.ts";
import { type Finding, leadUpTo, reportLines, type TraceStep, traceStep } from "./report.ts";

export interface Outcome {
  readonly status: Verdict["status"];
  readonly updated: boolean;
  /** What to print, and the file's JUnit test case if one is wanted. */
  readonly text: string;
  readonly junit: string;
}

export class Job {
  private readonly reader = new SourceReader();

  constructor(private readonly options: JobOptions) {}

  /** One at a time, since they share a reader. */
  async runAll(
    sources: readonly Source[],
    onProgress?: (done: number) => void,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const source of sources) {
      outcomes.push(await this.run(source, (share) => onProgress?.(outcomes.length + share)));
    }
    return outcomes;
  }

  async run(source: Source, onProgress?: (share: number) => void): Promise<Outcome> {
    try {
      return this.outcomeOf(await this.examine(source, onProgress));
    } catch (error) {
      return this.failure(source, error);
    }
  }

  failure({ file }: Source, error: unknown): Outcome {
    return this.outcomeOf({ file, verdict: refusal(asFault(error)) });
  }

  private async examine(source: Source, onProgress?: (share: number) => void): Promise<Finding> {
    const { options, reader } = this;
    const update = options.update ? updateFile(source, reader, onProgress) : null;
    const bytes = update?.bytes ?? reader.read(source);
    const examine = startsAsReplay(bytes) ? examineGame : examineOtherForm;
    return { file: source.file, ...examine(bytes, options, onProgress), changes: update?.changes };
  }

  private outcomeOf(finding: Finding): Outcome {
    const { json, quiet, colour = false, junit } = this.options;
    const { file, verdict, trace, changes } = finding;
    const updated = Boolean(changes?.length);
    let text = "";
    if (!quiet || verdict.status !== "verified" || updated) {
      text = json
        ? jsonLine({ file, ...verdict, changes, trace })
        : `${reportLines(finding, paintWith(colour)).join("\n")}\n`;
    }
    return {
      status: verdict.status,
      updated,
      text,
      junit: junit === undefined ? "" : junitCase(finding),
    };
  }
}

export interface JobOptions {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly trace?: boolean;
  readonly update?: boolean;
  readonly junit?: string;
  readonly colour?: boolean;
}

export type GameFinding = Omit<Finding, "file" | "changes">;

export function examineGame(
  bytes: Uint8Array,
  options: JobOptions,
  onProgress?: (share: number) => void,
): GameFinding {
  const trace: TraceStep[] = [];
  const onPlacement = (placement: Placement, game: FullView): void =>
    void trace.push(traceStep(placement, game));
  const { verdict, comparisons } = runReplay(bytes, {
    onPlacement: options.trace ? onPlacement : undefined,
    onProgress,
  });
  const explains = verdict.status === "mismatch" &&
    (!options.json || options.junit !== undefined);
  return {
    verdict,
    result: options.json && options.junit === undefined ? "" : describeVerdict(verdict),
    trace: options.trace ? trace : undefined,
    mismatch: explains
      ? { verdict, comparisons, ...leadUpTo(bytes, verdict.error!.line!) }
      : undefined,
  };
}

export function examineOtherForm(
  stored: Uint8Array,
  options: JobOptions,
  onProgress?: (share: number) => void,
): GameFinding {
  const bytes = unwrapReplay(stored);
  return startsAsMatch(bytes)
    ? examineMatch(bytes, options)
    : examineGame(bytes, options, onProgress);
}

function examineMatch(bytes: Uint8Array, options: JobOptions): GameFinding {
  let match: Match;
  try {
    match = loadMatch(bytes);
  } catch (fault) {
    if (fault instanceof SecondGameFault) return { verdict: fault.verdict };
    throw fault;
  }
  const { verdict, file } = match;
  const needsDetail = options.trace || verdict.status === "mismatch";
  const games = needsDetail ? file.replays.map((replay) => examineGame(replay, options)) : [];
  const steps = games.flatMap(({ trace = [] }, index) =>
    trace.map((step) => ({ game: index + 1, ...step }))
  );
  return {
    verdict,
    result: describeMatch(match),
    trace: options.trace ? steps : undefined,
    mismatch: games.find(({ mismatch }) => mismatch)?.mismatch,
  };
}

/** Does `--update` to one file. Throws a `ReplayFault` if it cannot. */
export function updateFile(
  source: Source,
  reader: SourceReader,
  onProgress?: (share: number) => void,
): Update {
  const stored = source.file === STDIN ? null : reader.read(source);
  if (!stored || unwrapReplay(stored) !== stored) {
    throw new ReplayFault(
      "--update needs a replay file, not standard input, a share code or a page",
    );
  }
  // Closing a match, or correcting one of its games, would make up a result.
  if (startsAsMatch(stored)) return { bytes: stored, changes: [] };
  const update = updateReplay(stored, onProgress);
  if (update.changes.length === 0) return update;
  // Nothing is written that could not be read again, such as a file grown past the limit.
  runReplay(update.bytes);
  try {
    writeAtomically(source.file, update.bytes);
  } catch (error) {
    throw new ReplayFault(`cannot be updated: ${causeOf(error)}`);
  }
  return update;
}
