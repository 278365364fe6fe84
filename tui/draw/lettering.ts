// How text fills a terminal's columns.

import { printable } from "../../replay/words.ts";

/** ASCII, and the dots, arrows, boxes and blocks that the screens draw: one column each. */
const ALL_NARROW = /^[ -~\u00b7\u2022\u2026\u2190-\u21ff\u2500-\u25fc]*$/;

let stringWidth = (_text: string): number => 1;

/**
 * Until this is done every character counts as one column. The Unicode tables take half as long to
 * load as all of the first paint, so that does without them.
 */
export async function loadLettering(): Promise<void> {
  stringWidth = (await import("string-width")).default;
}

export function isAllNarrow(text: string): boolean {
  return ALL_NARROW.test(text);
}

/** What a reader takes for one character, such as a letter with its marks. */
interface Grapheme {
  readonly text: string;
  readonly width: number;
}

/** A text as it is drawn, with its control codes made visible. */
export function graphemesOf(text: string): Grapheme[] {
  if (ALL_NARROW.test(text)) return Array.from(text, (text) => ({ text, width: 1 }));
  return Array.from(
    new Intl.Segmenter().segment(printable(text).normalize()),
    ({ segment }) => ({ text: segment, width: stringWidth(segment) }),
  );
}

/** The columns that `Canvas.text` takes for a text. */
export function textWidth(text: string): number {
  if (ALL_NARROW.test(text)) return text.length;
  return graphemesOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** Breaks text into lines at spaces. A word that is too long breaks at hyphens, or else anywhere. */
export function wrap(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const fits = (text: string): boolean => textWidth(text.trimEnd()) <= width;
  const pieces = text.split(/(?<= )/)
    .flatMap((word) => fits(word) ? word : word.split(/(?<=-)/))
    .flatMap((part) => fits(part) ? part : graphemesOf(part).map(({ text }) => text));
  const lines = [""];
  for (const piece of pieces) {
    if (!fits(lines.at(-1) + piece)) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * A long path breaks before the file's name, so that the name can be copied whole. If it needs
 * too many rows, the name stands alone.
 */
export function wrapPath(path: string, width: number, mostRows: number = Infinity): string[] {
  if (textWidth(path) <= width) return [path];
  const parts = path.split(/(?<=[\\/])(?=[^\\/]*$)/).map((part) => wrap(part, width));
  return parts.flat().length <= mostRows ? parts.flat() : parts.at(-1)!.slice(-mostRows);
}
