// A replay that is written while its game is played.

import { joinBytes } from "../../replay/read/encoding.ts";
import type { ReplaySink } from "../../tui/host.ts";
import { causeOf } from "../errors.ts";
import { writeAll } from "../output.ts";
import { joinPath } from "./folders.ts";

/** The file that `record` was given. */
export interface RecordTarget {
  readonly path: string;
  readonly force: boolean;
}

const ENCODER = new TextEncoder();

/**
 * Keeps the whole replay in memory too. So after a failed write the game goes on, and the next
 * write tries again from where the disk stopped.
 */
export class ReplayFile implements ReplaySink {
  path: string;
  warning: string | null = null;
  private file: Deno.FsFile | null = null;
  private body = new Uint8Array(16 * 1024);
  private bodyLength = 0;
  /** How much of the body is on the disk, after the current header. */
  private savedLength = 0;
  private headerIsSaved = false;
  private header: Uint8Array;

  constructor(
    private readonly folder: string | null,
    private readonly stem: string,
    private target: RecordTarget | null,
    header: string,
  ) {
    this.path = target?.path ?? joinPath(folder ?? ".", `${stem}.blocky`);
    this.header = ENCODER.encode(header);
  }

  get isInReplayFolder(): boolean {
    return this.target === null;
  }

  get bytes(): Uint8Array {
    return joinBytes([this.header, this.body.subarray(0, this.bodyLength)]);
  }

  append(lines: string): void {
    const added = ENCODER.encode(lines), length = this.bodyLength + added.length;
    if (length > this.body.length) {
      const larger = new Uint8Array(length * 2);
      larger.set(this.body);
      this.body = larger;
    }
    this.body.set(added, this.bodyLength);
    this.bodyLength = length;
    this.save();
  }

  /** A header of the same length is changed where it stands. Any other moves the whole replay. */
  replaceHeader(header: string): void {
    const bytes = ENCODER.encode(header);
    if (bytes.length !== this.header.length) this.savedLength = 0;
    this.header = bytes;
    this.headerIsSaved = false;
    this.save();
  }

  close(): void {
    this.file?.close();
    this.file = null;
  }

  private save(): void {
    try {
      const file = this.file ??= this.open();
      const writeAt = (offset: number, bytes: Uint8Array): void => {
        file.seekSync(offset, Deno.SeekMode.Start);
        writeAll(file, bytes);
      };
      if (!this.headerIsSaved) writeAt(0, this.header);
      this.headerIsSaved = true;
      writeAt(
        this.header.length + this.savedLength,
        this.body.subarray(this.savedLength, this.bodyLength),
      );
      this.savedLength = this.bodyLength;
      this.warning = null;
    } catch (error) {
      this.warning = causeOf(error);
    }
  }

  /** Only `createNew` is safe when two games start in the same second. */
  private open(): Deno.FsFile {
    if (this.target?.force) {
      return Deno.openSync(this.path, { write: true, create: true, truncate: true });
    }
    const wanted = this.target && createNew(this.path);
    if (wanted) return wanted;

    this.target = null;
    if (this.folder === null) throw new Error("neither HOME nor XDG_DATA_HOME is set");
    Deno.mkdirSync(this.folder, { recursive: true });
    for (let copy = 1;; copy++) {
      this.path = joinPath(this.folder, `${this.stem}${copy === 1 ? "" : `-${copy}`}.blocky`);
      const file = createNew(this.path);
      if (file) return file;
    }
  }
}

function createNew(path: string): Deno.FsFile | null {
  try {
    return Deno.openSync(path, { write: true, createNew: true });
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return null;
    throw error;
  }
}
