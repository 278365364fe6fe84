// All the work for one replay, from its name to its report. It runs on the main thread or a worker.

import type { Controller, Placement } from "../../engine/controller.ts";
import { ReplayFault } from "../../replay/fault.ts";
import { leadUpTo } from "../../replay/explain.ts";
import { expandIfShareCode } from "../../replay/share/code.ts";
import { updateReplay } from "../../replay/update.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { refusal, simulate } from "../../replay/verify.ts";
import { causeOf } from "../errors.ts";
import { type Source, SourceReader, STDIN } from "../files/sources.ts";
import { writeAtomically } from "../files/write_file.ts";
import { jsonLine, paintWith } from "../output.ts";
import { junitCase } from "./junit.ts";
import { type Finding, reportLines, type TraceStep, traceStep } from "./report.ts";

export interface JobOptions {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly trace?: boolean;
  readonly update?: boolean;
  readonly junit?: string;
  readonly colour?: boolean;
}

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

  run(source: Source): Outcome {
    try {
      return this.outcomeOf(this.examine(source));
    } catch (error) {
      return this.failure(source, error);
    }
  }

  /** Whatever goes wrong with one file is that file's result, and the others go on. */
  failure({ file }: Source, error: unknown): Outcome {
    const fault = error instanceof ReplayFault
      ? error
      : new ReplayFault(`blocky failed on this file: ${causeOf(error)}`);
    return this.outcomeOf({ file, verdict: refusal(fault) });
  }

  private examine(source: Source): Finding {
    const { options } = this;
    const update = options.update ? this.update(source) : null;
    const bytes = update?.bytes ?? this.reader.read(source), trace: TraceStep[] = [];
    const listener = (placement: Placement, game: Controller): void =>
      void trace.push(traceStep(placement, game));
    const { verdict, comparisons } = simulate(bytes, options.trace ? listener : undefined);
    const explains = verdict.status === "mismatch" &&
      (!options.json || options.junit !== undefined);
    return {
      file: source.file,
      verdict,
      trace: options.trace ? trace : undefined,
      changes: update?.changes,
      mismatch: explains ? { comparisons, ...leadUpTo(bytes, verdict.error!.line!) } : undefined,
    };
  }

  private update(source: Source): ReturnType<typeof updateReplay> {
    const stored = source.file === STDIN ? null : this.reader.readAsStored(source);
    if (!stored || expandIfShareCode(stored) !== stored) {
      throw new ReplayFault("--update needs a replay file, not standard input or a share code");
    }
    const update = updateReplay(stored);
    if (update.changes.length === 0) return update;
    // Nothing is written that could not be read again, such as a file grown past the limit.
    simulate(update.bytes);
    try {
      writeAtomically(source.file, update.bytes);
    } catch (error) {
      throw new ReplayFault(`cannot be updated: ${causeOf(error)}`);
    }
    return update;
  }

  private outcomeOf(finding: Finding): Outcome {
    const { json, quiet, colour = false, junit } = this.options;
    const { file, verdict, trace, changes } = finding, updated = Boolean(changes?.length);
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
