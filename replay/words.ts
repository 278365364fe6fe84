// The wording that errors and reports share: text that is safe to print, counts and columns.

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

/** Words in Hebrew, Arabic and the other right-to-left scripts, with single spaces between them. */
const RIGHT_TO_LEFT = /(?: ?[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])+/g;
export const LEFT_TO_RIGHT_MARK = "\u200e";

/** Ends each right-to-left stretch with a mark, so that it draws no number or neighbour into it. */
export function leftToRight(text: string): string {
  return text.replace(RIGHT_TO_LEFT, `$&${LEFT_TO_RIGHT_MARK}`);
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

type Part<Text = string> = Text | false | 0 | null | undefined;

/** The parts that say anything. */
export function said<const Text extends string>(parts: readonly Part<Text>[]): Text[] {
  return parts.filter((part): part is Text => Boolean(part));
}

/** The same, in one line. */
export function listed(parts: readonly Part[], separator: string = ", "): string {
  return said(parts).join(separator);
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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
