// What stands beside the well for the player's own use: the key help, and a replay's buttons.

import { Button } from "../../../engine/api.ts";
import type { Point, Rectangle } from "../canvas.ts";
import { MARGIN } from "../layout.ts";
import type { View } from "../scene.ts";
import { showsFaults } from "./figures.ts";
import { FOOT_ROWS } from "./previews.ts";

const MOST_HELP_COLUMNS = 20;
/** A banner may take the help's place, and needs this many. */
const LEAST_SIDE_ROWS = 10;

/** For so many rows of help: under the previews if they leave room, or else beyond them. */
export function sideArea(view: View, freeRow: number, rows: number): Rectangle {
  const { canvas, layout } = view;
  const end = layout.bottom -
    (showsFaults(view) || view.game.rules.mode.milestones ? FOOT_ROWS : 3);
  const isUnder = freeRow + Math.max(rows, LEAST_SIDE_ROWS) < end;
  const beyond = layout.rightColumns + layout.well.x - layout.leftEnd;
  const x = layout.right + (isUnder ? 0 : beyond);
  const y = isUnder ? Math.max(freeRow, layout.top + 1) : layout.top + 1;
  const width = Math.min(MOST_HELP_COLUMNS, canvas.columns - MARGIN - x);
  return { x, y, width, height: (isUnder ? end : layout.bottom - 1) - y };
}

export const BUTTONS_ROWS = 3;

/** The buttons that a replay's player is pressing, laid out like Q W E over A S D. */
export function drawButtons({ canvas, theme, game }: View, { x, y }: Point, lit: number): void {
  const { left, right, up, down, ccw, cw } = theme.glyphs;
  const flip = game.rules.mode.keySet === "arcade" ? ccw : "180";
  const rows: [Button, string][][] = [
    [[Button.ccw, ccw], [Button.drop, up], [Button.cw, cw], [Button.flip, flip]],
    [[Button.left, left], [Button.down, down], [Button.right, right], [Button.hold, "hold"]],
  ];
  canvas.text(x, y, "PRESSING", theme.dim);
  rows.forEach((buttons, row) =>
    buttons.forEach(([button, glyph], column) => {
      if (!game.buttons.includes(button)) return;
      canvas.text(x + 2 * column, y + 1 + row, glyph, lit & button ? theme.button : theme.dim);
    })
  );
}
