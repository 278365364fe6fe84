import { originOf } from "../../replay/marks.ts";
import { tableOf } from "../../replay/ranking.ts";
import { gatherStats, type Stats } from "../../replay/stats.ts";
import { sectionFrames } from "../../replay/tally.ts";
import { ReplayFault } from "../../replay/fault.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { refusal } from "../../replay/verify.ts";
import { EXIT_BAD_INPUT, EXIT_CODES, EXIT_OK, located } from "../errors.ts";
import { findSources, isFolder, noReplayIn, type Source, SourceReader } from "../files/sources.ts";
import { jsonLine, paintWith, print, printLines, stdoutHasColour, warn } from "../output.ts";
import { Progress } from "../progress.ts";
import { gameReport, type Milestone, milestoneOf, progressReport } from "../stats_report.ts";

export async function stats(args: readonly string[], flags: { json?: boolean }): Promise<number> {
  const paint = paintWith(stdoutHasColour()), reader = new SourceReader();
  let exitCode = EXIT_OK, isFirst = true;
  const printReport = (lines: string[]): void => {
    if (lines.length > 0) printLines(isFirst ? lines : ["", ...lines]);
    isFirst &&= lines.length === 0;
  };

  /** Reports a replay's fault, and returns its figures unless it cannot be run. */
  const study = (source: Source, progress: Progress): Stats | null => {
    const { file } = source;
    let found: Stats | null = null, verdict: Verdict;
    try {
      verdict = (found = gatherStats(reader.read(source))).verdict;
    } catch (fault) {
      if (!(fault instanceof ReplayFault)) throw fault;
      verdict = refusal(fault);
    }
    const { status, error } = verdict;
    exitCode = Math.max(exitCode, EXIT_CODES[status]);
    progress.interrupt(() => {
      if (flags.json) print(jsonLine({ file, ...verdict, ...(found && statsJson(found)) }));
      else if (error) warn(located(file, error.line, `${status}: ${error.message}`));
    });
    return flags.json ? null : found;
  };

  for (const argument of args) {
    const { sources, empty } = await findSources([argument]), overTime = isFolder(argument);
    const progress = new Progress("studying", sources.length), milestones: Milestone[] = [];
    for (const [index, source] of sources.entries()) {
      const found = study(source, progress);
      if (found && overTime) milestones.push(milestoneOf(found));
      else if (found) printReport(gameReport(source.file, found, paint));
      progress.update(index);
    }
    progress.finish();
    printReport(progressReport(milestones, paint));
    if (empty.length > 0) {
      warn(noReplayIn(argument));
      exitCode = EXIT_BAD_INPUT;
    }
  }
  return exitCode;
}

function statsJson(found: Stats): object {
  const { header, tally, piecesPerSecond, keysPerPiece, tetrisRate, clears, droughts, heights } =
    found;
  return {
    variant: tableOf(header.rules).variant,
    origin: originOf(header),
    date: header.meta.date ?? null,
    sections: sectionFrames(tally.splits),
    piecesPerSecond,
    keysPerPiece,
    tetrisRate,
    clears,
    droughts,
    heights,
  };
}
