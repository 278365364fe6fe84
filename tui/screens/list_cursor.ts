import type { Canvas, Rectangle } from "../draw/canvas.ts";
import type { Theme } from "../draw/theme.ts";
import { cycle } from "./screen.ts";

/** The chosen item of a list, and the part of the list that is in view. */
export class ListCursor {
  index: number;
  private first = 0;
  private pageLength = 1;

  constructor(index: number = 0) {
    this.index = index;
  }

  /** Returns whether the key is one that moves in a list. */
  move(symbol: string, length: number): boolean {
    const { index, pageLength } = this;
    const targets: Partial<Record<string, number>> = {
      up: cycle(index, -1, length),
      down: cycle(index, 1, length),
      pageup: index - pageLength,
      pagedown: index + pageLength,
      home: 0,
      end: length - 1,
    };
    if (!Object.hasOwn(targets, symbol)) return false;
    this.index = Math.max(0, Math.min(length - 1, targets[symbol] || 0));
    return true;
  }

  /**
   * Scrolls no further than it must, and returns the first row in view. `chosen` is the chosen
   * item's row, where a list has rows that are not items.
   */
  scroll(rows: number, inView: number, chosen: number = this.index): number {
    this.pageLength = Math.max(1, inView - 1);
    // A row beyond the chosen one stays in view, so that a heading shows with its first item.
    const first = Math.max(chosen + 2 - inView, Math.min(this.first, chosen - 1));
    return this.first = Math.max(0, Math.min(rows - inView, first));
  }
}

/** Marks on a list's right edge for the rows that are out of view. */
export function drawScrollMarks(
  canvas: Canvas,
  theme: Theme,
  list: Rectangle,
  first: number,
  rows: number,
): void {
  const x = list.x + list.width - 1;
  if (first > 0) canvas.put(x, list.y, theme.glyphs.up, theme.dim);
  if (first + list.height < rows) {
    canvas.put(x, list.y + list.height - 1, theme.glyphs.down, theme.dim);
  }
}
