const FIRST_CAPACITY = 128 * 1024;

/** Reads whole files up to a limit, into one buffer: what it returns lasts until its next read. */
export class BoundedReader {
  private buffer = new Uint8Array(FIRST_CAPACITY);

  constructor(private readonly limit: number) {}

  /** Returns null, without reading it, for a file that is over the limit. */
  readFile(path: string): Uint8Array | null {
    using file = Deno.openSync(path);
    return file.statSync().size > this.limit ? null : this.readStream(file);
  }

  /** Returns null as soon as the stream passes the limit. */
  readStream(stream: { readSync(into: Uint8Array): number | null }): Uint8Array | null {
    let length = 0;
    while (length <= this.limit) {
      if (length === this.buffer.length) {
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
