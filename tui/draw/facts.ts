// Labels with their values, one or two to a row.

import { type Area, type Canvas, cutTo } from "./canvas.ts";

/** One that is marked is the player's own, among others. */
export type Fact = readonly [label: string, value: string, isMarked?: boolean];
export type FactRows = readonly (readonly Fact[])[];

/** Returns the row after them. */
export function drawFacts(canvas: Canvas, { x, y, width }: Area, rows: FactRows): number {
  const { theme } = canvas;
  for (const row of rows) {
    const pitch = row.length === 1 ? width : width - 2 >> 1;
    row.forEach(([label, text, isMarked], index) => {
      const left = x + index * (width - pitch);
      canvas.text(
        left,
        y,
        cutTo(label, pitch - text.length - 1),
        isMarked ? theme.accent : theme.dim,
      );
      canvas.textLeftOf(left + pitch, y, text, isMarked ? theme.accent : theme.bold);
    });
    y++;
  }
  return y;
}
