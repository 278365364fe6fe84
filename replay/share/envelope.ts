// A share code's outside: its prefix, Base64 and checksum, and finding it in other text.

import { joinBytes } from "../encoding.ts";
import { checksum, checksumWith, EMPTY_CHECKSUM } from "../format/checksum.ts";
import { ReplayFault, unsupported } from "../format/fault.ts";

const CODE_VERSION = 1;
const OTHER_VERSION = `this release reads share codes of version ${CODE_VERSION} only`;
const CHECKSUM_BYTES = 4;

/** Neither in the alphabet, nor what a chat may add when it wraps or quotes a line. */
const NOT_IN_A_CODE = /[^A-Za-z0-9+/\s`'"<>=|\\\u2018-\u201e\p{Cf}]/u;
/** Text that mentions a code more often than this is searched no further. */
const MOST_STARTS = 1000;
/** Room for the most inputs and the longest queue, and for a chat's line breaks. */
const LONGEST_CODE = 8_000_000;
/** For a code that a chat has cut up: the time and name before each message, and the messages. */
const LONGEST_LEAD = 200, MOST_MESSAGES = 1000;
const LONGEST_CHAT_LOG = 1_000_000, SHORTEST_PIECE = 30, MOST_ENDS = 20;
const SLICE_LENGTH = 1 << 14;
const LINE_END = /\r\n|\r|\n/, DIGIT = /\d/, IN_THE_ALPHABET = /[A-Za-z0-9+/]/;
const BETWEEN_DIGITS = /[^A-Za-z0-9+/]+/;

export function sealPayload(payload: Uint8Array): string {
  const sum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  sum.setInt32(0, checksum(payload));
  const bytes = joinBytes([payload, new Uint8Array(sum.buffer)]);
  // Node 20 lacks `toBase64`, and a library for it would add 6% to the start of `simulate`.
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `blocky${CODE_VERSION}:${base64.replaceAll("=", "")}`;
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
    else if (found.push(payloadsAt(text, index, prefix.length)) === MOST_STARTS) break;
  }
  if (found.length > 0) return found;
  if (isOtherVersion) throw unsupported(OTHER_VERSION);
  throw new ReplayFault(`this is not a share code, which starts with "blocky1:"`);
}

function payloadsAt(text: string, index: number, prefixLength: number): Uint8Array[] {
  const rest = text.slice(index + prefixLength, index + LONGEST_CODE);
  const payloads = checkedPayloads(rest);
  if (payloads.length > 0) return payloads;
  const lead = text.slice(Math.max(0, index - LONGEST_LEAD), index).split(LINE_END).at(-1)!;
  // Up to the next code, so that no text is gone through twice.
  const lines = rest.slice(0, CODE_START.exec(rest)?.index).split(LINE_END, MOST_MESSAGES);
  const unled = lines.map((line, at) => at ? withoutLead(line, lead) : line).join("");
  for (const joined of [unled, ...text.length <= LONGEST_CHAT_LOG ? joinedPieces(lines) : []]) {
    const payloads = checkedPayloads(joined);
    if (payloads.length > 0) return payloads;
  }
  return [];
}

/**
 * What a code may have been, if names, times and other talk stand on lines between its pieces. Only
 * the last piece can be as short as those, so each word after the long ones is tried as that.
 */
function joinedPieces([first, ...lines]: readonly string[]): string[] {
  const words = lines.join("\n").split(BETWEEN_DIGITS);
  const isPiece = (word: string): boolean => word.length >= SHORTEST_PIECE;
  const pieces = first.split(BETWEEN_DIGITS, 1)[0] + words.filter(isPiece).join("");
  const ends = words.slice(words.findLastIndex(isPiece) + 1).slice(0, MOST_ENDS);
  return ["", ...ends].map((end) => pieces + end);
}

/**
 * A chat cuts a long code into messages, and its log starts each like the first: `[12:01] <ada> `.
 * Only the digits of the time differ.
 */
function withoutLead(line: string, lead: string): string {
  let end = 0;
  for (let at = 0; at < Math.min(line.length, lead.length); at++) {
    if (line[at] !== lead[at] && !(DIGIT.test(line[at]) && DIGIT.test(lead[at]))) break;
    // The code may go on as the first message's words do, by chance.
    if (!IN_THE_ALPHABET.test(line[at])) end = at + 1;
  }
  return line.slice(end);
}

/** A slice at a time, since a pattern holds all of its matches at once. */
function digitsOf(text: string): string {
  let digits = "";
  for (let at = 0; at < text.length; at += SLICE_LENGTH) {
    digits += text.slice(at, at + SLICE_LENGTH).split(BETWEEN_DIGITS).join("");
  }
  return digits;
}

function checkedPayloads(text: string): Uint8Array[] {
  const digits = digitsOf(text.slice(0, NOT_IN_A_CODE.exec(text)?.index));
  // Whole groups of four always decode, whatever the spare bits of the last digit are.
  const binary = atob(digits.padEnd(Math.ceil(digits.length / 4) * 4, "A"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const payloads: Uint8Array[] = [];
  let sum = EMPTY_CHECKSUM;
  for (let end = 1; end + CHECKSUM_BYTES <= digits.length * 3 >> 2; end++) {
    sum = checksumWith(sum, bytes[end - 1]);
    if (sum === view.getInt32(end)) payloads.push(bytes.subarray(0, end));
  }
  return payloads.slice(0, 2);
}

const CODE_START = /blocky(\d{1,9}):/i;

export function hasShareCode(text: string): boolean {
  return CODE_START.test(text);
}

/** The part of a text that belongs to one code: the start of its line, and all up to the next code. */
export interface CodePart {
  readonly text: string;
  /** Where the code starts, from 1. */
  readonly line: number;
}

export function* codePartsOf(text: string): Generator<CodePart> {
  const starts = text.matchAll(new RegExp(CODE_START, "gi"));
  let [line, passed] = [1, 0];
  for (let start = starts.next().value; start;) {
    const next = starts.next().value;
    const before = text.slice(passed, start.index).split(LINE_END);
    line += before.length - 1;
    const lead = before.at(-1)!.slice(-LONGEST_LEAD);
    yield { text: lead + text.slice(start.index, next?.index), line };
    passed = start.index + start[0].length;
    start = next;
  }
}

/** Whether a text that holds no whole code has the remains of one, and not just a mention of them. */
export function hasRemainsOfCode(text: string): boolean {
  return /blocky\d{1,9}:\s*[a-z\d+/]{12}/i.test(text);
}

/** How to name a code, which is too long to show. */
export function shareCodeName(text: string): string {
  return `${CODE_START.exec(text)![0]}...`;
}
