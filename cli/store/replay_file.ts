// A replay that is written while its game is played.

import type { Mode } from "../../engine/mode.ts";
import { decodeText } from "../../replay/encoding.ts";
import { MAX_FILE_BYTES } from "../../replay/format/fault.ts";
import { holdsGame } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { headerText } from "../../replay/write/spelling.ts";
import type { ReplaySink } from "../../tui/host.ts";
import {
  folderOf,
  isFolder,
  isSameFile,
  joinPath,
  pathWithin,
  statOrNull,
} from "../files/paths.ts";
import { BoundedReader } from "../files/read_file.ts";
import { writeAll } from "../files/write_all.ts";
import { createFile, createNumbered, replaceFile } from "../files/write_file.ts";
import { causeOf } from "../report/errors.ts";

/** The file that `record` was given. */
export interface RecordTarget {
  readonly path: string;
  readonly force: boolean;
}

/** A game's file is named by its start in UTC, and its mode. */
export function stemOf(start: Date, mode: Mode): string {
  return `${start.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "")}-${mode.name}`;
}

const ENCODER = new TextEncoder();

/**
 * Keeps the whole replay in memory too. So whatever happens to the file, or to the disk, the game
 * goes on, and the next save writes all of it again.
 */
export class ReplayFile implements ReplaySink {
  path: string;
  warning: string | null = null;
  private header: string;
  private body = "";
  /** Open at the end of what was saved. Null until the whole replay has been written once. */
  private file: Deno.FsFile | null = null;
  /** Whether that is a device or a pipe, which can only be appended to. */
  private isStream = false;
  private savedBytes = 0;
  /** The header on the disk, by which the file is known as this game's. Null if there is no file. */
  private savedHeader: string | null = null;

  constructor(
    private readonly folder: string | null,
    private readonly stem: string,
    private target: RecordTarget | null,
    header: Header,
  ) {
    this.path = target?.path ?? joinPath(folder ?? ".", `${stem}.blocky`);
    this.header = headerText(header.rules.setup, header.meta);
  }

  get pathInReplayFolder(): string | null {
    if (this.target === null) return this.path;
    return this.folder !== null && /\.blocky$/i.test(this.path)
      ? pathWithin(this.folder, this.path)
      : null;
  }

  append(lines: string): void {
    this.body += lines;
    this.attempt(() => {
      const isStale = this.warning !== null || !this.isStream && this.savedHeader !== this.header;
      if (isStale || !this.isUntouched()) return this.writeWhole();
      const bytes = ENCODER.encode(lines);
      writeAll(this.file!, bytes);
      this.savedBytes += bytes.length;
    });
  }

  /**
   * `lines` are the start of those so far, or more. An undo must be quick in a long game, so the file
   * is cut where it stands, and a header of another length waits for the next piece.
   */
  replace({ rules, meta }: Header, lines: string): void {
    const removed = this.body.length - lines.length;
    this.body = lines;
    this.header = headerText(rules.setup, meta);
    if (this.isStream && removed > 0) this.leaveStream();
    if (this.isStream) return;
    this.attempt(() => {
      if (removed < 0 || this.warning !== null || !this.isUntouched()) return this.writeWhole();
      const file = this.file!;
      const header = ENCODER.encode(this.header);
      // Timed lines are ASCII, so a character is a byte.
      file.truncateSync(this.savedBytes -= removed);
      if (header.length === this.savedBytes - lines.length) {
        file.seekSync(0, Deno.SeekMode.Start);
        writeAll(file, header);
        this.savedHeader = this.header;
      }
      file.seekSync(this.savedBytes, Deno.SeekMode.Start);
    });
  }

  close(): void {
    // An edit that kept the file's size shows only here.
    if (
      !this.isStream &&
      decodeText(this.bytesOnDisk() ?? new Uint8Array()) !== this.header + this.body
    ) {
      this.attempt(() => this.writeWhole());
    }
    this.file?.close();
    this.file = null;
  }

  /** What a pipe has been sent cannot be taken back, so the game goes on in the replay folder. */
  private leaveStream(): void {
    this.file?.close();
    this.file = this.target = this.savedHeader = null;
    this.isStream = false;
  }

  private attempt(save: () => void): void {
    try {
      save();
      this.warning = null;
    } catch (error) {
      this.warning = causeOf(error);
    }
  }

  /** Whether the path still leads to the open file, and nothing else has written to that. */
  private isUntouched(): boolean {
    if (!this.file || this.isStream) return this.file !== null;
    const named = statOrNull(this.path);
    return named?.size === this.savedBytes && isSameFile(this.file.statSync(), named);
  }

  private bytesOnDisk(): Uint8Array | null {
    try {
      return new BoundedReader(MAX_FILE_BYTES).readFile(this.path);
    } catch {
      return null;
    }
  }

  /** `--force` is leave to replace what was there at the start, not another game put there since. */
  private mayReplace(): boolean {
    if (this.savedHeader === null) return this.target?.force ?? false;
    if (this.isUntouched()) return true;
    const bytes = this.bytesOnDisk();
    return bytes !== null && (decodeText(bytes).startsWith(this.savedHeader) || !holdsGame(bytes));
  }

  private writeWhole(): void {
    const bytes = ENCODER.encode(this.header + this.body);
    const file = this.mayReplace() ? replaceFile(this.path, bytes) : this.create(bytes);
    this.file?.close();
    this.file = file;
    this.isStream = !statOrNull(this.path)?.isFile;
    this.savedBytes = bytes.length;
    this.savedHeader = this.header;
  }

  /** A name that is taken, or whose folder has gone, gives way to one in the replay folder. */
  private create(bytes: Uint8Array): Deno.FsFile {
    const wanted = this.target && isFolder(folderOf(this.path)) && createFile(this.path, bytes);
    if (wanted) return wanted;

    this.target = null;
    const { path, file } = createNumbered(this.folder, this.stem, "blocky", bytes);
    this.path = path;
    return file;
  }
}
