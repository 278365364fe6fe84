// The pieces outside the well: the next ones, and the one in hold.

import { GuidelineGame } from "../../../engine/guideline/guideline_game.ts";
import type { Form } from "../../../engine/pieces/form.ts";
import { drawForm } from "../well_view.ts";
import type { View } from "./view.ts";

function formOf({ game }: View, letter: string): Form {
  return game.rules.forms.find((form) => form.letter === letter)!;
}

function drawPreview(view: View, form: Form, x: number, y: number, spent: boolean = false): void {
  const { canvas, theme, game, layout, hidden } = view;
  const tile = theme.skin(game.rules.forms).get(form.letter)![spent ? "ghost" : "active"];
  if (!hidden) drawForm(canvas, form, tile, { x, y, cell: layout.well.cell });
}

/** Returns the first row of the right panel that is free below a single preview. */
export function drawNext(view: View): number {
  const { top, previewRows, nextIsAbove } = view.layout;
  if (nextIsAbove) drawNextAbove(view);
  else drawNextAtSide(view);
  return top + (nextIsAbove ? 3 : previewRows + 2);
}

/** As in the arcade: over the columns in which it will spawn. */
function drawNextAbove(view: View): void {
  const { canvas, theme, game, layout: { well, previewRows } } = view, { cell } = well;
  const inside = well.x + 1, columns = game.width * cell.width;
  const rim = well.floor - game.height * cell.height - 1, y = rim + 1 - cell.height - previewRows;
  const form = formOf(view, game.next), column = (game.width - form.box >> 1) + form.shapes[0].left;
  canvas.text(inside, rim, "_".repeat(columns), theme.empty.style);
  // Above a narrow well the piece leaves no room for the label.
  if (game.width >= 10) canvas.text(inside, y, "NEXT", theme.dim);
  drawPreview(view, form, inside + column * cell.width, y);
}

function drawNextAtSide(view: View): void {
  const { right, top, controlsTop, previewRows, well: { cell } } = view.layout;
  view.canvas.text(right, top, "NEXT", view.theme.dim);
  let y = top + 1;
  for (const letter of view.game.next) {
    const form = formOf(view, letter), rows = form.shapes[0].height * cell.height;
    if (y + rows >= controlsTop) break;
    drawPreview(view, form, right, y);
    // A flat piece gets the room of two rows, so that the column does not jump as it moves up.
    y += Math.min(previewRows, Math.max(rows, 2 * cell.height)) + 1;
  }
}

/** Returns the first free row of the left panel. */
export function drawHold(view: View): number {
  const { canvas, theme, game, layout: { leftEnd, top, previewRows, well } } = view;
  if (!(game instanceof GuidelineGame)) return top;
  canvas.textLeftOf(leftEnd, top, "HOLD", theme.dim);
  if (game.stored) {
    const form = formOf(view, game.stored), columns = form.shapes[0].width * well.cell.width;
    drawPreview(view, form, leftEnd - columns, top + 1, game.holdSpent);
  }
  return top + previewRows + 2;
}
