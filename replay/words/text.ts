// Wording that every report shares. Text from a file passes through here on its way to a person.

import { closestMatch } from "leven";
import type { SetupError } from "../../engine/setup_error.ts";

/** Control codes, marks that reorder text, and what neither UTF-8 nor XML can hold. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** A character as JSON and JavaScript would escape it. */
export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that a terminal shows instead of obeying. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** The first characters of a text, with none cut in half. */
export function clipped(text: string, characters: number): string {
  return [...text.slice(0, 2 * characters)].slice(0, characters).join("");
}

/** The same, marked if anything was cut. */
export function shortened(text: string, characters: number): string {
  const shown = clipped(text, characters);
  return shown === text ? text : `${shown}...`;
}

const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `"${printable(shortened(text, LONGEST_QUOTE))}"`;
}

/** Such as `unknown input "lfet"; did you mean "left"?`. With no near miss it lists the choices. */
export function unknownWord(what: string, word: string, choices: readonly string[]): string {
  const maxDistance = Math.min(2, word.length - 1);
  // Swapped letters count as two edits, so "sede" would be as near to "mode" as to "seed".
  const letters = (text: string): string => [...text].sort().join("");
  const near = choices.find((choice) => letters(choice) === letters(word)) ??
    (maxDistance > 0 ? closestMatch(word, choices, { maxDistance }) : undefined);
  if (near) return `${what} ${quote(word)}; did you mean "${near}"?`;
  const expected = choices.length > 0 ? `; expected one of: ${choices.join(" ")}` : "";
  return `${what} ${quote(word)}${expected}`;
}

export function describeSetupError({ message, unknown }: SetupError): string {
  return unknown ? unknownWord(message, unknown.word, unknown.choices) : message;
}

/** Such as `1 line` and `2 lines`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A 32-bit hash as eight hex digits. */
export function hex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Rows of cells as lines, each column right-aligned. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, cell.length));
  }
  return rows.map((row) => row.map((cell, i) => cell.padStart(widths[i])).join("   "));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
