// FNV-1a, as a signed 32-bit number. It catches accidents, not forgery.

import { bytesOf } from "../encoding.ts";

export const EMPTY_CHECKSUM = 0x811c9dc5 | 0;

export function checksumWith(sum: number, byte: number): number {
  return Math.imul(sum ^ byte, 0x01000193);
}

export function checksum(data: Uint8Array | string): number {
  const bytes = bytesOf(data);
  let sum = EMPTY_CHECKSUM;
  // Several times faster than `reduce`, which matters for the megabytes of a score index.
  for (let i = 0; i < bytes.length; i++) sum = checksumWith(sum, bytes[i]);
  return sum;
}
