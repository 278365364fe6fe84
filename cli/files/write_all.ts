const ENCODER = new TextEncoder();

/** A write may take only part of what it is given. */
export function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  content: Uint8Array | string,
): void {
  const bytes = typeof content === "string" ? ENCODER.encode(content) : content;
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}
