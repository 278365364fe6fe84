// A few words on the window's last row, which go again by themselves.

import type { Clock } from "../game/clock.ts";
import { Canvas, wrap } from "./draw/canvas.ts";

const NEWS_MS = 1500, TROUBLE_MS = 5000;
const READING_MS_PER_CHARACTER = 70;

export class Toast {
  private shown: { text: string; isTrouble: boolean; until: number } | null = null;

  constructor(private readonly clock: Clock) {}

  show(text: string, isTrouble: boolean): void {
    const ms = Math.max(isTrouble ? TROUBLE_MS : NEWS_MS, text.length * READING_MS_PER_CHARACTER);
    this.shown = { text, isTrouble, until: this.clock.now() + ms };
  }

  /** Returns when it is to go, or null if there is none. */
  update(): number | null {
    if (this.shown && this.clock.now() >= this.shown.until) this.shown = null;
    return this.shown?.until ?? null;
  }

  draw(canvas: Canvas): void {
    if (!this.shown) return;
    const { theme, columns, rows } = canvas;
    const lines = wrap(this.shown.text, columns - 2);
    const y = rows - lines.length;
    canvas.erase({ x: 0, y, width: columns, height: lines.length });
    canvas.centredLines(
      { x: columns >> 1, y },
      lines,
      this.shown.isTrouble ? theme.bad : theme.good,
    );
  }
}
