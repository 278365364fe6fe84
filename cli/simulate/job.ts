// All the work for one replay, from its name to its report. It runs on the main thread or a worker.

import { startsAsReplay } from "../../replay/read/header.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { refusal } from "../../replay/verify.ts";
import { jsonLine, paintWith } from "../report/output.ts";
import { asFault, type Source, SourceReader } from "../store/sources.ts";
import { examineGame, type JobOptions } from "./examine.ts";
import { junitCase } from "./junit.ts";
import { type Finding, reportLines } from "./report.ts";

export interface Outcome {
  readonly status: Verdict["status"];
  readonly updated: boolean;
  /** What to print, and the file's JUnit test case if one is wanted. */
  readonly text: string;
  readonly junit: string;
}

export class Job {
  private readonly reader = new SourceReader();

  // These are loaded when first needed. Together they take longer than verifying fifty games.
  private otherForms?: typeof import("./other_forms.ts");
  private updater?: typeof import("./update_file.ts");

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
    const update = options.update
      ? (this.updater ??= await import("./update_file.ts")).updateFile(source, reader, onProgress)
      : null;
    const bytes = update?.bytes ?? reader.read(source);
    const examine = startsAsReplay(bytes)
      ? examineGame
      : (this.otherForms ??= await import("./other_forms.ts")).examineOtherForm;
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
