// Between a file's bytes and its text.

const ENCODER = new TextEncoder();

/** The encoding that a byte-order mark announces, if there is one. */
function markedEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? "utf-8" : undefined;
}

/** Text as UTF-8. Bytes stay as they are. */
export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? ENCODER.encode(content) : content;
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

/** The same text as UTF-8 with no byte-order mark, which is what the scanner reads. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  return markedEncoding(bytes) ? bytesOf(decodeText(bytes)) : bytes;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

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
