// The pieces outside the well: the next ones, and the one in hold.

import { Button } from "../../../engine/api.ts";
import type { Form } from "../../../engine/pieces/form.ts";
import { formOf } from "../../../engine/rules.ts";
import { coloursOf } from "../../../game/scene/cells.ts";
import { drawForm, formSize } from "../blocks.ts";
import type { View } from "../scene.ts";
import type { Finish } from "../theme.ts";
import { drawBox } from "../widgets.ts";

/** The rows at the foot of the right panel that previews leave to the faults and the lock bar. */
export const FOOT_ROWS = 5;

function drawPreview(view: View, form: Form, finish: Finish, x: number, floor: number): void {
  const { canvas, theme, game, isHidden, layout: { well: { cell } } } = view;
  if (!isHidden) drawForm(canvas, theme.skin(coloursOf(game)), form, finish, { x, floor, cell });
}

/** Draws a form in the middle of a slot of a box. */
function drawInSlot(view: View, letter: string, finish: Finish, x: number, y: number): void {
  const { rightColumns, previewRows, well } = view.layout;
  const form = formOf(view.game.rules, letter);
  const { columns, rows } = formSize(form, well.cell);
  const floor = y + (previewRows + rows + 1 >> 1);
  drawPreview(view, form, finish, x + (rightColumns - columns >> 1), floor);
}

/** Returns the first row of the right panel that is free. */
export function drawNext(view: View): number {
  const { canvas, layout: { right: x, rightColumns: width, top, bottom, previewRows } } = view;
  const letters = [...view.game.next].slice(0, view.preferences.previews);
  if (view.layout.nextIsAbove && letters.length > 0) drawNextAbove(view, letters.shift()!);
  const pitch = previewRows + 1;
  const count = Math.min(letters.length, Math.floor((bottom - FOOT_ROWS - top - 1) / pitch));
  if (count === 0) return top;
  const height = count * pitch + 1;
  drawBox(canvas, { x, y: top, width, height }, view.layout.nextIsAbove ? "THEN" : "NEXT");
  for (let index = 0; index < count; index++) {
    const isFirst = index === 0 && !view.layout.nextIsAbove;
    drawInSlot(view, letters[index], isFirst ? "active" : "locked", x, top + 1 + index * pitch);
  }
  return top + height + 1;
}

/** As in the arcade: over the columns in which it will spawn. */
function drawNextAbove(view: View, letter: string): void {
  const { canvas, theme, game, layout: { well, top } } = view;
  const form = formOf(view.game.rules, letter);
  const column = (game.width - form.box >> 1) + form.shapes[0].left;
  // Above a narrow well the piece leaves no room for the label.
  if (game.width >= 10) canvas.text(well.x + 1, top, "NEXT", theme.dim);
  const floor = well.floor - Math.floor((game.height + 1) * well.cell.height);
  drawPreview(view, form, "active", well.x + 1 + column * well.cell.width, floor);
}

/** Returns the first free row of the left panel. */
export function drawHold(view: View): number {
  const { canvas, game, layout: { leftEnd, rightColumns: width, top, previewRows } } = view;
  if (!game.buttons.includes(Button.hold)) return top + 1;
  const x = leftEnd - width;
  drawBox(canvas, { x, y: top, width, height: previewRows + 2 }, "HOLD");
  if (game.stored) drawInSlot(view, game.stored, game.holdSpent ? "ghost" : "locked", x, top + 1);
  return top + previewRows + 2;
}
