import type { Piece } from "../../../engine/api.ts";
import { isInDanger, type Moment, waitingRowsOf } from "../../../game/look/moments.ts";
import { drawContents, drawEmptyWell } from "../well_view.ts";
import { drawSparks } from "./moments.ts";
import type { View } from "./view.ts";

/** A player's well in play: its walls, what is in it, and the garbage that waits beside it. */
export function drawPlayersWell(view: View, moments: readonly Moment[], hint?: Piece | null): void {
  const { canvas, theme, game, layout, preferences } = view;
  const glow = preferences.motion ? moments.find(({ isMajor }) => isMajor) : undefined;
  const wall = isInDanger(game) && !view.hidden ? theme.bad : glow && theme.text(glow.colour);
  drawEmptyWell(canvas, theme, game, layout.well, wall);
  drawWaitingGarbage(view);
  if (view.hidden) return;
  if (preferences.motion) drawSparks(view);
  drawContents(canvas, theme, view, layout.well, { extras: preferences, hint });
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
