// Where the parts of a game go in a window of a given size.
//
//   mode      hold              next  keys          hold             next           rival's
//   sections  moments | well |                      moments | well |      | rival | figures
//             figures           lock                figures          lock

import type { Rules } from "../../engine/mode.ts";
import { largestSide } from "../../game/scene/cells.ts";
import { type CellSize, cellSizes, NARROW_CELL, USUAL_CELL } from "./blocks.ts";
import type { Size } from "./canvas.ts";
import type { Theme } from "./theme.ts";
import { wellColumns, type WellPlace, wellRows } from "./well_view.ts";

const MIN_PANEL_COLUMNS = 10;
/** Room for a time in large figures. */
const BIG_PANEL_COLUMNS = 25;
export const MIN_ROWS = 22;
/** The sections on one side, and the key help on the other, of a window with room to spare. */
const OUTER_COLUMNS = 18;
/** Kept free at each edge of a window that can spare it. */
export const MARGIN = 1;

/** The first row of something, and the row after its last. */
export interface Rows {
  readonly top: number;
  readonly bottom: number;
}

/** Its rows are those of the panels. */
export interface Layout extends Rows {
  readonly well: WellPlace;
  readonly rival: WellPlace | null;
  /** The column after the left panel and its width; the first of the right one and its width. */
  readonly leftEnd: number;
  readonly leftColumns: number;
  readonly right: number;
  readonly rightColumns: number;
  /** The rows that the tallest preview takes. */
  readonly previewRows: number;
  /** Whether the next piece is above the spawn point, as in the arcade, or at the side. */
  readonly nextIsAbove: boolean;
  readonly hasBigFigures: boolean;
}

/** The widest preview in its box. */
export function boxColumns(rules: Rules, cell: CellSize): number {
  const padding = cell.width > 2 ? 4 : 2;
  return Math.max(MIN_PANEL_COLUMNS, largestSide(rules, "width") * cell.width + padding);
}

function columnsNeeded(rules: Rules, cell: CellSize, rivalCell: CellSize | null): number {
  const own = wellColumns(rules.width, cell) + 2 * (boxColumns(rules, cell) + 1);
  return rivalCell ? own + wellColumns(rules.width, rivalCell) + MIN_PANEL_COLUMNS + 2 : own;
}

/** The cells above the visible well that a mode would like: for new pieces, or for the preview. */
function rowsWantedAbove(rules: Rules): number {
  const { spawnsAboveWell, previewPlace } = rules.mode;
  const tallest = largestSide(rules, "height");
  return spawnsAboveWell ? tallest : previewPlace === "above" ? tallest + 1 : 1;
}

export function smallestWindow(rules: Rules, racing: boolean): Size {
  const columns = columnsNeeded(rules, USUAL_CELL, racing ? NARROW_CELL : null);
  return { columns, rows: Math.max(MIN_ROWS, rules.height + 2) };
}

/** The window in which nothing is left out. */
export function comfortableWindow(rules: Rules): Size {
  const { columns, rows } = smallestWindow(rules, false);
  return { columns: columns + 2 * OUTER_COLUMNS, rows: rows + 2 * MARGIN };
}

/** The largest cell at which a well, a row above it and all that is beside it keep off the margins. */
export function largestCell(
  rules: Rules,
  theme: Theme,
  window: Size,
  columnsAt: (cell: CellSize) => number,
): CellSize {
  return cellSizes(theme.skin(rules.forms)).find((cell) =>
    wellRows(rules.height + 1, cell) <= window.rows - 2 * MARGIN &&
    columnsAt(cell) <= window.columns - 2 * MARGIN
  ) ?? USUAL_CELL;
}

/** The cells that a window has room for above a well. There is always one. */
export function spareCells(rules: Rules, cell: CellSize, window: Size): number {
  return Math.max(1, Math.floor((window.rows - 2 * MARGIN - 1) / cell.height) - rules.height);
}

export function layOut(rules: Rules, theme: Theme, window: Size, racing: boolean): Layout {
  const columnsAt = (cell: CellSize): number =>
    racing
      ? columnsNeeded(rules, cell, cell)
      : columnsNeeded(rules, cell, null) + 2 * OUTER_COLUMNS;
  const cell = largestCell(rules, theme, window, columnsAt);
  const spare = spareCells(rules, cell, window);
  const wanted = rowsWantedAbove(rules);
  const likesAbove = rules.mode.previewPlace === "above";
  const nextIsAbove = likesAbove && wanted <= spare;
  const above = likesAbove && !nextIsAbove ? 1 : Math.min(wanted, spare);

  const ownRows = wellRows(rules.height + above, cell);
  const rows = Math.max(MIN_ROWS, ownRows);
  const top = (window.rows - rows) >> 1;
  const floor = top + ((rows + ownRows) >> 1) - 1;
  const fitsInFull = columnsNeeded(rules, cell, cell) <= window.columns;
  const rivalCell = !racing ? null : fitsInFull ? cell : NARROW_CELL;
  const box = boxColumns(rules, cell);
  const x = ((window.columns - columnsNeeded(rules, cell, rivalCell)) >> 1) + box + 1;
  const gap = cell.width > 2 && !racing ? 2 : 1;
  const right = x + wellColumns(rules.width, cell) + gap;
  const hiddenRows = nextIsAbove ? 1 : above;
  const hasBigFigures = theme.unicode && rows >= 30 &&
    x - gap - MARGIN >= BIG_PANEL_COLUMNS + (racing ? 0 : 1 + MIN_PANEL_COLUMNS);
  return {
    well: { x, floor, cell, hiddenRows },
    rival: rivalCell && { x: right + box + 1, floor, cell: rivalCell, hiddenRows },
    top,
    bottom: top + rows,
    leftEnd: x - gap,
    leftColumns: Math.max(box, hasBigFigures ? BIG_PANEL_COLUMNS : Math.min(12, x - gap - MARGIN)),
    right,
    rightColumns: box,
    previewRows: Math.ceil(largestSide(rules, "height") * cell.height),
    nextIsAbove,
    hasBigFigures,
  };
}

export function seekBarRow(window: Size, { bottom }: Layout): number {
  return Math.max(bottom - 1, Math.min(bottom + 1, window.rows - 1 - MARGIN));
}

/** The row after the figures. In a short window a seek bar takes the panels' last. */
export function figuresEnd(window: Size, layout: Layout, hasSeekBar: boolean = false): number {
  return hasSeekBar ? Math.min(layout.bottom, seekBarRow(window, layout)) : layout.bottom;
}
