// A countdown or a message. It never covers a block: without room in the well, it stands beside it.

import type { Notice } from "../../../game/scene/scene.ts";
import { said } from "../../../replay/words.ts";
import { type Area, type Rectangle, wrap } from "../canvas.ts";
import { bigTextSize, drawBigText } from "../decorations.ts";
import { drawKeyHelp, type KeyHelp } from "../key_help.ts";
import { MARGIN, type Rows } from "../layout.ts";
import type { View } from "../scene.ts";

export interface Banner extends Notice {
  /** A few characters to show large, such as a countdown's. */
  readonly large?: string;
  readonly keys?: readonly KeyHelp[];
  /** Whether it keeps out of the well even where there is room, since play goes on. */
  readonly isBeside?: boolean;
}

const MOST_COLUMNS = 22, LEAST_SIDE_COLUMNS = 13;

/** The rows of the window between the stack, with its ghost, and the piece in play. */
function freeRows({ game, isHidden, layout: { well } }: View): Rows {
  const rowAbove = (y: number): number => well.floor - Math.ceil(y * well.cell.height);
  const cells = isHidden ? [] : game.piece?.cells ?? [];
  const landing = cells.map(([, y]) => y - game.piece!.room + 1);
  const ceiling = Math.min(game.height, ...cells.map(([, y]) => y));
  return {
    top: rowAbove(ceiling) + 1,
    bottom: rowAbove(isHidden ? 0 : Math.max(game.stackHeight, ...landing)),
  };
}

function linesOf(view: View, banner: Banner, width: number, scale: number): string[] {
  const { heading, large, lines = [] } = banner;
  const forLarge = scale > 0 ? Array(bigTextSize("", scale).rows + 1).fill("") : said([large]);
  const all = [heading, ...forLarge, ...lines].flatMap((line) => wrap(line, width));
  return all.slice(0, view.layout.bottom - view.layout.top - 1);
}

function drawAt(view: View, banner: Banner, { x, y, width }: Area, scale: number): void {
  const { canvas, theme } = view;
  const { large = "", keys = [] } = banner;
  const lines = linesOf(view, banner, width, scale);
  const centre = x + (width >> 1);
  const heading = banner.colour ? theme.badge(banner.colour) : theme.accent;
  canvas.centred(centre, y, banner.colour ? ` ${lines[0]} ` : lines[0], heading);
  canvas.centredLines({ x: centre, y: y + 1 }, lines.slice(1));
  const place = { x: centre, y: y + 2, scale, align: "centre" } as const;
  if (scale > 0) drawBigText(canvas, place, large, theme.accent);
  drawKeyHelp(canvas, { x, y: y + lines.length + 1, width }, keys);
}

/** `side` is where the key help stands, if the window has such a place. */
export function drawBanner(view: View, banner: Banner, side?: Rectangle): void {
  const { canvas, theme, game, layout, isHidden, layout: { well } } = view;
  const inside = game.width * well.cell.width;
  const width = Math.min(MOST_COLUMNS, inside - 2);
  const { top, bottom } = freeRows(view);
  const keyRows = banner.keys ? banner.keys.length + 1 : 0;
  const scales = banner.large && theme.unicode ? [well.cell.width, 0] : [0];
  for (const scale of width >= 16 && !banner.isBeside ? scales : []) {
    const rows = linesOf(view, banner, width, scale).length + keyRows;
    if (rows > bottom - top) continue;
    const y = top + Math.floor((bottom - top - rows) * 0.4);
    canvas.erase({ x: well.x + 1, y, width: inside, height: rows });
    return drawAt(view, banner, { x: well.x + 1 + (inside - width >> 1), y, width }, scale);
  }
  if (isHidden) {
    // A pause shows no blocks, so its keys may have the whole window.
    canvas.clear();
    const x = canvas.columns - MOST_COLUMNS >> 1;
    return drawAt(view, banner, { x, y: layout.top + 1, width: MOST_COLUMNS }, 0);
  }
  const hasSide = side !== undefined && side.width >= LEAST_SIDE_COLUMNS;
  if (hasSide || banner.isBeside) {
    const area = hasSide ? side : belowHold(view, banner);
    canvas.erase(area);
    return drawAt(view, banner, area, 0);
  }
  const { leftEnd, leftColumns, previewRows } = layout;
  const start = game.garbage ? leftEnd - leftColumns : MARGIN;
  const beside = Math.min(MOST_COLUMNS, leftEnd - start);
  // Half of the hold's box would be worse than none.
  const height = Math.max(linesOf(view, banner, beside, 0).length + keyRows, previewRows) + 2;
  canvas.erase({ x: start, y: layout.top, width: leftEnd - start, height });
  drawAt(view, banner, { x: leftEnd - beside, y: layout.top + 1, width: beside }, 0);
}

/** Play goes on, so the hold stays in view. */
function belowHold(view: View, banner: Banner): Rectangle {
  const { leftEnd, leftColumns: width, top, bottom, previewRows } = view.layout;
  const y = top + previewRows + 2;
  // Keys reach down among the figures, and a value without its label would puzzle.
  const height = banner.keys ? bottom - y : linesOf(view, banner, width, 0).length + 1;
  return { x: leftEnd - width, y, width, height };
}
