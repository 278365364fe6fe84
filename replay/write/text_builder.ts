const ENCODER = new TextEncoder();
/** Encoding costs a call, so short texts are gathered first. */
const GATHERED_LENGTH = 8192;

/** UTF-8 from millions of parts. Kept as a list or a string, each would cost more than its bytes. */
export class TextBuilder {
  private buffer = new Uint8Array(GATHERED_LENGTH);
  private length = 0;
  private gathered = "";

  get bytes(): Uint8Array {
    this.encodeGathered();
    return this.buffer.subarray(0, this.length);
  }

  add(part: string | Uint8Array): void {
    if (typeof part === "string") this.gathered += part;
    if (typeof part !== "string" || this.gathered.length >= GATHERED_LENGTH) this.encodeGathered();
    if (typeof part !== "string") this.append(part);
  }

  private encodeGathered(): void {
    if (this.gathered !== "") this.append(ENCODER.encode(this.gathered));
    this.gathered = "";
  }

  private append(bytes: Uint8Array): void {
    if (this.length + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }
}
