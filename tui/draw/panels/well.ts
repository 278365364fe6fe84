// A player's well in play, and what has just happened in it. That is shown beside the well, so
// that it hides nothing.

import {
  colourOfClear,
  isInDanger,
  type Moment,
  sparksOf,
  waitingRowsOf,
} from "../../../game/scene/moments.ts";
import { wrap } from "../canvas.ts";
import { bigTextSize, drawBigText } from "../decorations.ts";
import type { Rows } from "../layout.ts";
import type { View } from "../scene.ts";
import { drawContents, drawEmptyWell, wellColumns, windowRowOf } from "../well_view.ts";

/** A player's well in play: its walls, what is in it, and the garbage that waits beside it. */
export function drawPlayersWell(view: View, moments: readonly Moment[]): void {
  const { canvas, theme, game, layout, preferences } = view;
  const glow = preferences.motion ? moments.find(({ isMajor }) => isMajor) : undefined;
  const wall = isInDanger(game) && !view.isHidden ? theme.bad : glow && theme.text(glow.colour);
  drawEmptyWell(canvas, game, layout.well, wall);
  drawWaitingGarbage(view);
  if (view.isHidden) return;
  if (preferences.motion) drawSparks(view);
  drawContents(canvas, view, layout.well, preferences);
}

/** A bar as high as the garbage would lift the stack. It is solid where the rows are ripe. */
function drawWaitingGarbage({ canvas, theme, game, layout: { well } }: View): void {
  const rows = waitingRowsOf(game);
  for (let row = 0; row < rows.length * well.cell.height; row++) {
    const isRipe = rows[Math.floor(row / well.cell.height)];
    const [glyph, colour] = isRipe ? [theme.glyphs.solid, "red"] : [theme.glyphs.shade, "yellow"];
    canvas.put(well.x - 1, well.floor - 1 - row, glyph, theme.text(colour));
  }
}

export const MOMENT_ROWS = 4;

export function drawMoments(view: View, moments: readonly Moment[], { top, bottom }: Rows): void {
  const { canvas, theme, layout: { leftEnd, leftColumns, hasBigFigures } } = view;
  let y = top;
  for (const { text, colour, isMajor } of moments) {
    if (hasBigFigures && isMajor && y === top && bigTextSize(text).columns <= leftColumns) {
      y = drawBigText(canvas, { x: leftEnd, y, align: "end" }, text, theme.text(colour));
      continue;
    }
    const padding = isMajor ? " " : "";
    const style = isMajor ? theme.badge(colour) : theme.strong(colour);
    for (const line of wrap(text, leftColumns - 2 * padding.length)) {
      if (y < bottom) canvas.textLeftOf(leftEnd, y++, padding + line + padding, style);
    }
  }
}

/** Sparks fly out along each cleared row, through the cells that are empty, and light the walls. */
function drawSparks({ canvas, theme, game, tally, layout: { well } }: View): void {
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
