// Where the parts of a game go in a window of a given size.
//
//   splits  hold     next      next    help           hold     next     next    rival    rival's
//           stats  | well |                           stats  | well |         | well |   splits
//                            lock, keys                               lock, keys

import type { Rules } from "../../engine/mode.ts";
import type { Size } from "./canvas.ts";
import { type CellSize, wellColumns, type WellPlace } from "./well_view.ts";

const MIN_PANEL_COLUMNS = 10;
const MIN_ROWS = 22;
const CONTROLS_ROWS = 5;
const MAX_SCALE = 4;
/** The splits on one side, and the key help on the other, of a window with room to spare. */
const OUTER_COLUMNS = 18;

export interface Layout {
  readonly well: WellPlace;
  readonly rival: WellPlace | null;
  /** The first row of the panels, and the row after their last. */
  readonly top: number;
  readonly bottom: number;
  /** The first row of the lock bar and the buttons, which end the right panel. */
  readonly controlsTop: number;
  /** The column after the left panel, the first of the right one, and the width of each. */
  readonly leftEnd: number;
  readonly right: number;
  readonly panelColumns: number;
  /** The rows that the tallest preview takes. */
  readonly previewRows: number;
  /** Whether the next piece is above the spawn point, as in the arcade, or at the side. */
  readonly nextIsAbove: boolean;
}

const NARROW: CellSize = { width: 1, height: 1 };

function cellAt(scale: number): CellSize {
  return { width: 2 * scale, height: scale };
}

function largest({ forms }: Rules, side: "width" | "height"): number {
  return Math.max(...forms.map((form) => form.shapes[0][side]));
}

function panelColumns(rules: Rules, cell: CellSize): number {
  return Math.max(MIN_PANEL_COLUMNS, largest(rules, "width") * cell.width);
}

function columnsNeeded(rules: Rules, cell: CellSize, rivalCell: CellSize | null): number {
  const own = wellColumns(rules.width, cell) + 2 * (panelColumns(rules, cell) + 1);
  return rivalCell ? own + wellColumns(rules.width, rivalCell) + MIN_PANEL_COLUMNS + 2 : own;
}

/** The cells above the visible well that a mode would like: for new pieces, or for the preview. */
function rowsWantedAbove(rules: Rules): number {
  const { family } = rules.mode, tallest = largest(rules, "height");
  return family === "guideline" ? tallest : family === "arcade" ? tallest + 1 : 1;
}

export function smallestWindow(rules: Rules, racing: boolean): Size {
  const columns = columnsNeeded(rules, cellAt(1), racing ? NARROW : null);
  return { columns, rows: Math.max(MIN_ROWS, rules.height + 2) };
}

/** The window in which nothing is left out. */
export function comfortableWindow(rules: Rules): Size {
  const { columns, rows } = smallestWindow(rules, false);
  return {
    columns: columns + 2 * OUTER_COLUMNS,
    rows: Math.max(rows, rules.height + rowsWantedAbove(rules) + 1),
  };
}

function largestScale(rules: Rules, window: Size, racing: boolean): number {
  for (let scale = MAX_SCALE; scale > 1; scale--) {
    const cell = cellAt(scale), spare = racing ? 0 : 2 * OUTER_COLUMNS;
    const rows = (rules.height + Math.min(2, rowsWantedAbove(rules))) * scale + 1;
    const columns = columnsNeeded(rules, cell, racing ? cell : null) + spare;
    if (rows <= window.rows && columns <= window.columns) return scale;
  }
  return 1;
}

export function layOut(rules: Rules, window: Size, racing: boolean): Layout {
  const scale = largestScale(rules, window, racing), cell = cellAt(scale);
  const panel = panelColumns(rules, cell), wanted = rowsWantedAbove(rules);
  const room = Math.floor((window.rows - 1) / scale) - rules.height;
  const nextIsAbove = rules.mode.family === "arcade" && wanted <= room;
  const above = rules.mode.family === "arcade" && !nextIsAbove ? 1 : Math.min(wanted, room);

  const wellRows = (rules.height + above) * scale + 1, rows = Math.max(MIN_ROWS, wellRows);
  const top = (window.rows - rows) >> 1, floor = top + ((rows + wellRows) >> 1) - 1;
  const fitsInFull = columnsNeeded(rules, cell, cell) <= window.columns;
  const rivalCell = !racing ? null : fitsInFull ? cell : NARROW;
  const leftEnd = ((window.columns - columnsNeeded(rules, cell, rivalCell)) >> 1) + panel;
  const right = leftEnd + wellColumns(rules.width, cell) + 2, hiddenRows = nextIsAbove ? 1 : above;
  return {
    well: { x: leftEnd + 1, floor, cell, hiddenRows },
    rival: rivalCell && { x: right + panel + 1, floor, cell: rivalCell, hiddenRows },
    top,
    bottom: top + rows,
    controlsTop: top + rows - CONTROLS_ROWS,
    leftEnd,
    right,
    panelColumns: panel,
    previewRows: largest(rules, "height") * scale,
    nextIsAbove,
  };
}
