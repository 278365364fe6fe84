// All the work for one replay, from its name to its report. It runs on the main thread or a worker.

import type { FullView, Placement } from "../../engine/view.ts";
import { describeMatch } from "../../game/words/match.ts";
import { describeVerdict } from "../../game/words/result.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { type Match, verdictOn } from "../../replay/match/verify.ts";
import { isMatch, runGameOrMatch, unwrapReplay } from "../../replay/open.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { type OnProgress, runReplay } from "../../replay/verify.ts";
import { type Update, updateReplay } from "../../replay/write/update.ts";
import { isInUse } from "../files/read_file.ts";
import { writeAtomically } from "../files/write_file.ts";
import { failingAs, jsonLine, paint } from "../output.ts";
import { asFault, type Source, SourceReader, STDIN, withPlayNoted } from "../store/sources.ts";
import type { FileWork, WorkOrder } from "../threads/pool.ts";
import { junitCase } from "./junit.ts";
import { type Finding, leadUpTo, reportLines, type TraceStep, traceStep } from "./report.ts";

export interface JobOptions {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly trace?: boolean;
  readonly update?: boolean;
  readonly junit?: string;
}

interface Outcome {
  readonly status: Verdict["status"];
  readonly updated: boolean;
  /** What to print, and the file's JUnit test case if one is wanted. */
  readonly text: string;
  readonly testCase: string;
}

export class Job implements FileWork<Outcome> {
  readonly order: WorkOrder;
  private readonly reader = new SourceReader();

  constructor(private readonly options: JobOptions) {
    this.order = { work: "verify", options };
  }

  run(source: Source, onProgress?: OnProgress): Outcome {
    const { options, reader } = this;
    try {
      const update = options.update ? updateFile(source, reader, onProgress) : null;
      const bytes = unwrapReplay(update?.bytes ?? reader.read(source));
      const found = examine(bytes, options, onProgress);
      const verdict = withPlayNoted(source.file, found.verdict);
      return this.outcomeOf({ file: source.file, ...found, verdict, changes: update?.changes });
    } catch (error) {
      return this.failure(source, error);
    }
  }

  failure({ file }: Source, error: unknown): Outcome {
    return this.outcomeOf({ file, verdict: verdictOn(asFault(error)) });
  }

  private outcomeOf(finding: Finding): Outcome {
    const { json, quiet, junit } = this.options;
    const { file, verdict, trace, changes } = finding;
    const updated = Boolean(changes?.length);
    const { status } = verdict;
    const testCase = junit === undefined ? "" : junitCase(finding);
    if (quiet && status === "verified" && !updated) return { status, updated, testCase, text: "" };
    const text = json
      ? jsonLine({ file, ...verdict, changes, trace })
      : `${reportLines(finding, paint).join("\n")}\n`;
    return { status, updated, testCase, text };
  }
}

type Examined = Omit<Finding, "file" | "changes">;

/** Runs a game or a match, and gathers as much about it as the flags will show. */
function examine(bytes: Uint8Array, options: JobOptions, onProgress?: OnProgress): Examined {
  const trace: TraceStep[] = [];
  const addStep = (placement: Placement, game: FullView): void =>
    void trace.push(traceStep(placement, game));
  const onPlacement = options.trace ? addStep : undefined;
  const run = runGameOrMatch(bytes, { onPlacement, onProgress });
  if (isMatch(run)) return examineMatch(run, options);
  const { verdict, comparisons } = run;
  const isForPeople = !options.json || options.junit !== undefined;
  return {
    verdict,
    result: isForPeople ? describeVerdict(run) : "",
    trace: options.trace ? trace : undefined,
    mismatch: isForPeople && verdict.status === "mismatch"
      ? { verdict, comparisons, ...leadUpTo(bytes, verdict.error!.line!) }
      : undefined,
  };
}

function examineMatch(match: Match, options: JobOptions): Examined {
  const { verdict, file } = match;
  const needsDetail = options.trace || verdict.status === "mismatch";
  const games = needsDetail ? file.replays.map((replay) => examine(replay, options)) : [];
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
function updateFile(source: Source, reader: SourceReader, onProgress?: OnProgress): Update {
  const stored = source.file === STDIN ? null : reader.read(source);
  if (!stored || unwrapReplay(stored) !== stored) {
    throw new ReplayFault(
      "--update needs a replay file, not standard input, a share code or a page",
    );
  }
  // Closing a match or a game in play, or correcting a match's game, would make up a result.
  if (startsAsMatch(stored) || isInUse(source.file)) return { bytes: stored, changes: [] };
  const update = updateReplay(stored, onProgress);
  if (update.changes.length === 0) return update;
  // Nothing is written that could not be read again, such as a file grown past the limit.
  runReplay(update.bytes);
  const notUpdated = (cause: string): Error => new ReplayFault(`cannot be updated: ${cause}`);
  failingAs(notUpdated, () => writeAtomically(source.file, update.bytes));
  return update;
}
