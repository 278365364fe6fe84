// Reading files: within a limit, and knowing whether another program is still writing them.

import { orNull } from "../../replay/failure.ts";
import { causeOf, fileError } from "../output.ts";
import { statOrNull } from "./paths.ts";

const FIRST_CAPACITY = 128 * 1024;

/** Reads whole files up to a limit, into one buffer: what it returns lasts until its next read. */
export class BoundedReader {
  private buffer = new Uint8Array(FIRST_CAPACITY);

  constructor(private readonly limit: number) {}

  /** Returns null for a file that is over the limit, having read no more than the buffer holds. */
  readFile(path: string): Uint8Array | null {
    using file = Deno.openSync(path);
    return this.readStream(file, () => file.statSync().size);
  }

  /** Returns null once the stream passes the limit. `size` is asked only of one that fills the buffer. */
  readStream(
    stream: { readSync(into: Uint8Array): number | null },
    size?: () => number,
  ): Uint8Array | null {
    let length = 0;
    while (length <= this.limit) {
      if (length === this.buffer.length) {
        if (size && size() > this.limit) return null;
        const larger = new Uint8Array(Math.min(length * 4, this.limit + 1));
        larger.set(this.buffer);
        this.buffer = larger;
      }
      const count = stream.readSync(this.buffer.subarray(length));
      if (count === null) return this.buffer.subarray(0, length);
      length += count;
    }
    return null;
  }
}

const MAX_BYTES = 1024 * 1024;

/** Reads a file that a person wrote, such as the config. Returns null if there is none. */
export function readSmallFile(path: string): Uint8Array | null {
  let bytes: Uint8Array | null;
  try {
    bytes = new BoundedReader(MAX_BYTES).readFile(path);
  } catch (error) {
    const { NotFound, NotADirectory } = Deno.errors;
    if (error instanceof NotFound || error instanceof NotADirectory) return null;
    throw fileError(path, `cannot be read: ${causeOf(error)}`);
  }
  if (bytes) return bytes;
  throw fileError(path, "the file is larger than the limit of 1 MiB");
}

/** Marks a file as in use until it is closed, or its program dies. On Windows that would bar readers. */
export function markInUse(file: Deno.FsFile): void {
  if (Deno.build.os !== "windows") orNull(() => file.lockSync(true));
}

export function isInUse(path: string): boolean {
  if (!statOrNull(path)?.isFile) return false;
  return orNull(() => {
    using file = Deno.openSync(path);
    return !file.tryLockSync(false);
  }) ?? false;
}
