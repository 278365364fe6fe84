import { bytesOf } from "../../replay/encoding.ts";

/** A write may take only part of what it is given. */
export function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  content: Uint8Array | string,
): void {
  const bytes = bytesOf(content);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}
