// One timed line, and the plain way to read it: any spelling, with a reason for each refusal.

import { MODES } from "../../engine/modes.ts";
import {
  Check,
  CHECK_KEYS,
  CLAIM_KEYS,
  type ClaimKey,
  type Claims,
  END_REASONS,
} from "../format/claims.ts";
import { MAX_BATCH_ROWS, MAX_FRAME, MAX_INPUTS_PER_FRAME } from "../format/fault.ts";
import {
  BUTTON_NAMES,
  garbageInput,
  garbageRowsOf,
  type Input,
  INPUTS_BY_WORD,
} from "../format/input.ts";
import { unknownWord } from "../suggest.ts";
import { quote } from "../words.ts";
import { HEADER_KEYWORDS } from "./header.ts";
import { type Lines, wordsOf } from "./lines.ts";

const FIVE_VALUES = "a check has five values, PIECES SCORE LEVEL LINES WELL";
const TOO_MANY_INPUTS = `more than the limit of ${MAX_INPUTS_PER_FRAME} inputs in a frame`;

/** What a game may claim. Another mode's grade is a false claim, and not a malformed one. */
const GRADES = [...new Set(MODES.flatMap(({ ranking }) => ranking.grades ?? [])), "none"];

export type Statement =
  & { readonly frame: number }
  & (
    | { readonly kind: "inputs"; readonly inputs: readonly Input[] }
    | { readonly kind: "check"; readonly check: Check }
    | { readonly kind: "end"; readonly claims: Claims }
  );

export function parseStatement(text: string, lines: Lines): Statement {
  const [first, ...words] = wordsOf(text);
  if (HEADER_KEYWORDS.includes(first)) {
    throw lines.fault(`a "${first}" line belongs in the header, before the first timed line`);
  }
  if (!/^\d+$/.test(first)) throw lines.fault(`expected a frame number, not ${quote(first)}`);
  const frame = Number(first);
  if (frame > MAX_FRAME) {
    throw lines.fault(`this frame is past the limit of ${MAX_FRAME} (24 hours)`);
  }
  const [keyword, ...values] = words;
  if (keyword === "check") return { frame, kind: "check", check: parseCheck(values, lines) };
  if (keyword === "end") return { frame, kind: "end", claims: parseEnd(values, lines) };
  const inputs = keyword === "garbage" ? [parseGarbage(values, lines)] : parseInputs(words, lines);
  return { frame, kind: "inputs", inputs };
}

export function isGarbage(statement: Statement): boolean {
  return statement.kind === "inputs" && garbageRowsOf(statement.inputs[0]) > 0;
}

function parseGarbage(words: string[], lines: Lines): Input {
  const text = words.join(" ");
  const rows = /^\d+$/.test(text) ? Number(text) : 0;
  if (rows >= 1 && rows <= MAX_BATCH_ROWS) return garbageInput(rows);
  const expected = `garbage takes one number of rows, from 1 to ${MAX_BATCH_ROWS}`;
  throw lines.fault(text === "" ? expected : `${expected}, not ${quote(text)}`);
}

function parseInputs(words: string[], lines: Lines): Input[] {
  if (words.length === 0) throw lines.fault("expected inputs, check or end after the frame number");
  if (words.length > MAX_INPUTS_PER_FRAME) throw lines.fault(TOO_MANY_INPUTS);
  return words.map((word, index) => {
    const input = INPUTS_BY_WORD.get(word);
    if (input === undefined) throw lines.fault(explainUnknownInput(word, index === 0));
    return input;
  });
}

function explainUnknownInput(word: string, isFirst: boolean): string {
  if (/^(#|check$|end$|garbage$)/.test(word)) {
    return `${word[0] === "#" ? "a comment" : quote(word)} needs a line of its own`;
  }
  const sign = /^[+-]?/.exec(word)![0];
  const choices = BUTTON_NAMES.map((name) => sign + name);
  if (isFirst && sign === "") choices.push("check", "end", "garbage");
  return unknownWord("unknown input", word, choices);
}

function parseCheck(words: string[], lines: Lines): Check {
  if (words.length !== CHECK_KEYS.length) {
    throw lines.fault(`${FIVE_VALUES}, not ${words.length}`);
  }
  const check = new Check();
  CHECK_KEYS.forEach((key, index) => {
    const value = claimValue(key, words[index], lines);
    check[key] = key === "well" ? parseInt(value, 16) | 0 : Number(value);
  });
  return check;
}

function parseEnd([reason, ...pairs]: string[], lines: Lines): Claims {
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
  return claims;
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
    const grade = GRADES.find((known) => known.toLowerCase() === word);
    if (grade !== undefined) return grade;
    throw lines.fault(`grade must be one of ${GRADES.join(" ")}, not ${quote(word)}`);
  }
  require(/^\d+$/, "a whole number");
  return String(Number(word));
}

/** How far the timed lines have come, and what may follow them. */
export class Order {
  /** Twice the last line's frame, plus 1 if it was a claim. This may never decrease. */
  place = -1;
  inputsInFrame = 0;
  /** The frame of the last garbage line, and the inputs that it had by then. */
  private garbageFrame = -1;
  private garbageLines = 0;

  /** The frame of the last timed line, or -1 before the first. */
  get frame(): number {
    return this.place >> 1;
  }

  /** Takes one more line, or returns why it cannot come next. */
  admit(statement: Statement): string | null {
    const { kind, frame } = statement;
    const count = kind === "inputs" ? statement.inputs.length : 0;
    const place = 2 * frame + (kind === "inputs" ? 0 : 1);
    if (frame < this.frame) {
      return `frame ${frame} comes after frame ${this.frame}, but frame numbers may never decrease`;
    }
    if (isGarbage(statement)) {
      const earlier = frame === this.garbageFrame ? this.garbageLines : 0;
      if (place < this.place || (place === this.place && this.inputsInFrame > earlier)) {
        return "garbage must come before the inputs and checks of its frame";
      }
      this.garbageFrame = frame;
      this.garbageLines = earlier + 1;
    }
    if (place < this.place) return "a frame's inputs must come before its check";
    this.inputsInFrame = count + (place === this.place ? this.inputsInFrame : 0);
    this.place = place;
    return this.inputsInFrame > MAX_INPUTS_PER_FRAME ? TOO_MANY_INPUTS : null;
  }
}
