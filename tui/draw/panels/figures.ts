// The figures beside the well, and the bar of the lock delay.

import { type FullView, Phase } from "../../../engine/view.ts";
import { type Figure, secretsOf } from "../../../game/scene/figures.ts";
import { wrap } from "../canvas.ts";
import { bigTextSize, drawBigText } from "../decorations.ts";
import type { Rows } from "../layout.ts";
import type { View } from "../scene.ts";

/** The figures that a large window shows large. Lines stand in where there is no level. */
function isBig({ kind }: Figure, all: readonly Figure[]): boolean {
  if (kind === "lines") return !all.some((figure) => figure.kind === "level");
  return kind === "grade" || kind === "level" || kind === "time";
}

/** What the rules keep from the player, a row each from `top` down. */
export function drawSecrets({ canvas, theme, game, layout }: View, top: number): void {
  secretsOf(game).forEach(({ label, value }, row) =>
    canvas.textLeftOf(layout.leftEnd, top + row, `${label} ${value}`, theme.text("cyan"))
  );
}

/** Figures in the left panel: they stand on row `bottom`, and reach up to `top` at most. */
export function drawFigures(view: View, figures: readonly Figure[], { top, bottom }: Rows): void {
  const { canvas, theme, layout: { leftEnd, leftColumns, hasBigFigures, well } } = view;

  const scaleOf = (figure: Figure): number => {
    if (!hasBigFigures || !isBig(figure, figures)) return 0;
    const scale = figure.kind === "grade" && well.cell.width > 3 ? 2 : 1;
    return bigTextSize(figure.value, scale).columns <= leftColumns ? scale : 0;
  };
  const rowsOf = (figure: Figure): number =>
    1 + (scaleOf(figure) ? bigTextSize("", scaleOf(figure)).rows : 1);
  const rows = figures.reduce((sum, figure) => sum + rowsOf(figure), 0);
  const spare = Math.floor((bottom - top - rows) / (figures.length - 1 || 1));
  const gap = Math.max(0, Math.min(2, spare));

  let y = Math.max(top, bottom - rows - gap * (figures.length - 1));
  for (const figure of figures) {
    const { kind, label, value, goal } = figure;
    const scale = scaleOf(figure);
    const style = kind === "grade" ? theme.strong("yellow") : theme.bold;
    const outOf = goal === undefined ? "" : ` / ${goal}`;
    const x = leftEnd - outOf.length;
    canvas.textLeftOf(leftEnd, y, wrap(label, leftEnd).at(-1)!, theme.dim);
    canvas.text(x, y + rowsOf(figure) - 1, outOf, theme.dim);
    if (scale === 0) canvas.textLeftOf(x, y + 1, value, style);
    else drawBigText(canvas, { x, y: y + 1, scale, align: "end" }, value, style);
    y += rowsOf(figure) + gap;
  }
}

const BAR_STEPS = 10, URGENT_STEPS = 3;

/** The steps of the bar that are left. */
export function lockBarLength(game: FullView): number {
  const isInPlay = game.phase === Phase.active && game.ending === null && game.lockDelay > 0;
  return Math.ceil(BAR_STEPS * (1 - (isInPlay ? game.lockTimer / game.lockDelay : 0)));
}

/** How long the piece may still rest. */
export function drawLockBar({ canvas, theme, game, layout, isHidden }: View): void {
  const { right: x, bottom } = layout;
  const { bar, rule } = theme.glyphs;
  const left = isHidden ? BAR_STEPS : lockBarLength(game);
  const style = left === BAR_STEPS ? theme.faint : left <= URGENT_STEPS ? theme.bad : theme.good;
  canvas.text(x, bottom - 3, "LOCK DELAY", theme.dim);
  canvas.text(x, bottom - 2, bar.repeat(left), style);
  canvas.text(x + left, bottom - 2, rule.repeat(BAR_STEPS - left), theme.faint);
}

const FRESH_FAULT_FRAMES = 60;

export function showsFaults({ tally, preferences }: View): boolean {
  return preferences.finesse && tally.finesse !== undefined;
}

/** The count of finesse faults, above the bar. */
export function drawFaults({ canvas, theme, game, tally, layout }: View): void {
  const { faults, lastFault } = tally.finesse!;
  const isFresh = lastFault && game.frame - lastFault.frame < FRESH_FAULT_FRAMES;
  const y = layout.bottom - 5;
  const end = canvas.text(layout.right, y, "FAULTS ", theme.dim);
  canvas.text(end, y, `${faults}`, isFresh ? theme.bad : theme.bold);
}
