// Keys beside what they do.

import type { Action } from "../../game/play/keys.ts";
import { type Area, type Canvas, type Rectangle, textWidth } from "./canvas.ts";

export interface KeyHelp {
  readonly keys: readonly string[];
  readonly meaning: string;
  /** For where the meaning does not fit. */
  readonly short?: string;
  readonly action?: Action;
  /** Whether it moves the piece, and not the game. */
  readonly isGameKey?: boolean;
}

/** A line's two sides, leaving out spare keys and letters to fit. Both are empty if it cannot. */
function fitted(line: KeyHelp, width: number): [string, string] {
  const { keys, meaning, short = meaning } = line;
  for (const words of [meaning, short, ""]) {
    for (let count = keys.length; count > 0; count--) {
      const shown = keys.slice(0, count).join(" ");
      if (textWidth(shown) + 1 + textWidth(words) <= width) return [shown, words];
    }
  }
  return ["", ""];
}

export function keyHelpFits(help: readonly KeyHelp[], width: number): boolean {
  return help.every(({ keys, meaning, short = meaning }) =>
    textWidth(keys[0]) + 1 + short.length <= width
  );
}

/** The meanings stand in a column, or against the right edge if they cannot. */
export function drawKeyHelp(
  canvas: Canvas,
  { x, y, width }: Area,
  help: readonly KeyHelp[],
  pitch: number = 1,
): void {
  const lines = help.map((line) => fitted(line, width));
  const [keysWidth, meaningsWidth] = [0, 1].map((side) =>
    Math.max(...lines.map((line) => textWidth(line[side])))
  );
  const indent = Math.min(keysWidth + 2, width - meaningsWidth);
  for (const [keys, meaning] of lines) {
    canvas.text(x, y, keys, canvas.theme.bold);
    const offset = indent > keysWidth ? indent : width - textWidth(meaning);
    canvas.text(x + offset, y, meaning, canvas.theme.dim);
    y += pitch;
  }
}

/** In two columns, spaced out if there is room. */
export function drawKeyColumns(canvas: Canvas, area: Rectangle, help: readonly KeyHelp[]): void {
  const rows = Math.ceil(help.length / 2);
  const pitch = 2 * rows <= area.height ? 2 : 1;
  const width = area.width - 2 >> 1;
  drawKeyHelp(canvas, { ...area, width }, help.slice(0, rows), pitch);
  drawKeyHelp(canvas, { ...area, x: area.x + area.width - width, width }, help.slice(rows), pitch);
}
