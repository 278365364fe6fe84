// Gets from a file's bytes to UTF-8, and back.

const UTF8_MARK = [0xef, 0xbb, 0xbf];

function startsWith(bytes: Uint8Array, prefix: readonly number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

function utf16Label(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (startsWith(bytes, [0xff, 0xfe])) return "utf-16le";
  return startsWith(bytes, [0xfe, 0xff]) ? "utf-16be" : null;
}

/** The text of a file, in whichever encoding its byte-order mark announces. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(utf16Label(bytes) ?? "utf-8").decode(bytes);
}

/** The same text as UTF-8 with no byte-order mark. UTF-8 is not copied. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  if (utf16Label(bytes)) return new TextEncoder().encode(decodeText(bytes));
  return startsWith(bytes, UTF8_MARK) ? bytes.subarray(UTF8_MARK.length) : bytes;
}

/** Undoes `toUtf8`: the text in the encoding, and with the mark, that `original` has. */
export function encodeLike(original: Uint8Array, utf8: Uint8Array): Uint8Array {
  const label = utf16Label(original);
  if (!label) {
    return startsWith(original, UTF8_MARK) ? joinBytes([new Uint8Array(UTF8_MARK), utf8]) : utf8;
  }
  const text = `\ufeff${decodeText(utf8)}`, view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) {
    view.setUint16(i * 2, text.charCodeAt(i), label === "utf-16le");
  }
  return new Uint8Array(view.buffer);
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
