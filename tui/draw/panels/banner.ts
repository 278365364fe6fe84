// A countdown or a message. It never covers a block: without room in the well, it stands beside it.

import type { Notice } from "../../../game/scene/scene.ts";
import { type Area, type Rectangle, wrap } from "../canvas.ts";
import { bigTextSize, drawBigText } from "../decorations.ts";
import { drawKeyHelp, type KeyHelp } from "../key_help.ts";
import { MARGIN } from "../layout.ts";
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
function freeRows({ game, isHidden, layout: { well } }: View): { top: number; bottom: number } {
  const rowAbove = (y: number): number => well.floor - Math.ceil(y * well.cell.height);
  const cells = isHidden ? [] : game.piece?.cells ?? [];
  const landing = cells.map(([, y]) => y - game.piece!.room + 1);
  const ceiling = Math.min(game.height, ...cells.map(([, y]) => y));
  return {
    top: rowAbove(ceiling) + 1,
    bottom: rowAbove(isHidden ? 0 : Math.max(game.stackHeight, ...landing)),
  };
}

function largeScale({ theme, layout }: View, { large }: Banner): number {
  return large && theme.unicode ? layout.well.cell.width : 0;
}

function linesOf(view: View, banner: Banner, width: number, scale: number): string[] {
  const large = banner.large === undefined
    ? []
    : scale > 0
    ? Array(bigTextSize("", scale).rows + 1).fill("")
    : [banner.large];
  const lines = [
    ...wrap(banner.heading, width),
    ...large,
    ...(banner.lines ?? []).flatMap((line) => wrap(line, width)),
  ];
  return lines.slice(0, view.layout.bottom - view.layout.top - 1);
}

function drawAt(view: View, banner: Banner, { x, y, width }: Area, scale: number): void {
  const { canvas, theme } = view;
  const { large = "", keys = [] } = banner;
  const lines = linesOf(view, banner, width, scale);
  const centre = x + (width >> 1);
  const heading = banner.colour ? theme.badge(banner.colour) : theme.accent;
  canvas.centred(centre, y, banner.colour ? ` ${lines[0]} ` : lines[0], heading);
  lines.slice(1).forEach((line, row) => canvas.centred(centre, y + 1 + row, line));
  if (scale > 0) {
    const left = centre - (bigTextSize(large, scale).columns >> 1);
    drawBigText(canvas, { x: left, y: y + 2, scale }, large, [theme.accent]);
  }
  drawKeyHelp(canvas, { x, y: y + lines.length + 1, width }, keys);
}

/** `side` is where the key help stands, if the window has such a place. */
export function drawBanner(view: View, banner: Banner, side?: Rectangle): void {
  const { canvas, game, layout, layout: { well } } = view;
  const inside = game.width * well.cell.width;
  const width = Math.min(MOST_COLUMNS, inside - 2);
  const { top, bottom } = freeRows(view);
  const keyRows = banner.keys ? banner.keys.length + 1 : 0;
  for (const scale of width >= 16 && !banner.isBeside ? [largeScale(view, banner), 0] : []) {
    const rows = linesOf(view, banner, width, scale).length + keyRows;
    if (rows > bottom - top) continue;
    const y = top + Math.floor((bottom - top - rows) * 0.4);
    canvas.erase({ x: well.x + 1, y, width: inside, height: rows });
    return drawAt(view, banner, { x: well.x + 1 + (inside - width >> 1), y, width }, scale);
  }
  const hasSide = side !== undefined && side.width >= LEAST_SIDE_COLUMNS;
  if (!view.isHidden && (hasSide || banner.isBeside)) {
    return drawBeside(view, banner, hasSide ? side : belowHold(view, banner));
  }
  // A pause shows no blocks, so its keys may have the whole window.
  const start = game.garbage ? layout.leftEnd - layout.leftColumns : MARGIN;
  const beside = Math.min(MOST_COLUMNS, view.isHidden ? Infinity : layout.leftEnd - start);
  const x = view.isHidden ? canvas.columns - beside >> 1 : layout.leftEnd - beside;
  const height = linesOf(view, banner, beside, 0).length + keyRows + 2;
  if (view.isHidden) {
    canvas.clear();
  } else {
    // Half of the hold's box would be worse than none.
    canvas.erase({
      x: start,
      y: layout.top,
      width: layout.leftEnd - start,
      height: Math.max(height, layout.previewRows + 2),
    });
  }
  drawAt(view, banner, { x, y: layout.top + 1, width: beside }, 0);
}

function drawBeside(view: View, banner: Banner, area: Rectangle): void {
  view.canvas.erase(area);
  drawAt(view, banner, area, 0);
}

/** Play goes on, so the hold stays in view. */
function belowHold(view: View, banner: Banner): Rectangle {
  const { leftEnd, leftColumns: width, top, bottom, previewRows } = view.layout;
  const y = top + previewRows + 2;
  // Keys reach down among the figures, and a value without its label would puzzle.
  const height = banner.keys ? bottom - y : linesOf(view, banner, width, 0).length + 1;
  return { x: leftEnd - width, y, width, height };
}
