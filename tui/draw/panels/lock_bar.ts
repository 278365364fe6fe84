import { type FullView, Phase } from "../../../engine/view.ts";
import type { View } from "./view.ts";

const BAR_STEPS = 10, URGENT_STEPS = 3;

/** The steps of the bar that are left. */
export function lockBarLength(game: FullView): number {
  const isInPlay = game.phase === Phase.active && game.ending === null;
  return Math.ceil(BAR_STEPS * (1 - (isInPlay ? game.lockTimer / game.lockDelay : 0)));
}

/** How long the piece may still rest. */
export function drawLockBar({ canvas, theme, game, layout, hidden }: View): void {
  const { right: x, bottom } = layout;
  const { bar, rule } = theme.glyphs;
  const left = hidden ? BAR_STEPS : lockBarLength(game);
  const style = left === BAR_STEPS ? theme.faint : left <= URGENT_STEPS ? theme.bad : theme.good;
  canvas.text(x, bottom - 3, "LOCK DELAY", theme.dim);
  canvas.text(x, bottom - 2, bar.repeat(left), style);
  canvas.text(x + left, bottom - 2, rule.repeat(BAR_STEPS - left), theme.faint);
}

const FRESH_FAULT_FRAMES = 60;

/** The count of finesse faults, above the bar. */
export function drawFaults({ canvas, theme, game, tally: { finesse }, layout }: View): void {
  if (!finesse) return;
  const isFresh = finesse.lastFault &&
    game.frame - finesse.lastFault.placement.frame < FRESH_FAULT_FRAMES;
  const y = layout.bottom - 5;
  const end = canvas.text(layout.right, y, "FAULTS ", theme.dim);
  canvas.text(end, y, `${finesse.faults}`, isFresh ? theme.bad : theme.bold);
}
