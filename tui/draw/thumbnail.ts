import type { FullView } from "../../engine/view.ts";
import { cellSizes, NARROW_CELL } from "./blocks.ts";
import type { Canvas, Rectangle } from "./canvas.ts";
import type { Theme } from "./theme.ts";
import { drawStack, wellColumns } from "./well_view.ts";
import { drawParagraph } from "./widgets.ts";

/** A well's stack, as large as fits, at the right of the room that it is given. Returns its columns. */
export function drawStackWithin(
  canvas: Canvas,
  theme: Theme,
  game: FullView,
  room: Rectangle,
): number {
  const cell = [...cellSizes(theme.skin(game.rules.forms)), NARROW_CELL].find((cell) =>
    wellColumns(game.width, cell) <= room.width && game.height * cell.height < room.height
  );
  if (!cell) {
    drawParagraph(canvas, room, "Its well is too large to show here.", theme.dim);
    return room.width;
  }
  const x = room.x + room.width - wellColumns(game.width, cell);
  drawStack(canvas, theme, game, {
    x,
    floor: room.y + Math.ceil(game.height * cell.height),
    cell,
    hiddenRows: 0,
  });
  return room.x + room.width - x;
}
