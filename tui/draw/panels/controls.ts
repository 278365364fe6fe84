// The lock-delay bar, the held buttons and the key help.

import { Button } from "../../../engine/api.ts";
import type { Controller } from "../../../engine/controller.ts";
import { textWidth } from "../canvas.ts";
import { type Hint, wrap } from "../widgets.ts";
import type { View } from "./view.ts";

const BAR_COLUMNS = 10, URGENT_COLUMNS = 3;

/** The columns of the bar that are left. */
export function lockBarLength(game: Controller): number {
  const isInPlay = game.phase === "active" && game.ending === null;
  return Math.ceil(BAR_COLUMNS * (1 - (isInPlay ? game.lockTimer / game.lockDelay : 0)));
}

export function drawLockBar({ canvas, theme, game, layout, hidden }: View): void {
  const { right: x, controlsTop: y } = layout, { bar, dot } = theme.glyphs;
  const left = hidden ? BAR_COLUMNS : lockBarLength(game);
  canvas.text(x, y, "LOCK", theme.dim);
  canvas.text(x, y + 1, bar.repeat(left), left <= URGENT_COLUMNS ? theme.bad : theme.good);
  canvas.text(x + left, y + 1, dot.repeat(BAR_COLUMNS - left), theme.dim);
}

/** The buttons, laid out like Q W E over A S D. */
export function drawButtons({ canvas, theme, game, layout }: View, lit: number): void {
  const { left, right, up, down, ccw, cw } = theme.glyphs;
  const rows: [Button, string][][] = [
    [[Button.ccw, ccw], [Button.drop, up], [Button.cw, cw], [Button.flip, "F"]],
    [[Button.left, left], [Button.down, down], [Button.right, right], [Button.hold, "H"]],
  ];
  rows.forEach((buttons, row) =>
    buttons.forEach(([button, glyph], column) => {
      if (!game.buttons.includes(button)) return;
      const style = lit & button ? theme.lit : theme.dim;
      canvas.put(layout.right + 2 * column, layout.controlsTop + 3 + row, glyph, style);
    })
  );
}

/**
 * In the right panel from row `freeRow` if a single preview leaves room, or else beyond it.
 * Returns whether it fits the window.
 */
export function drawHelp(
  view: View,
  freeRow: number,
  help: readonly Hint[],
  notes: readonly string[],
): boolean {
  const { canvas, theme, game, layout } = view;
  const inPanel = game.rules.mode.previews === 1 &&
    freeRow + help.length + notes.length < layout.controlsTop;
  const x = inPanel ? layout.right : layout.right + layout.panelColumns + 1;
  const room = canvas.columns - x;
  const lines = helpLines(help, room) ?? helpLines(help.map(shortened), room);
  if (!lines) return false;

  let y = inPanel ? freeRow : layout.top;
  for (const [keys, meaning] of lines) {
    canvas.text(canvas.text(x, y, keys, theme.bold), y++, meaning, theme.dim);
  }
  const end = inPanel ? layout.controlsTop : layout.bottom;
  for (const line of notes.flatMap((note) => wrap(note, room))) {
    if (++y < end) canvas.text(x, y, line, theme.dim);
  }
  return true;
}

/** A well a little wider than usual leaves room for all but the longest words. */
function shortened([keys, meaning]: Hint): Hint {
  return [keys, meaning.replace(/^turn (l|r).*/, (_, side) => `turn ${side.toUpperCase()}`)];
}

/** Hints with their keys padded to one width, leaving out spare keys to fit. Null if they cannot. */
export function helpLines(help: readonly Hint[], columns: number): Hint[] | null {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map(textWidth));
  const room = columns - widest(help.map(([, meaning]) => meaning)) - 1;
  if (widest(help.map(([keys]) => keys.split(" ")[0])) > room) return null;
  const labels = help.map(([keys]) => wrap(keys, room)[0]);
  const indent = Math.min(room + 1, widest(labels) + 2);
  return help.map(([, meaning], row) => [labels[row].padEnd(indent), meaning]);
}
