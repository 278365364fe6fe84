import { isOfChoice } from "../../engine/modes.ts";
import { whyUnranked } from "../../game/scores/ranking.ts";
import {
  gatherMatchStats,
  gatherStats,
  type MatchStats,
  type Stats,
} from "../../game/scores/stats.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { attackPerMinute, sectionFrames } from "../../replay/tally/tally.ts";
import type { MatchVerdict, Verdict } from "../../replay/verdict.ts";
import { refusal } from "../../replay/verify.ts";
import { isFolder } from "../files/paths.ts";
import { EXIT_BAD_INPUT, EXIT_CODES, EXIT_OK, located } from "../report/errors.ts";
import {
  hasUnicode,
  jsonLine,
  paintWith,
  print,
  printLines,
  ProgressBar,
  stdoutHasColour,
  warn,
} from "../report/output.ts";
import { type Milestone, milestoneOf, progressReport } from "../report/progress.ts";
import { gameReport, matchReport } from "../report/stats.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import { resolveAnyNames } from "../store/names.ts";
import { readImporting } from "../store/open_replay.ts";
import { ScoreBook } from "../store/score_book.ts";
import { findSources, noReplayIn, type Source, SourceReader } from "../store/sources.ts";

interface StatsFlags {
  readonly mode?: string;
  readonly json?: boolean;
}

export async function stats(names: readonly string[], flags: StatsFlags): Promise<number> {
  const { data } = userFolders();
  const study = new Study(flags, data);
  for (const argument of await resolveAnyNames(names, flags.mode)) {
    const { sources, empty } = await findSources([argument]);
    if (empty.length > 0) study.refuseEmpty(argument);
    else if (isFolder(argument)) await study.overTime(sources);
    else await study.inDetail(sources[0]);
  }
  if (names.length === 0 && data !== null && isFolder(replayFolderIn(data))) {
    await study.overTime((await findSources([replayFolderIn(data)])).sources);
  }
  if (!study.hasReported && !flags.json && study.exitCode === EXIT_OK) {
    const what = flags.mode === undefined ? "game" : `game of ${flags.mode}`;
    printLines([names.length === 0 ? `No ${what} yet: go and play one!` : `No ${what} is there.`]);
  }
  return study.exitCode;
}

class Study {
  exitCode: number = EXIT_OK;
  hasReported = false;
  private readonly paint = paintWith(stdoutHasColour());
  private readonly unicode = hasUnicode((name) => Deno.env.get(name));
  private readonly reader = new SourceReader();
  /** Opened for the first game that has sections to compare. */
  private book: ScoreBook | null = null;

  constructor(private readonly flags: StatsFlags, private readonly dataFolder: string | null) {}

  refuseEmpty(folder: string): void {
    warn(noReplayIn(folder));
    this.exitCode = EXIT_BAD_INPUT;
  }

  async inDetail(source: Source): Promise<void> {
    const progress = new ProgressBar("studying", 1);
    const found = await this.examine(source, progress, 0);
    progress.finish();
    if (!found) return;
    if ("match" in found) {
      return this.report(matchReport(source.file, found, this.paint, this.unicode));
    }
    if (found.tally.splits.length > 0) this.book ??= await ScoreBook.open(this.dataFolder);
    const best = this.book?.bestSections(found.verdict) ?? [];
    this.report(gameReport(source.file, found, best, this.paint, this.unicode));
  }

  async overTime(sources: readonly Source[]): Promise<void> {
    const progress = new ProgressBar("studying", sources.length);
    const milestones: Milestone[] = [];
    for (const [index, source] of sources.entries()) {
      const found = await this.examine(source, progress, index);
      if (found && "match" in found) milestones.push(milestoneOf(found.games[0], "a match"));
      else if (found) milestones.push(milestoneOf(found, unrankedReason(found)));
    }
    progress.finish();
    this.report(progressReport(milestones, this.paint, this.unicode));
  }

  private report(lines: readonly string[]): void {
    if (lines.length === 0) return;
    printLines(this.hasReported ? ["", ...lines] : lines);
    this.hasReported = true;
  }

  /** Prints a replay's JSON or its fault, and returns its figures if they are still to be shown. */
  private async examine(
    source: Source,
    progress: ProgressBar,
    done: number,
  ): Promise<Stats | MatchStats | null> {
    const { mode, json } = this.flags;
    const { file } = source;
    let found: Stats | MatchStats | null = null;
    let verdict: Verdict | MatchVerdict;
    try {
      const bytes = await readImporting(this.reader, source);
      found = startsAsMatch(bytes)
        ? gatherMatchStats(bytes)
        : gatherStats(bytes, (share) => progress.update(done + share));
      verdict = found.verdict;
      if (mode !== undefined && !isOfChoice(verdict.mode, mode)) return null;
    } catch (fault) {
      if (!(fault instanceof ReplayFault)) throw fault;
      verdict = refusal(fault);
    }
    const { status, error } = verdict;
    this.exitCode = Math.max(this.exitCode, EXIT_CODES[status]);
    progress.interrupt(() => {
      if (json) print(jsonLine({ file, ...verdict, ...(found && statsJson(found)) }));
      else if (error) warn(located(file, error.line, `${status}: ${error.message}`));
    });
    return json ? null : found;
  }
}

function unrankedReason({ header, game, verdict }: Stats): string | null {
  return verdict.error ? verdict.status : whyUnranked(header, game);
}

function statsJson(found: Stats | MatchStats): object {
  if ("match" in found) {
    return { games: found.games.map((game) => ({ ...game.verdict, ...statsJson(game) })) };
  }
  const { garbage } = found.game;
  const { header, tally, piecesPerSecond, keysPerPiece, tetrisRate, clears, droughts, heights } =
    found;
  return {
    date: header.meta.date ?? null,
    unranked: unrankedReason(found),
    sections: sectionFrames(tally.splits),
    piecesPerSecond,
    keysPerPiece,
    tetrisRate,
    clears,
    droughts,
    heights,
    finesseFaults: found.finesseFaults,
    ...(garbage && {
      attack: garbage.attack,
      sent: garbage.sent,
      received: garbage.received,
      attackPerMinute: attackPerMinute(found.game),
    }),
  };
}
