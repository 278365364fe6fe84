// Small things that several screens draw.

import { type Canvas, type Size, type Style, textWidth } from "./canvas.ts";
import type { Theme } from "./theme.ts";

/** A key as shown, what it does, and the key's name if a click should press it. */
export type Hint = readonly [label: string, meaning: string, key?: string];

/** Rows of a given width, from x, y down. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Draws hints centred in the window, on two rows if one is too short. */
export function drawHints(canvas: Canvas, theme: Theme, y: number, hints: readonly Hint[]): void {
  const width = textWidth(hints.map(([label, meaning]) => `${label} ${meaning}`).join("   "));
  if (width > canvas.columns && hints.length > 1) {
    const half = Math.ceil(hints.length / 2);
    drawHints(canvas, theme, y - 1, hints.slice(0, half));
    return drawHints(canvas, theme, y, hints.slice(half));
  }
  let x = (canvas.columns - width) >> 1;
  for (const [label, meaning, key] of hints) {
    const end = canvas.text(canvas.text(x, y, label, theme.accent) + 1, y, meaning);
    if (key) canvas.clickable(x, y, end - x, key);
    x = end + 3;
  }
}

/** A heading with a rule that runs to `width`. */
export function drawHeading(
  canvas: Canvas,
  theme: Theme,
  at: Area,
  title: string,
): void {
  const end = canvas.text(at.x, at.y, title, theme.accent) + 1;
  canvas.text(end, at.y, theme.glyphs.rule.repeat(Math.max(0, at.x + at.width - end)), theme.dim);
}

/** Breaks text into lines at spaces and hyphens, and within a word that is too long. */
export function wrap(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const lines = [""];
  for (const word of text.split(/(?<=[ -])/)) {
    const pieces = textWidth(word.trimEnd()) > width ? [...word] : [word];
    for (const piece of pieces) {
      if (textWidth((lines.at(-1) + piece).trimEnd()) > width) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** Draws wrapped text, and returns the row after it. */
export function drawParagraph(
  canvas: Canvas,
  at: Area,
  text: string,
  style?: Style,
): number {
  const lines = wrap(text, at.width);
  lines.forEach((line, row) => canvas.text(at.x, at.y + row, line, style));
  return at.y + lines.length;
}

export function drawTooSmall(canvas: Canvas, theme: Theme, needed: Size): void {
  const sizes = `Needs ${needed.columns}x${needed.rows}, has ${canvas.columns}x${canvas.rows}`;
  const lines = ["Window too small", sizes].flatMap((line) => wrap(line, canvas.columns));
  const top = Math.max(0, (canvas.rows - lines.length) >> 1);
  lines.forEach((line, row) => {
    canvas.centred(canvas.columns >> 1, top + row, line, row === 0 ? theme.bold : "");
  });
}
