// What a mode that is played for score shows on the right: its milestones, and in a large window the
// count of each piece and the charge of DAS.

import { coloursOf } from "../../../game/scene/cells.ts";
import { countOfPiece, factsOf, figuresIn } from "../../../game/scene/figures.ts";
import { drawForm, USUAL_CELL } from "../blocks.ts";
import type { View } from "../scene.ts";
import { FOOT_ROWS } from "./previews.ts";

/** They stand where another mode has its lock delay. */
export function drawMilestones({ canvas, theme, game, tally, layout }: View): void {
  const { milestones } = game.rules.mode;
  if (!milestones) return;
  const figures = figuresIn(factsOf(game, tally), milestones, "in play");
  figures.forEach(({ label, value }, index) => {
    const y = layout.bottom - 1 - 2 * (figures.length - index);
    canvas.text(layout.right, y, label.toUpperCase(), theme.dim);
    canvas.text(layout.right, y + 1, value, theme.bold);
  });
}

const PIECE_ROWS = 3, PIECE_COLUMNS = 10;
/** The two headings, the bar and a blank row. */
const OTHER_ROWS = 5;

/** Returns the first row of the right panel that is then free. */
export function drawCounts(view: View, top: number): number {
  const { canvas, theme, game, tally, isHidden, layout: { right: x, bottom } } = view;
  const { forms, mode } = game.rules;
  const room = bottom - FOOT_ROWS - top - OTHER_ROWS;
  if (!mode.dasCharge || !view.layout.hasBigFigures || room < forms.length) return top;

  const { frames, full } = mode.dasCharge(game);
  const { bar, rule } = theme.glyphs;
  canvas.text(x, top, "DAS", theme.dim);
  const end = canvas.text(
    x,
    top + 1,
    bar.repeat(frames),
    frames === full ? theme.good : theme.accent,
  );
  canvas.text(end, top + 1, rule.repeat(full - frames), theme.faint);

  canvas.text(x, top + 3, "PIECES", theme.dim);
  const skin = theme.skin(coloursOf(game));
  const pitch = room >= PIECE_ROWS * forms.length ? PIECE_ROWS : 1;
  forms.forEach((form, index) => {
    const y = top + 3 + (index + 1) * pitch;
    if (pitch === 1) canvas.text(x, y, form.letter, theme.dim);
    else drawForm(canvas, skin, form, "locked", { x, floor: y + 1, cell: USUAL_CELL });
    // A pause would give away the piece in play.
    const count = isHidden ? "" : `${countOfPiece(form.letter, game, tally)}`;
    canvas.textLeftOf(x + Math.min(full, pitch * PIECE_COLUMNS), y, count, theme.bold);
  });
  return top + OTHER_ROWS + pitch * forms.length;
}
