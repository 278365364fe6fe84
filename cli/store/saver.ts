// The one saver: it writes a replay or a match while it is played.

import type { LiveFile } from "../../game/store.ts";
import { bytesOf, decodeText } from "../../replay/encoding.ts";
import { orNull } from "../../replay/failure.ts";
import { MAX_FILE_BYTES } from "../../replay/format/fault.ts";
import { holdsGame } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { listed } from "../../replay/words.ts";
import {
  folderOf,
  isFolder,
  isSameFile,
  joinPath,
  pathWithin,
  statOrNull,
} from "../files/paths.ts";
import { BoundedReader, markInUse } from "../files/read_file.ts";
import { claimNumbered, createFile, type NumberedPaths, replaceFile } from "../files/write_file.ts";
import { causeOf, writeAll } from "../output.ts";
import { REPLAY_NAME } from "./sources.ts";

/** The file that `record` was given. */
export interface RecordTarget {
  readonly path: string;
  readonly force: boolean;
}

/** A game's file is named by its start, if it gives that, and its mode. */
export function stemOf({ rules, meta: { date = "" } }: Header): string {
  return listed([fileDate(date), rules.mode.name], "-");
}

/** Such as `2026-03-01-190000`, in UTC. Empty for a date that cannot be read. */
export function fileDate(date: string): string {
  return new Date(date).toJSON()?.slice(0, 19).replace("T", "-").replaceAll(":", "") ?? "";
}

/**
 * Keeps the whole text in memory too. So whatever happens to the file, or to the disk, the game
 * goes on, and the next save writes all of it again. A save that fails leaves a readable file.
 */
export class Saver implements LiveFile {
  path: string;
  readonly wasAskedFor: boolean;
  warning: string | null = null;
  private start = "";
  private lines = "";
  /** Null until the whole text has been written once, and after `close`. */
  private file: Deno.FsFile | null = null;
  /** Whether the path is a device or a pipe, which can only be appended to. */
  private isStream = false;
  /** What was written last. By its start the file is known as this game's. */
  private saved: { start: string; linesLength: number; size: number } | null = null;

  constructor(
    /** Where the file goes unless it has a target. */
    private readonly place: NumberedPaths,
    private target: RecordTarget | null,
    private readonly replayFolder: string | null,
  ) {
    this.wasAskedFor = target !== null;
    this.path = target?.path ?? joinPath(place.folder ?? ".", `${place.stem}.${place.extension}`);
  }

  get pathInReplayFolder(): string | null {
    const { replayFolder, path } = this;
    if (this.target === null && this.place.folder === replayFolder) return path;
    return replayFolder !== null && REPLAY_NAME.test(path) ? pathWithin(replayFolder, path) : null;
  }

  save(start: string, lines: string = ""): void {
    this.start = start;
    this.lines = lines;
    this.attempt(() => {
      if (this.isStream ? !this.sendOn() : !this.saveInPlace()) this.writeWhole();
    });
  }

  close(): void {
    // An edit that kept the file's size shows only here.
    const isWhole = this.isStream ||
      decodeText(this.bytesOnDisk() ?? new Uint8Array()) === this.start + this.lines;
    if (isWhole) this.warning = null;
    else this.attempt(() => this.writeWhole());
    this.file?.close();
    this.file = null;
  }

  private attempt(save: () => void): void {
    try {
      save();
      this.warning = null;
    } catch (error) {
      this.warning = causeOf(error);
    }
  }

  /** The quick way. Returns false if a new file must be written instead. */
  private saveInPlace(): boolean {
    const { file, saved, start, lines } = this;
    if (!file || !saved || this.warning !== null || !this.isUntouched()) return false;
    // Timed lines are ASCII, so a character is a byte.
    const growth = lines.length - saved.linesLength;
    if (start !== saved.start) {
      const bytes = bytesOf(start);
      const extra = bytes.length - (saved.size - saved.linesLength);
      // A match has no separate lines, so nothing is in the way of a longer start.
      if (extra === 0 || extra > 0 && saved.linesLength === 0) this.overwriteStart(bytes, extra);
      // An undo must be quick in a long game, so there a start of another length waits for a piece.
      else if (growth >= 0) return false;
    }
    if (growth < 0) file.truncateSync(saved.size + growth);
    file.seekSync(0, Deno.SeekMode.End);
    writeAll(file, lines.slice(saved.linesLength));
    saved.size += growth;
    saved.linesLength = lines.length;
    return true;
  }

  /**
   * Replacing a file makes some systems wait for the disk, and keys with them. The room is taken
   * first, as blank lines, so that a full disk fails before anything has been overwritten.
   */
  private overwriteStart(bytes: Uint8Array, extra: number): void {
    const [file, saved] = [this.file!, this.saved!];
    file.seekSync(0, Deno.SeekMode.End);
    writeAll(file, "\n".repeat(extra));
    file.seekSync(0, Deno.SeekMode.Start);
    writeAll(file, bytes);
    saved.start = this.start;
    saved.size += extra;
  }

  /**
   * What a stream has been sent cannot be changed. So after an undo or a new mark, or if its reader
   * has gone, this returns false and the game goes on in its usual place.
   */
  private sendOn(): boolean {
    const { file, lines } = this;
    const saved = this.saved!;
    try {
      if (file && forStream(this.start) === saved.start && lines.length >= saved.linesLength) {
        writeAll(file, lines.slice(saved.linesLength));
        saved.linesLength = lines.length;
        return true;
      }
    } catch {
      // The whole game is about to be written elsewhere.
    }
    file?.close();
    this.file = this.target = this.saved = null;
    return this.isStream = false;
  }

  /** Whether the path still leads to the open file, and nothing else has written to that. */
  private isUntouched(): boolean {
    const named = this.file && statOrNull(this.path);
    return named !== null && named.size === this.saved!.size &&
      isSameFile(this.file!.statSync(), named);
  }

  private bytesOnDisk(): Uint8Array | null {
    return orNull(() => new BoundedReader(MAX_FILE_BYTES).readFile(this.path));
  }

  /** `--force` may overwrite only the file that existed when the game began. */
  private mayReplace(): boolean {
    if (this.saved === null) return this.target?.force ?? false;
    if (this.isUntouched()) return true;
    const bytes = this.bytesOnDisk();
    return bytes !== null && (decodeText(bytes).startsWith(this.saved.start) || !holdsGame(bytes));
  }

  private writeWhole(): void {
    const mayReplace = this.mayReplace();
    const isStream = mayReplace && statOrNull(this.path)?.isFile === false;
    const start = isStream ? forStream(this.start) : this.start;
    const bytes = bytesOf(start + this.lines);
    const file = mayReplace ? replaceFile(this.path, bytes) : this.create(bytes);
    if (!isStream) markInUse(file);
    this.file?.close();
    this.file = file;
    this.isStream = isStream;
    this.saved = { start, linesLength: this.lines.length, size: bytes.length };
  }

  /** If the target's name is taken, or its folder has gone, the game goes to its usual place. */
  private create(bytes: Uint8Array): Deno.FsFile {
    const wanted = this.target && isFolder(folderOf(this.path)) && createFile(this.path, bytes);
    if (wanted) return wanted;
    this.target = null;
    return claimNumbered(this.place, (path) => {
      const file = createFile(path, bytes);
      if (file) this.path = path;
      return file;
    });
  }
}

/** A stream's header cannot follow the count of pauses, so it gives none. */
function forStream(header: string): string {
  return header.replace(/^meta pauses .*\n/m, "");
}
