// A grid of styled characters, and how text fills its columns.

import { LEFT_TO_RIGHT_MARK, leftToRight, printable } from "../../replay/words.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import type { Theme } from "./theme.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Rows of a given width, from a point down. */
export interface Area extends Point {
  readonly width: number;
}

export interface Rectangle extends Area {
  readonly height: number;
}

/** Everything is drawn on one of these, in its theme. Whatever falls outside it is dropped. */
export class Canvas implements Size {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. The further cells that a wide character covers are empty. */
  readonly characters: string[];
  readonly styles: Style[];
  private targets: { x: number; y: number; width: number; key: string }[] = [];

  constructor({ columns, rows }: Size, public theme: Theme) {
    this.columns = columns;
    this.rows = rows;
    this.characters = new Array<string>(columns * rows).fill(" ");
    this.styles = new Array<Style>(columns * rows).fill(PLAIN);
  }

  holds(size: Size): boolean {
    return size.columns <= this.columns && size.rows <= this.rows;
  }

  clear(): void {
    this.characters.fill(" ");
    this.styles.fill(PLAIN);
    this.targets = [];
  }

  erase({ x, y, width, height }: Rectangle): void {
    for (let row = y; row < y + height; row++) this.text(x, row, " ".repeat(width));
  }

  /** Sets one cell to a character of the program's own, one column wide. */
  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return;
    const { characters } = this;
    const cell = y * this.columns + x;
    const coversPart = characters[cell] === "" ||
      x + 1 < this.columns && characters[cell + 1] === "";
    if (coversPart) this.eraseWide(cell);
    characters[cell] = character;
    this.styles[cell] = style;
  }

  /** Part of a wide character cannot be shown. */
  private eraseWide(cell: number): void {
    let start = cell;
    let end = cell + 1;
    while (this.characters[start] === "") start--;
    while (this.characters[end] === "") end++;
    this.characters.fill(" ", start, end);
  }

  /** Draws any text, with its control codes made visible. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style = PLAIN): number {
    if (ALL_NARROW.test(text)) {
      for (let at = 0; at < text.length; at++) this.put(x + at, y, text[at], style);
      return x + text.length;
    }
    const start = x;
    for (const character of charactersOf(text)) {
      const width = stringWidth(character);
      if (width > 0 && x >= 0 && x + width <= this.columns) {
        this.put(x, y, character, style);
        for (let more = 1; more < width; more++) this.put(x + more, y, "", style);
      }
      x += width;
    }
    if (y >= 0 && y < this.rows) {
      this.endRightToLeft(y, Math.max(1, start), Math.min(x, this.columns - 1));
    }
    return x;
  }

  /**
   * Marks the cell after each right-to-left stretch, or some terminals would mirror all that lies
   * between two names. On the stretch's own last letter, the mark would make kitty split the word.
   */
  private endRightToLeft(y: number, first: number, last: number): void {
    for (let cell = y * this.columns + first; cell <= y * this.columns + last; cell++) {
      const [before, ...rest] = this.characters.slice(cell - 1, cell + 2);
      const isEnd = leftToRight(before + rest.join(""))[before.length] === LEFT_TO_RIGHT_MARK;
      if (isEnd) this.characters[cell] += LEFT_TO_RIGHT_MARK;
    }
  }

  /** Draws text that ends just before column `end`. */
  textLeftOf(end: number, y: number, text: string, style?: Style): void {
    this.text(end - textWidth(text), y, text, style);
  }

  /** Draws text around column `centre`. */
  centred(centre: number, y: number, text: string, style?: Style): void {
    this.text(centre - (textWidth(text) >> 1), y, text, style);
  }

  /** Draws lines one under another. Returns the row after them. */
  lines({ x, y }: Point, lines: readonly string[], style?: Style): number {
    for (const line of lines) this.text(x, y++, line, style);
    return y;
  }

  /** The same, each around the point's column. */
  centredLines({ x, y }: Point, lines: readonly string[], style?: Style): number {
    for (const line of lines) this.centred(x, y++, line, style);
    return y;
  }

  /** Makes a click on part of a row act as a key. */
  clickable(x: number, y: number, width: number, key: string): void {
    this.targets.push({ x, y, width, key });
  }

  keyAt(column: number, row: number): string | undefined {
    return this.targets.find(({ x, y, width }) => row === y && column >= x && column < x + width)
      ?.key;
  }
}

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

/** The columns that `Canvas.text` takes for a text. */
export function textWidth(text: string): number {
  if (ALL_NARROW.test(text)) return text.length;
  return charactersOf(text).reduce((sum, character) => sum + stringWidth(character), 0);
}

/** A text as it is drawn, in what a reader takes for characters, such as a letter with its marks. */
export function charactersOf(text: string): string[] {
  if (ALL_NARROW.test(text)) return [...text];
  const segments = new Intl.Segmenter().segment(printable(text).normalize());
  return Array.from(segments, ({ segment }) => segment);
}

const CUT_MARK = "...";

/** As much of a text as fits, marked if any is cut. */
export function cutTo(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let room = width - CUT_MARK.length;
  return charactersOf(text).filter((one) => (room -= textWidth(one)) >= 0).join("") + CUT_MARK;
}

/** Wraps a text into at most so many rows, and cuts the last. */
export function wrapTo(text: string, width: number, rows: number): string[] {
  const lines = wrap(text, width);
  if (lines.length <= rows) return lines;
  return [...lines.slice(0, rows - 1), cutTo(lines.slice(rows - 1).join(" "), width)];
}

/** Breaks text into lines at spaces. A word that is too long breaks at hyphens, or else anywhere. */
export function wrap(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const fits = (text: string): boolean => textWidth(text.trimEnd()) <= width;
  const pieces = text.split(/(?<= )/)
    .flatMap((word) => fits(word) ? word : word.split(/(?<=-)/))
    .flatMap((part) => fits(part) ? part : charactersOf(part));
  const lines = [""];
  for (const piece of pieces) {
    if (!fits(lines.at(-1) + piece)) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** A long path breaks before the file's name, so that the name can be copied whole. */
export function wrapPath(path: string, width: number): string[] {
  if (textWidth(path) <= width) return [path];
  return path.split(/(?<=[\\/])(?=[^\\/]*$)/).flatMap((part) => wrap(part, width));
}
