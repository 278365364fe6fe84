// What the welcome screen says of the chosen mode.

import type { Rules } from "../../engine/mode.ts";
import { drawForm, formSize, squareCell, USUAL_CELL } from "../draw/blocks.ts";
import { type Area, type Canvas, type Rectangle, wrapTo } from "../draw/canvas.ts";
import { drawBigText } from "../draw/decorations.ts";
import { drawFacts, type FactRows } from "../draw/facts.ts";
import { drawKeyColumns } from "../draw/key_help.ts";
import type { Page } from "../draw/widgets.ts";
import { PLAIN } from "../terminal/style.ts";
import { GameKeys } from "./game_keys.ts";
import type { Row } from "./menu.ts";
import type { AppContext } from "./screen.ts";

export interface CardWords {
  /** These two stand in place of the mode's own. */
  readonly name?: string;
  readonly description?: string;
  /** What the player has done so far, a row each. */
  readonly facts: FactRows;
  /** Further facts, in up to so many rows. */
  moreFacts?(rows: number): FactRows;
}

interface ModeCard extends CardWords {
  readonly rules: Rules;
  readonly fields: readonly Row[];
  readonly chosenField: number;
}

/** The rows that further facts leave to the description, and in a large card to the keys too. */
const CARD_KEEPS = 1, LARGE_CARD_KEEPS = 12;

export function drawModeCard(canvas: Canvas, app: AppContext, card: Page, shown: ModeCard): void {
  const { theme } = app;
  const { rules, rules: { mode }, facts, name, description = mode.description } = shown;
  const { x, width, isLarge } = card;
  const end = card.y + card.height;
  let y = card.y;
  if (isLarge) y = drawBigText(canvas, card, name ?? mode.name, theme.accent) + 1;
  const ownRows = shown.fields.length + facts.length;
  const room = end - y - ownRows - (isLarge ? LARGE_CARD_KEEPS : CARD_KEEPS);
  const more = shown.moreFacts?.(room) ?? [];
  const lowerRows = ownRows + more.length;
  y = canvas.lines(
    { x, y },
    end - y > lowerRows ? wrapTo(description, width, end - y - lowerRows) : [],
  );
  y = Math.min(y + 1, end - lowerRows);

  shown.fields.forEach((field, index) =>
    drawField(canvas, { x, y: y++, width }, field, index === shown.chosenField)
  );
  y = drawFacts(canvas, { x, y, width }, [...facts, ...more]);

  if (!isLarge) return;

  const keys = new GameKeys(app, mode).mainHelp();
  drawKeyColumns(canvas, { x, y: y + 1, width, height: 0 }, keys);
  y += Math.ceil(keys.length / 2) + 3;
  drawForms(canvas, rules, { x, y, width, height: end - y - 1 });
}

/** As many of the mode's pieces as fit. */
function drawForms(canvas: Canvas, { forms }: Rules, area: Rectangle): void {
  const skin = canvas.theme.skin(forms);
  const cell = area.height >= 7 && skin.takesPixels ? squareCell(3) : USUAL_CELL;
  const sizes = forms.map((form) => formSize(form, cell));
  const pitch = {
    x: Math.max(...sizes.map((size) => size.columns)) + 2,
    y: Math.max(...sizes.map((size) => size.rows)) + 1,
  };
  const across = Math.floor((area.width + 2) / pitch.x);
  const shown = forms.slice(0, across * Math.max(0, Math.floor((area.height + 1) / pitch.y)));
  shown.forEach((form, index) => {
    const floor = area.y + (Math.floor(index / across) + 1) * pitch.y - 1;
    drawForm(canvas, skin, form, "locked", { x: area.x + index % across * pitch.x, floor, cell });
  });
}

function drawField(canvas: Canvas, { x, y, width }: Area, field: Row, isChosen: boolean): void {
  const { theme } = canvas;
  const { less, pointer } = theme.glyphs;
  const value = `${less} ${field.value} ${pointer}`;
  const left = x + width - value.length;
  canvas.text(x, y, field.label, isChosen ? PLAIN : theme.dim);
  canvas.text(left, y, isChosen ? value : `  ${field.value}`, isChosen ? theme.accent : theme.bold);
  if (!isChosen) {
    canvas.text(x + field.label.length + 1, y, "(Tab)", theme.dim);
    return canvas.clickable(x, y, width, "tab");
  }
  canvas.clickable(left, y, 2, "left");
  canvas.clickable(x + width - 2, y, 2, "right");
}
