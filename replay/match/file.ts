// A `.match` file: a header, and then two replays. docs/rules-versus.md gives the layout.

import { bytesOf, decodeText, toUtf8 } from "../encoding.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, ReplayFault, unsupported } from "../format/fault.ts";
import { firstStatement, Lines, wordsOf } from "../read/lines.ts";
import { unknownWord } from "../suggest.ts";
import { quote } from "../words.ts";
import type { Pair } from "./pair.ts";

/** The frames by which one side may run ahead of the other, in every match that blocky plays. */
export const LAG = 60;
const MAX_LAG = 600;

/** The first game, the second, or neither. */
export type Winner = 1 | 2 | null;

export interface MatchParts {
  readonly lag: number;
  readonly claim: { readonly winner: Winner; readonly line: number } | null;
  /** Each starts with as many blank lines as stood above it, so its line numbers are the file's. */
  readonly replays: Pair<Uint8Array>;
}

const VERSION = 1;
const VERSION_LINE = /^blocky\s+match\s+(\d+)$/i;
/** Not with the `m` flag, which would also end a line at U+2028 and U+2029, where no reader does. */
const REPLAY_START = /(?<![^\r\n])[^\S\r\n]*blocky[^\S\r\n]+\d+[^\S\r\n]*(?![^\r\n])/gi;
const WINNERS: ReadonlyMap<string, Winner> = new Map([["1", 1], ["2", 2], ["none", null]]);

export function startsAsMatch(bytes: Uint8Array): boolean {
  return VERSION_LINE.test(firstStatement(bytes));
}

/** `winner` is left out while the match has none to claim. */
export function matchText(lag: number, winner: Winner | undefined, replays: Pair<string>): string {
  const claim = winner === undefined ? "" : `winner ${winner ?? "none"}\n`;
  return `blocky match ${VERSION}\nlag ${lag}\n${claim}\n${replays.join("\n")}`;
}

/** Reads the header and finds the replays. Throws a `ReplayFault` if either cannot be done. */
export function splitMatch(bytes: Uint8Array): MatchParts {
  if (bytes.length > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
  const lines = new Lines(toUtf8(bytes));
  const header = readMatchHeader(lines);
  const text = decodeText(bytes);
  const starts = text.matchAll(REPLAY_START);
  const [first, second] = [starts.next(), starts.next()].map(({ value }) => value?.index);
  if (first === undefined || second === undefined) {
    const found = first === undefined ? "none" : "only one";
    throw lines.fault(`a match holds two replays, and this has ${found}`);
  }
  const part = (from: number, to?: number): Uint8Array =>
    bytesOf("\n".repeat(linesBefore(text, from)) + text.slice(from, to));
  return { ...header, replays: [part(first, second), part(second)] };
}

function linesBefore(text: string, end: number): number {
  let count = 0;
  for (let at = 0; at < end; at++) {
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) count++;
  }
  return count;
}

function readMatchHeader(lines: Lines): Omit<MatchParts, "replays"> {
  const version = VERSION_LINE.exec(lines.next() ?? "")?.[1];
  if (version === undefined) throw lines.fault(`a match starts with "blocky match ${VERSION}"`);
  if (Number(version) !== VERSION) {
    const message = `this release reads match version ${VERSION}, not ${quote(version)}`;
    throw unsupported(message, lines.number);
  }
  let lag: number | null = null;
  let claim: MatchParts["claim"] = null;
  for (let text = lines.next(); text !== null && !startsReplay(text); text = lines.next()) {
    const [keyword, ...values] = wordsOf(text);
    if (keyword === "lag" && lag === null) lag = readLag(values.join(" "), lines);
    else if (keyword === "winner" && claim === null) claim = readClaim(values.join(" "), lines);
    else if (keyword === "lag" || keyword === "winner") {
      throw lines.fault(`a second "${keyword}" line`);
    } else if (keyword === "blocky") {
      throw lines.fault(`expected "blocky 1", not ${quote(text)}`);
    } else throw lines.fault(unknownWord("unknown line", keyword, ["lag", "winner", "blocky"]));
  }
  if (lag === null) throw lines.fault(`the match's header needs a line such as "lag 60"`);
  return { lag, claim };
}

function startsReplay(line: string): boolean {
  return line.search(REPLAY_START) === 0;
}

function readLag(word: string, lines: Lines): number {
  const lag = /^\d+$/.test(word) ? Number(word) : 0;
  if (lag >= 1 && lag <= MAX_LAG) return lag;
  throw lines.fault(`lag must be a whole number from 1 to ${MAX_LAG}, not ${quote(word)}`);
}

function readClaim(word: string, lines: Lines): MatchParts["claim"] {
  const winner = WINNERS.get(word);
  if (winner !== undefined) return { winner, line: lines.number };
  throw lines.fault(`the winner must be 1, 2 or none, not ${quote(word)}`);
}
