// One timed line, and the plain way to read it: any spelling, with a reason for each refusal.

import { Check, CHECK_KEYS, CLAIM_KEYS, type ClaimKey, type Claims } from "../claims.ts";
import { END_REASONS } from "../claims.ts";
import { BUTTON_NAMES, INPUTS_BY_WORD } from "../input.ts";
import { MAX_FRAME, MAX_INPUTS_PER_FRAME } from "../limits.ts";
import { quote, unknownWord } from "../text.ts";
import { HEADER_KEYWORDS } from "./header.ts";
import { type Lines, wordsOf } from "./lines.ts";

export const TOO_MANY_INPUTS = `more than the limit of ${MAX_INPUTS_PER_FRAME} inputs in a frame`;

/** Room for a full frame of inputs after any that were read with them. */
const inputSlots = (): Int32Array => new Int32Array(2 * MAX_INPUTS_PER_FRAME);

/** One or more timed lines. A reader fills the same one each time, so reading allocates nothing. */
export class Statement {
  /** The kind and the frame of the last line. Any before it are inputs. */
  kind: "inputs" | "check" | "end" = "inputs";
  frame = 0;
  /** The number of inputs, and for each of them its code, its frame and its line. */
  count = 0;
  readonly inputs: Int32Array = inputSlots();
  readonly frames: Int32Array = inputSlots();
  readonly lineNumbers: Int32Array = inputSlots();
  readonly check: Check = new Check();
  end: Claims = {};
}

export function parseStatement(text: string, lines: Lines, into: Statement): void {
  const [frame, ...words] = wordsOf(text);
  if (HEADER_KEYWORDS.includes(frame)) {
    throw lines.fault(`a "${frame}" line belongs in the header, before the first timed line`);
  }
  if (!/^\d+$/.test(frame)) throw lines.fault(`expected a frame number, not ${quote(frame)}`);
  if (Number(frame) > MAX_FRAME) {
    throw lines.fault(`this frame is past the limit of ${MAX_FRAME} (24 hours)`);
  }
  into.frame = Number(frame);
  into.count = 0;
  if (words[0] === "check") parseCheck(words.slice(1), lines, into);
  else if (words[0] === "end") parseEnd(words.slice(1), lines, into);
  else parseInputs(words, lines, into);
}

function parseInputs(words: string[], lines: Lines, into: Statement): void {
  if (words.length === 0) throw lines.fault("expected inputs, check or end after the frame number");
  if (words.length > MAX_INPUTS_PER_FRAME) throw lines.fault(TOO_MANY_INPUTS);
  into.kind = "inputs";
  for (const word of words) {
    const input = INPUTS_BY_WORD.get(word);
    if (input === undefined) throw lines.fault(explainUnknownInput(word, into.count === 0));
    into.frames[into.count] = into.frame;
    into.lineNumbers[into.count] = lines.number;
    into.inputs[into.count++] = input;
  }
}

function explainUnknownInput(word: string, isFirst: boolean): string {
  if (/^(#|check$|end$)/.test(word)) {
    return `${word[0] === "#" ? "a comment" : quote(word)} needs a line of its own`;
  }
  const sign = /^[+-]?/.exec(word)![0], choices = BUTTON_NAMES.map((name) => sign + name);
  if (isFirst && sign === "") choices.push("check", "end");
  return unknownWord("unknown input", word, choices);
}

function parseCheck(words: string[], lines: Lines, into: Statement): void {
  if (words.length !== CHECK_KEYS.length) {
    throw lines.fault(
      `a check has five values, PIECES SCORE LEVEL LINES WELL, not ${words.length}`,
    );
  }
  into.kind = "check";
  CHECK_KEYS.forEach((key, index) => {
    const value = claimValue(key, words[index], lines);
    into.check[key] = key === "well" ? parseInt(value, 16) | 0 : Number(value);
  });
}

function parseEnd([reason, ...pairs]: string[], lines: Lines, into: Statement): void {
  if (reason === undefined) throw lines.fault("an end needs a reason: topout, complete or quit");
  if (!END_REASONS.some((known) => known === reason)) {
    throw lines.fault(unknownWord("unknown reason", reason, END_REASONS));
  }
  const claims: Claims = { end: reason };
  for (const pair of pairs) {
    const [, word, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (!word) throw lines.fault(`expected KEY=VALUE, such as score=2400, not ${quote(pair)}`);
    const key = CLAIM_KEYS.find((known) => known === word);
    if (!key) throw lines.fault(unknownWord("unknown key", word, CLAIM_KEYS));
    if (key in claims) throw lines.fault(`${key} is claimed twice`);
    claims[key] = claimValue(key, value, lines);
  }
  into.kind = "end";
  into.end = claims;
}

/** Checks the form of a value, and spells it as a recorder would. */
function claimValue(key: ClaimKey, word: string, lines: Lines): string {
  const require = (form: RegExp, expected: string): void => {
    if (!form.test(word)) throw lines.fault(`${key} must be ${expected}, not ${quote(word)}`);
  };
  if (key === "well") {
    require(/^[0-9a-f]{8}$/, "eight hex digits");
    return word;
  }
  if (key === "grade") {
    require(/^(s?[1-9]|g?m|none)$/, "9 to 1, S1 to S9, M, GM or none");
    return word === "none" ? word : word.toUpperCase();
  }
  require(/^\d+$/, "a whole number");
  return String(Number(word));
}
