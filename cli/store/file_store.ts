// Keeps what the screens make: settings, games, matches and exports.

import { VERSUS } from "../../engine/modes.ts";
import { type Score, whyUnranked } from "../../game/scores/ranking.ts";
import type { SettingValue } from "../../game/settings.ts";
import { describeMatch } from "../../game/words/match.ts";
import { describeResult } from "../../game/words/result.ts";
import type { Match } from "../../replay/match/verify.ts";
import { framesOf, type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { rewritten, type Timeline } from "../../replay/timeline.ts";
import { printable } from "../../replay/words.ts";
import type { Exported, ExportKind, MatchSink, ReplaySink, Store } from "../../tui/host.ts";
import { saveSetting } from "../config/edit.ts";
import { EXPORT_FORMATS } from "../export/formats.ts";
import { joinPath, statOrNull } from "../files/paths.ts";
import { claimNumbered, createFile } from "../files/write_file.ts";
import { causeOf, UserError } from "../report/errors.ts";
import { type Folders, writeLastMode } from "./folders.ts";
import { judgeMatch } from "./judge.ts";
import { MatchFile } from "./match_file.ts";
import { openSaved } from "./open_replay.ts";
import { type RecordTarget, ReplayFile, stemOf } from "./replay_file.ts";
import type { ScoreBook } from "./score_book.ts";

export interface Places {
  /** Where the first game goes in place of the replay folder. */
  readonly target?: RecordTarget;
  /** Where matches go in place of it. */
  readonly matchFolder?: string;
}

export class FileStore implements Store {
  /** What to print on leaving: the recorded game, the last one, and any that was not saved. */
  private readonly reports: {
    replay: ReplaySink | MatchSink;
    lines: string[];
    lasting: boolean;
  }[] = [];
  private readonly matchFolder: string | null;
  private target: RecordTarget | null;
  /** The game that was meant for the target. */
  private recorded: ReplaySink | null = null;

  constructor(
    private readonly folders: Folders,
    private readonly scores: ScoreBook,
    { target, matchFolder }: Places,
  ) {
    this.target = target ?? null;
    this.matchFolder = matchFolder ?? scores.replayFolder;
  }

  saveSetting(keys: readonly string[], value: SettingValue): string | null {
    return saveSetting(this.folders.config, keys, value);
  }

  createReplay(header: Header, start: Date): ReplaySink {
    writeLastMode(this.folders.data, header.rules.mode.name);
    const file = new ReplayFile(
      this.scores.replayFolder,
      stemOf(start, header.rules.mode),
      this.target,
      header,
    );
    if (this.target) this.recorded = file;
    this.target = null;
    return file;
  }

  discardReplay(replay: ReplaySink): void {
    if (replay !== this.recorded) this.scores.delete(replay.path);
  }

  gameEnded(replay: ReplaySink, timeline: Timeline, score: Score): void {
    const listed = replay.warning === null ? replay.pathInReplayFolder : null;
    if (listed !== null) {
      this.scores.add(listed, { score, unranked: whyUnranked(timeline.header, timeline.game) });
    }
    const path = printable(replay.path);
    const { warning } = replay;
    const where = warning === null ? [`Replay: ${path}`] : [
      `The replay could not be saved as ${path}: ${warning}. This is its share code:`,
      encodeShareCode(timeline),
    ];
    const lasting = warning !== null || replay === this.recorded;
    this.report(replay, [describeResult(score), ...where], lasting);
  }

  private report(replay: ReplaySink | MatchSink, lines: string[], lasting: boolean): void {
    const last = this.reports.at(-1);
    if (last && (!last.lasting || last.replay === replay)) this.reports.pop();
    this.reports.push({ replay, lines, lasting });
  }

  createMatch(start: Date): MatchSink {
    writeLastMode(this.folders.data, VERSUS.name);
    return new MatchFile(this.matchFolder, stemOf(start, VERSUS));
  }

  roundEnded(sink: MatchSink, match: Match, trouble: string | null): void {
    const { warning } = sink;
    const path = printable(sink.path);
    if (warning === null && this.matchFolder === this.scores.replayFolder) {
      this.scores.add(sink.path, judgeMatch(match));
    }
    const where = warning === null ? `Match: ${path}` : `${path} could not be saved: ${warning}`;
    this.report(sink, [describeMatch(match), ...trouble ? [trouble] : [], where], warning !== null);
  }

  loadReplay(file: string): GameOrMatch | string {
    try {
      return openSaved(file);
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  }

  async exportGame(
    game: GameOrMatch,
    kind: ExportKind,
    onProgress: (share: number) => void,
  ): Promise<Exported> {
    try {
      return { path: await exportGame(this.folders.data, game, kind, onProgress) };
    } catch (error) {
      return { warning: error instanceof UserError ? error.message : causeOf(error) };
    }
  }

  partingLines(): string[] {
    return this.reports.flatMap(({ lines }) => lines);
  }
}

/** Writes a game into the folder of exports, over no other file, and returns its path. */
export async function exportGame(
  dataFolder: string | null,
  game: GameOrMatch,
  kind: ExportKind,
  onProgress: (share: number) => void,
): Promise<string> {
  const { played, replay } = closed(game);
  const { rules, meta } = gamesOf(played)[0].header;
  const clip = { replay: played, from: 0, to: framesOf(played), speed: 1, onProgress };
  const content = kind === "txt"
    ? `${encodeShareCode(gamesOf(played)[0])}\n`
    : await EXPORT_FORMATS[kind].make(clip, replay);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;

  const date = new Date(meta.date ?? NaN);
  const stem = Number.isNaN(date.getTime()) ? rules.mode.name : stemOf(date, rules.mode);
  return claimNumbered(dataFolder && joinPath(dataFolder, "exports"), stem, kind, (path) => {
    const file = createFile(path, bytes);
    file?.close();
    return file || holdsBytes(path, bytes) ? path : null;
  });
}

/** A game is closed where it stops. A match stays as it is, since closing it would pick a winner. */
function closed(game: GameOrMatch): { played: GameOrMatch; replay: Uint8Array } {
  if (isMatch(game)) return { played: game, replay: game.bytes };
  const { text, timeline } = rewritten(game);
  return { played: timeline, replay: new TextEncoder().encode(text) };
}

function holdsBytes(path: string, bytes: Uint8Array): boolean {
  const isAsLong = statOrNull(path)?.size === bytes.length;
  return isAsLong && Deno.readFileSync(path).every((byte, at) => byte === bytes[at]);
}
