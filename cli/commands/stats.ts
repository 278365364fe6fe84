import { statsOf } from "../../game/review/pieces.ts";
import {
  type FigureKind,
  figureValue,
  PACE_FIGURES,
  SCORE_FIGURES,
} from "../../game/scene/figures.ts";
import { canRun, type ScoreBook } from "../../game/scores/score_book.ts";
import type { FileSummary } from "../../game/scores/summary.ts";
import { playedOf, whyUnranked } from "../../game/words/kind.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { verdictOn } from "../../replay/match/verify.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
import type { MatchVerdict, Verdict } from "../../replay/verdict.ts";
import { storedName } from "../config/config.ts";
import { isFolder } from "../files/paths.ts";
import { gameOfAny, isOfAny, resolveInEach } from "../flags/modes.ts";
import {
  EXIT_BAD_INPUT,
  EXIT_CODES,
  EXIT_OK,
  jsonLine,
  located,
  print,
  printLines,
  warn,
} from "../output.ts";
import { progressReport } from "../report/progress.ts";
import { gameReport, matchReport } from "../report/stats.ts";
import { ownReplayFolder } from "../store/folders.ts";
import { openSource } from "../store/open.ts";
import { readScoreBook } from "../store/replay_folder.ts";
import {
  findSources,
  isInPlay,
  noReplayIn,
  searchFolder,
  type Source,
  withPlayNoted,
} from "../store/sources.ts";
import { summariseAll, Summariser } from "../store/summaries.ts";

interface StatsFlags {
  readonly mode?: readonly string[];
  readonly json?: boolean;
}

export async function stats(names: readonly string[], flags: StatsFlags): Promise<number> {
  const run = new StatsRun(flags);
  for (const argument of await resolveInEach(names, flags.mode)) {
    const { sources, empty } = await findSources([argument]);
    if (empty.length > 0) run.refuseEmpty(argument);
    else if (isFolder(argument)) await run.overTime(sources);
    else await run.inDetail(sources[0]);
  }
  const ownFolder = names.length === 0 && ownReplayFolder();
  if (ownFolder && isFolder(ownFolder)) {
    if (flags.json) await run.overTime(await searchFolder(ownFolder));
    else await run.reportProgress((await readScoreBook()).files);
  }
  if (!run.hasReported && !flags.json && run.exitCode === EXIT_OK) {
    const what = gameOfAny(flags.mode);
    printLines([names.length === 0 ? `No ${what} yet: go and play one!` : `No ${what} is there.`]);
  }
  return run.exitCode;
}

class StatsRun {
  exitCode: number = EXIT_OK;
  hasReported = false;
  /** Opened for the first game that has sections to compare. */
  private book: ScoreBook | null = null;

  constructor(private readonly flags: StatsFlags) {}

  refuseEmpty(folder: string): void {
    warn(noReplayIn(folder));
    this.exitCode = EXIT_BAD_INPUT;
  }

  async inDetail(source: Source): Promise<void> {
    const { json, mode } = this.flags;
    const { file } = source;
    let replay: GameOrMatch | null = null;
    let verdict: Verdict | MatchVerdict;
    try {
      ({ replay, replay: { verdict } } = await openSource(source));
      if (!isOfAny(replay.verdict.mode, mode)) return;
    } catch (fault) {
      if (!(fault instanceof ReplayFault)) throw fault;
      verdict = verdictOn(fault);
    }
    verdict = withPlayNoted(file, verdict);
    this.noteStatus(file, verdict);
    if (json) return print(jsonLine({ file, ...verdict, ...(replay && statsJson(replay)) }));
    if (!replay) return;
    if (isMatch(replay)) return this.report(matchReport(file, replay));
    const stats = statsOf(replay);
    if (stats.tally.splits.length > 0) this.book ??= await readScoreBook();
    this.report(gameReport(file, stats, this.book?.bestSections(replay.verdict)));
  }

  async overTime(sources: readonly Source[]): Promise<void> {
    if (!this.flags.json) {
      return this.reportProgress(await summariseAll(sources, new Summariser(true)));
    }
    for (const source of sources) await this.inDetail(source);
  }

  async reportProgress(all: readonly FileSummary[]): Promise<void> {
    const files = all.filter((file) => !isInPlay(file))
      .filter((file) => !canRun(file) || isOfAny(file.mode, this.flags.mode));
    for (const file of files) this.noteStatus(file.file, file);
    this.report(progressReport(files.filter(canRun), await storedName()));
  }

  private noteStatus(file: string, { status, error }: Pick<Verdict, "status" | "error">): void {
    if (isInPlay({ error })) return;
    this.exitCode = Math.max(this.exitCode, EXIT_CODES[status]);
    if (error && !this.flags.json) warn(located(file, error.line, `${status}: ${error.message}`));
  }

  private report(lines: readonly string[]): void {
    if (lines.length === 0) return;
    printLines(this.hasReported ? ["", ...lines] : lines);
    this.hasReported = true;
  }
}

function statsJson(replay: GameOrMatch): object {
  if (isMatch(replay)) {
    return { games: replay.games.map((game) => ({ ...game.verdict, ...statsJson(game) })) };
  }
  const { header, game: { garbage } } = replay;
  const stats = statsOf(replay);
  const values = (...kinds: FigureKind[]): object =>
    Object.fromEntries(kinds.map((kind) => [kind, figureValue(kind, stats)]));
  return {
    date: header.meta.date ?? null,
    unranked: whyUnranked(playedOf(replay)),
    sections: sectionFrames(stats.tally.splits),
    ...values(...PACE_FIGURES),
    clears: stats.clears,
    droughts: stats.droughts,
    heights: stats.heights,
    ...values("finesseFaults"),
    ...stats.tally.scoring && values(...SCORE_FIGURES),
    ...garbage && { attack: garbage.attack, ...values("sent", "received", "attackPerMinute") },
  };
}
