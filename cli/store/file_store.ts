// Keeps what the screens make: settings, games, matches and exports.

import type { Mode } from "../../engine/mode.ts";
import { resultOf } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { SettingValue } from "../../game/settings.ts";
import type { ExportChoice, Exported, ExportOptions, LiveFile, Store } from "../../game/store.ts";
import { describeMatch } from "../../game/words/match.ts";
import { describeResult } from "../../game/words/result.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { orError } from "../../replay/failure.ts";
import { framesOf, type GameOrMatch, gamesOf, isMatch, withName } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { printable } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { saveSetting } from "../config/edit.ts";
import type { Clip } from "../export/clip.ts";
import { canHold, EXPORT_FORMATS } from "../export/formats.ts";
import { joinPath, statOrNull } from "../files/paths.ts";
import { claimNumbered, createFile } from "../files/write_file.ts";
import { causeOf, UserError } from "../output.ts";
import { DrillFile } from "./drill_file.ts";
import type { EntryFile } from "./entry_file.ts";
import { type Folders, writeLastMode } from "./folders.ts";
import { openSaved } from "./open.ts";
import { ReplayFolder } from "./replay_folder.ts";
import { type RecordTarget, Saver, stemOf } from "./saver.ts";

export interface Places {
  /** Where the first game goes in place of the replay folder. */
  readonly target?: RecordTarget;
  /** Where the best try of an entry goes as well. */
  readonly entry?: EntryFile;
  /** Where matches go in place of it. */
  readonly matchFolder?: string;
}

export class FileStore implements Store {
  /** What could be printed of each game on leaving. */
  private readonly reports = new Map<LiveFile, string[]>();
  readonly replays: ReplayFolder;
  readonly drills: DrillFile;
  private readonly matchFolder: string | null;
  private readonly entry: EntryFile | undefined;
  private target: RecordTarget | null;

  constructor(
    private readonly folders: Folders,
    scores: ScoreBook,
    { target, entry, matchFolder }: Places,
  ) {
    this.replays = new ReplayFolder(folders.data, scores);
    this.drills = new DrillFile(folders);
    this.entry = entry;
    this.target = target ?? null;
    this.matchFolder = matchFolder ?? this.replays.path;
  }

  get entryNote(): Store["entryNote"] {
    return this.entry?.note ?? null;
  }

  saveSetting(keys: readonly string[], value: SettingValue): string | null {
    return saveSetting(this.folders.config, keys, value);
  }

  createFile(
    mode: Mode,
    start: Date,
    { suffix, isAside }: Parameters<Store["createFile"]>[2],
  ): LiveFile {
    const replayFolder = this.replays.path;
    if (!isAside) writeLastMode(this.folders.data, mode.name);
    const stem = stemOf(start, mode) + (suffix ? `-${suffix}` : "");
    if (mode.takesGarbage) {
      return new Saver({ folder: this.matchFolder, stem, extension: "match" }, null, replayFolder);
    }
    const place = { folder: replayFolder, stem, extension: "blocky" };
    const file = new Saver(place, isAside ? null : this.target, replayFolder);
    if (!isAside) this.target = null;
    return file;
  }

  discardFile(file: LiveFile): void {
    if (!file.wasAskedFor && this.replays.delete(file.path) === null) this.reports.delete(file);
  }

  finishFile(file: LiveFile, replay: GameOrMatch, trouble: string | null = null): void {
    file.close();
    this.entry?.offer(replay);
    const listed = file.warning === null ? file.pathInReplayFolder : null;
    if (listed !== null) this.replays.add(listed);
    const result = isMatch(replay) ? describeMatch(replay) : describeResult(resultOf(replay.game));
    const lines = [result, ...trouble ? [trouble] : [], ...whereSaved(file, replay)];
    this.reports.set(file, lines);
  }

  loadReplay(file: string): GameOrMatch | string {
    const replay = orError(UserError, () => openSaved(file));
    return replay instanceof UserError ? replay.message : replay;
  }

  deleteGame(file: string): string | null {
    return this.replays.delete(file);
  }

  exportChoices(replay: GameOrMatch): readonly ExportChoice[] {
    return EXPORT_FORMATS.filter((format) => canHold(format, replay));
  }

  async exportReplay(
    replay: GameOrMatch,
    extension: string,
    { name, stretch, text, onProgress }: ExportOptions,
  ): Promise<Exported> {
    const format = EXPORT_FORMATS.find((format) => format.extension === extension)!;
    try {
      const whole = name ? withName(closed(replay).bytes, name) : closed(replay);
      const clip = {
        ...whole,
        from: 0,
        to: framesOf(whole.replay),
        ...stretch,
        speed: 1,
        onProgress,
      };
      return { path: this.writeExport(replay, extension, text ?? await format.make(clip)) };
    } catch (error) {
      return { warning: error instanceof UserError ? error.message : causeOf(error) };
    }
  }

  /** Writes into the folder of exports, over no other file, and returns the path. */
  private writeExport(
    replay: GameOrMatch,
    extension: string,
    content: string | Uint8Array,
  ): string {
    const bytes = bytesOf(content);
    const { rules, meta } = gamesOf(replay)[0].header;
    const date = new Date(meta.date ?? NaN);
    const stem = Number.isNaN(date.getTime()) ? rules.mode.name : stemOf(date, rules.mode);
    const folder = this.folders.data && joinPath(this.folders.data, "exports");
    return claimNumbered({ folder, stem, extension }, (path) => {
      const file = createFile(path, bytes);
      file?.close();
      return file || holdsBytes(path, bytes) ? path : null;
    });
  }

  /** Of the recorded game, the last one, and any that was not saved. */
  partingLines(): string[] {
    const reports = [...this.reports].flatMap(([file, lines], index, { length }) =>
      file.wasAskedFor || index === length - 1 || file.warning !== null ? lines : []
    );
    return [...reports, ...this.entry?.partingLines() ?? []];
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

/** A game is closed where it stops. A match stays as it is, since closing it would pick a winner. */
function closed(replay: GameOrMatch): Pick<Clip, "replay" | "bytes"> {
  if (isMatch(replay)) return { replay, bytes: replay.bytes };
  const { text, timeline } = recordAgain(replay);
  return { replay: timeline, bytes: bytesOf(text) };
}

function holdsBytes(path: string, bytes: Uint8Array): boolean {
  const isAsLong = statOrNull(path)?.size === bytes.length;
  return isAsLong && Deno.readFileSync(path).every((byte, at) => byte === bytes[at]);
}
