// Where two games go in one window. Without room for four panels, the second has one for all.
//
//   hold              next    hold              next        hold              next           hold
//   moments | well |          moments | well |              moments | well |        | well | next
//   figures           time    figures                       figures           time           figures

import type { Rules } from "../../engine/mode.ts";
import type { Pair } from "../../replay/match/file.ts";
import { type CellSize, cellSizes, USUAL_CELL } from "./blocks.ts";
import type { Size } from "./canvas.ts";
import { boxColumns, type Layout, MARGIN, MIN_ROWS } from "./layout.ts";
import { FOOT_ROWS } from "./panels/previews.ts";
import type { Theme } from "./theme.ts";
import { wellColumns } from "./well_view.ts";

const GAP = 1;
/** The rows of a tetromino as it spawns. */
const PIECE_ROWS = 2;

/** The layouts of one game's panels, each as those of a lone game take it. */
export interface DuelPlace {
  readonly main: Layout;
  readonly previews: Layout;
  /** The first row that the previews leave to the moments. */
  readonly freeRow: number;
}

/** A well, the column of its waiting garbage, and its panels. */
function sideColumns(rules: Rules, cell: CellSize, panels: number): number {
  return 1 + wellColumns(rules.width, cell) + panels * boxColumns(rules, cell);
}

function duelColumns(rules: Rules, cell: CellSize, isEven: boolean): number {
  const gap = isEven ? 3 * cell.width : GAP;
  return sideColumns(rules, cell, 2) + gap + sideColumns(rules, cell, isEven ? 2 : 1);
}

export function smallestDuelWindow(rules: Rules): Size {
  return { columns: duelColumns(rules, USUAL_CELL, false), rows: MIN_ROWS };
}

export function layOutDuel(rules: Rules, theme: Theme, window: Size): Pair<DuelPlace> {
  const room = { columns: window.columns - 2 * MARGIN, rows: window.rows - 2 * MARGIN };
  const cell =
    cellSizes(theme.skin(rules.forms)).find((cell) =>
      Math.ceil((rules.height + 1) * cell.height) + 1 <= room.rows &&
      duelColumns(rules, cell, false) <= room.columns
    ) ?? USUAL_CELL;
  const isEven = duelColumns(rules, cell, true) <= room.columns;
  const spare = Math.floor((room.rows - 1) / cell.height) - rules.height;
  const hiddenRows = Math.max(1, Math.min(PIECE_ROWS, spare));
  const rows = Math.ceil((rules.height + hiddenRows) * cell.height) + 1;
  const top = window.rows - rows >> 1;
  const box = boxColumns(rules, cell);
  const previewRows = Math.ceil(PIECE_ROWS * cell.height);
  // A spare column keeps the figures off the bar of waiting garbage.
  const air = Number(duelColumns(rules, cell, isEven) < room.columns);
  const layoutAt = (x: number): Layout => ({
    well: { x, floor: top + rows - 1, cell, hiddenRows },
    rival: null,
    top,
    bottom: top + rows,
    leftEnd: x - 1 - air,
    leftColumns: box,
    right: x + wellColumns(rules.width, cell),
    rightColumns: box,
    previewRows,
    nextIsAbove: false,
    hasBigFigures: false,
  });
  const holdEnd = top + previewRows + 2;
  const whole = (main: Layout): DuelPlace => ({ main, previews: main, freeRow: holdEnd });

  const columns = duelColumns(rules, cell, isEven) + air;
  const left = window.columns - columns >> 1;
  const first = whole(layoutAt(left + box + air + 1));
  const second = layoutAt(left + columns - box - wellColumns(rules.width, cell));
  if (isEven) return [first, whole(second)];
  const freeRow = holdEnd + previewRows + 2;
  return [first, {
    main: { ...second, leftEnd: second.right + box },
    previews: { ...second, top: holdEnd, bottom: freeRow + FOOT_ROWS },
    freeRow,
  }];
}
