// What stands beside the well for the player's own use: the key help, and a replay's buttons.

import { Button } from "../../../engine/api.ts";
import { drawKeyHelp, type KeyHelp, keyHelpFits } from "../key_help.ts";
import { MARGIN } from "../layout.ts";
import type { View } from "../scene.ts";
import { FOOT_ROWS } from "./previews.ts";

const MOST_HELP_COLUMNS = 20;

/** Under the previews if they leave room, or else beyond them. Returns whether it fits the window. */
export function drawSideHelp(
  { canvas, layout, tally }: View,
  freeRow: number,
  help: readonly KeyHelp[],
): boolean {
  const end = layout.bottom - (tally.finesse ? FOOT_ROWS : 3);
  const isUnder = freeRow + help.length < end;
  const x = isUnder
    ? layout.right
    : layout.right + layout.rightColumns + (layout.well.x - layout.leftEnd);
  const room = canvas.columns - MARGIN - x;
  const width = Math.min(MOST_HELP_COLUMNS, room);
  if (!keyHelpFits(help, width)) return false;

  drawKeyHelp(canvas, {
    x,
    y: isUnder ? Math.max(freeRow, layout.top + 1) : layout.top + 1,
    width,
  }, help);
  return true;
}

export const BUTTONS_ROWS = 3;

/** The buttons that a replay's player is pressing, laid out like Q W E over A S D. */
export function drawButtons(
  { canvas, theme, game }: View,
  x: number,
  y: number,
  lit: number,
): void {
  const { left, right, up, down, ccw, cw } = theme.glyphs;
  const flip = game.rules.mode.keySet === "arcade" ? ccw : "flip";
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
