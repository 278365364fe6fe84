// A share code's outside: its prefix, Base64 and checksum, and finding it in other text.

import { base64nopad } from "@scure/base";
import { checksum, checksumWith, EMPTY_CHECKSUM } from "../format/checksum.ts";
import { ReplayFault } from "../format/fault.ts";
import { joinBytes } from "../read/encoding.ts";
import { CODE_START } from "./prefix.ts";

const CODE_VERSION = 1;
const CHECKSUM_BYTES = 4;

/** What a chat may add when it wraps or quotes a line. None of it is in the alphabet. */
const CHAT_DEBRIS = /[\s`'"<>=|\\\u2018-\u201e\p{Cf}]+/gu;
const NOT_IN_A_CODE = /[^A-Za-z0-9+/\s`'"<>=|\\\u2018-\u201e\p{Cf}]/u;
/** Text that mentions a code more often than this is searched no further. */
const MOST_STARTS = 1000;
/** Room for the most inputs and the longest queue, and for a chat's line breaks. */
const LONGEST_CODE = 8_000_000;

export function sealPayload(payload: Uint8Array): string {
  const sum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  sum.setInt32(0, checksum(payload));
  const base64 = base64nopad.encode(joinBytes([payload, new Uint8Array(sum.buffer)]));
  return `blocky${CODE_VERSION}:${base64}`;
}

/**
 * For each place where a code starts: the payloads that it may hold. Words after a code look like
 * more of it, so it ends wherever a checksum holds, which may happen early by chance.
 */
export function findPayloads(text: string): Uint8Array[][] {
  const starts = text.matchAll(new RegExp(CODE_START, "gi"));
  const found: Uint8Array[][] = [];
  let isOtherVersion = false;
  for (const { 0: prefix, 1: version, index } of starts) {
    if (Number(version) !== CODE_VERSION) isOtherVersion = true;
    else if (
      found.push(checkedPayloads(text.slice(index + prefix.length, index + LONGEST_CODE))) ===
        MOST_STARTS
    ) break;
  }
  if (found.length > 0) return found;
  if (isOtherVersion) {
    const message = `this release reads share codes of version ${CODE_VERSION} only`;
    throw new ReplayFault(message, undefined, "unsupported");
  }
  throw new ReplayFault(`this is not a share code, which starts with "blocky1:"`);
}

function checkedPayloads(text: string): Uint8Array[] {
  const digits = text.slice(0, NOT_IN_A_CODE.exec(text)?.index).replace(CHAT_DEBRIS, "");
  // Whole groups of four always decode, whatever the spare bits of the last digit are.
  const bytes = base64nopad.decode(digits.padEnd(Math.ceil(digits.length / 4) * 4, "A"));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const payloads: Uint8Array[] = [];
  let sum = EMPTY_CHECKSUM;
  for (let end = 1; end + CHECKSUM_BYTES <= digits.length * 3 >> 2; end++) {
    sum = checksumWith(sum, bytes[end - 1]);
    if (sum === view.getInt32(end)) payloads.push(bytes.subarray(0, end));
  }
  return payloads.slice(0, 2);
}
