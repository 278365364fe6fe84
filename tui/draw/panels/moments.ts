// What has just happened, shown beside the well so that it hides nothing in it.

import { colourOfClear, type Moment, sparksOf } from "../../../game/look/moments.ts";
import { styleOf } from "../../terminal/style.ts";
import { bigTextSize, drawBigText } from "../big_text.ts";
import { wrap } from "../lettering.ts";
import { wellColumns, windowRowOf } from "../well_view.ts";
import type { View } from "./view.ts";

export const MOMENT_ROWS = 4;

export function drawMoments(
  { canvas, theme, layout }: View,
  top: number,
  bottom: number,
  moments: readonly Moment[],
): void {
  const { leftEnd, leftColumns, hasBigFigures } = layout;
  let y = top;
  for (const { text, colour, isMajor } of moments) {
    const big = bigTextSize(text);
    if (hasBigFigures && isMajor && y === top && big.columns <= leftColumns) {
      drawBigText(canvas, { x: leftEnd - big.columns, y }, text, [theme.text(colour)]);
      y += big.rows;
      continue;
    }
    const padding = isMajor ? " " : "";
    const style = isMajor
      ? theme.badge(colour)
      : styleOf({ ...theme.text(colour), weight: "bold" });
    for (const line of wrap(text, leftColumns - 2 * padding.length)) {
      if (y < bottom) canvas.textLeftOf(leftEnd, y++, padding + line + padding, style);
    }
  }
}

/** Sparks fly out along each cleared row, through the cells that are empty, and light the walls. */
export function drawSparks({ canvas, theme, game, tally, layout: { well } }: View): void {
  const sparks = sparksOf(game, tally);
  if (!sparks) return;
  const { clear, share } = sparks;
  const { glyphs } = theme;
  const style = theme.text(colourOfClear(clear));
  const last = wellColumns(game.width, well.cell) - 1;
  const reach = Math.round(last / 2 * Math.min(1, share * 1.4));
  for (const y of clear.cleared.filter((y) => y < game.height)) {
    const row = windowRowOf(well, y);
    for (const [side, wall] of [[-1, 0], [1, last]]) {
      canvas.put(well.x + wall, row, side < 0 ? glyphs.less : glyphs.pointer, style);
      for (let trail = 0; trail < clear.cleared.length + 1; trail++) {
        const column = Math.round(last / 2 + side * (reach - 2 * trail - y % 2));
        if (column > 0 && column < last) canvas.put(well.x + column, row, glyphs.spark, style);
      }
    }
  }
}
