// Large letters, built of half-characters.

import { forEachDot, GLYPH_HEIGHT, pixelWidth } from "../../game/look/pixel_font.ts";
import { type Style, styleOf } from "../terminal/style.ts";
import type { Canvas, Size } from "./canvas.ts";

/** A pixel is `scale` columns wide and `scale` half-rows high. */
export function bigTextSize(text: string, scale: number = 1): Size {
  return { columns: pixelWidth(text) * scale, rows: Math.ceil(GLYPH_HEIGHT * scale / 2) };
}

/** Needs Unicode. `styles` colour the characters in turn. */
export function drawBigText(
  canvas: Canvas,
  at: { x: number; y: number; scale?: number },
  text: string,
  styles: readonly Style[],
): void {
  const { scale = 1 } = at;
  const { columns, rows } = bigTextSize(text, scale);
  /** For each character of the window: 1 for its upper half, plus 2 for its lower. */
  const halves = new Uint8Array(Math.max(0, columns * rows));
  const owners: number[] = [];
  forEachDot(text, (x, y, index) => {
    for (let column = x * scale; column < (x + 1) * scale; column++) {
      owners[column] = index;
      // A spare half-row goes on top, so that the text stands on the line.
      const first = y * scale + scale % 2;
      for (let half = first; half < first + scale; half++) {
        halves[(half >> 1) * columns + column] |= 1 << half % 2;
      }
    }
  });
  const plain = styles.map(({ ink }) => styleOf({ ink }));
  const filled = styles.map(({ ink }) => styleOf({ ink, reverse: true }));
  halves.forEach((bits, cell) => {
    if (bits === 0) return;
    const column = cell % columns;
    const style = (bits === 3 ? filled : plain)[owners[column] % styles.length];
    canvas.put(at.x + column, at.y + Math.floor(cell / columns), " ▀▄ "[bits], style);
  });
}
