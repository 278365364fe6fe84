// Keeps what the screens make: settings, games, matches and exports.

import type { Mode } from "../../engine/mode.ts";
import type { LiveFile } from "../../game/play/saving.ts";
import type { SettingValue } from "../../game/settings.ts";
import { describeMatch } from "../../game/words/match.ts";
import { describeResult } from "../../game/words/result.ts";
import { framesOf, type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { rewritten } from "../../replay/timeline.ts";
import { printable } from "../../replay/words.ts";
import type { Exported, ExportKind, Store } from "../../tui/host.ts";
import { saveSetting } from "../config/edit.ts";
import { EXPORT_FORMATS } from "../export/formats.ts";
import { joinPath, statOrNull } from "../files/paths.ts";
import { claimNumbered, createFile } from "../files/write_file.ts";
import { causeOf, UserError } from "../report/errors.ts";
import { type Folders, writeLastMode } from "./folders.ts";
import { judge } from "./judge.ts";
import { openSaved } from "./open_replay.ts";
import { type RecordTarget, Saver, stemOf } from "./saver.ts";
import type { ScoreBook } from "./score_book.ts";
import { SourceReader } from "./sources.ts";

export interface Places {
  /** Where the first game goes in place of the replay folder. */
  readonly target?: RecordTarget;
  /** Where matches go in place of it. */
  readonly matchFolder?: string;
}

export class FileStore implements Store {
  /** What to print on leaving: the recorded game, the last one, and any that was not saved. */
  private readonly reports: { file: LiveFile; lines: string[]; isKept: boolean }[] = [];
  private readonly matchFolder: string | null;
  private target: RecordTarget | null;
  /** The game that was meant for the target. */
  private recorded: LiveFile | null = null;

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

  createFile(mode: Mode, start: Date): LiveFile {
    const { replayFolder } = this.scores;
    writeLastMode(this.folders.data, mode.name);
    const stem = stemOf(start, mode);
    if (mode.takesGarbage) {
      return new Saver({ folder: this.matchFolder, stem, extension: "match" }, null, replayFolder);
    }
    const place = { folder: replayFolder, stem, extension: "blocky" };
    const file = new Saver(place, this.target, replayFolder);
    if (this.target) this.recorded = file;
    this.target = null;
    return file;
  }

  discardFile(file: LiveFile): void {
    if (file !== this.recorded) this.scores.delete(file.path);
  }

  finishFile(file: LiveFile, replay: GameOrMatch, trouble: string | null = null): void {
    file.close();
    const listed = file.warning === null ? file.pathInReplayFolder : null;
    if (listed !== null) {
      this.scores.add(listed, judge({ file: listed }, new SourceReader(), { isOwn: true }));
    }
    const result = isMatch(replay) ? describeMatch(replay) : describeResult(replay.verdict);
    const lines = [result, ...trouble ? [trouble] : [], ...whereSaved(file, replay)];
    const last = this.reports.at(-1);
    if (last && (!last.isKept || last.file === file)) this.reports.pop();
    this.reports.push({ file, lines, isKept: file.warning !== null || file === this.recorded });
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

/** What could not be saved is given as share codes, so that it is not lost. */
function whereSaved({ path, warning }: LiveFile, replay: GameOrMatch): string[] {
  const [label, noun] = isMatch(replay) ? ["Match", "match"] : ["Replay", "replay"];
  if (warning === null) return [`${label}: ${printable(path)}`];
  const codes = gamesOf(replay).filter(({ verdict }) => !verdict.error).map(encodeShareCode);
  const offer =
    ["", " This is its share code:", " These are its games' share codes:"][codes.length];
  return [`The ${noun} could not be saved as ${printable(path)}: ${warning}.${offer}`, ...codes];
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
  const folder = dataFolder && joinPath(dataFolder, "exports");
  return claimNumbered({ folder, stem, extension: kind }, (path) => {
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
