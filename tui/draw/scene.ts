// The game's own screen: for playing, racing and watching, and for exported casts.

import type { Canvas, Size } from "./canvas.ts";
import { layOut } from "./layout.ts";
import { drawButtons, drawHelp, drawLockBar, helpLines } from "./panels/controls.ts";
import { drawHold, drawNext } from "./panels/previews.ts";
import { drawFigures, drawRival, drawSections } from "./panels/standing.ts";
import type { Player, View } from "./panels/view.ts";
import type { Theme } from "./theme.ts";
import { drawEmptyWell, drawWell, type WellPlace } from "./well_view.ts";
import { type Hint, wrap } from "./widgets.ts";

export interface Scene extends Player {
  /** The buttons to show as down, as bits. */
  readonly litButtons: number;
  /** The splits of the game to beat. */
  readonly splitsToBeat?: readonly number[];
  readonly rival?: Player;
  readonly help?: readonly Hint[];
  /** Quiet lines under the help. */
  readonly notes?: readonly string[];
  /** Lines over the well. The first is the heading. */
  readonly banner?: readonly string[];
  readonly hidden?: boolean;
}

const MIN_BANNER_COLUMNS = 20;

/** Draws a scene in the window, or in the upper part of it that `area` measures. */
export function drawScene(canvas: Canvas, theme: Theme, scene: Scene, area: Size = canvas): void {
  const { game, tally, rival, banner, hidden = false, splitsToBeat = [] } = scene;
  const layout = layOut(game.rules, area, rival !== undefined);
  const view: View = { canvas, theme, layout, game, tally, hidden };
  const showWell = (player: Player, place: WellPlace): void =>
    hidden
      ? drawEmptyWell(canvas, theme, player.game, place)
      : drawWell(canvas, theme, player, place);

  const freeRow = drawNext(view);
  showWell(view, layout.well);
  drawFigures(view, drawHold(view));
  drawLockBar(view);
  drawButtons(view, scene.litButtons);
  const { help = [], notes = [] } = scene;
  const showsHelp = !rival && drawHelp(view, freeRow, help, notes);
  if (rival) {
    showWell(rival, layout.rival!);
    drawRival(view, rival, splitsToBeat);
  } else drawSections(view, splitsToBeat);
  if (!banner) return;
  // Help that has no room beside the well is shown in it during a pause.
  const keys = hidden && !showsHelp ? helpLines(help, MIN_BANNER_COLUMNS - 2) : null;
  const keyLines = keys?.map((hint) => hint.join("").padEnd(MIN_BANNER_COLUMNS - 2));
  drawBanner(view, keyLines ? [banner[0], "", ...keyLines] : banner);
}

function drawBanner(
  { canvas, theme, game, layout }: View,
  [heading, ...rest]: readonly string[],
): void {
  const { x, floor, cell } = layout.well, inside = game.width * cell.width;
  const width = Math.max(MIN_BANNER_COLUMNS, inside), centre = x + 1 + (inside >> 1);
  const lines = ["", heading, ...rest.flatMap((line) => wrap(line, width - 2)), ""];
  const top = Math.max(0, floor - ((game.height * cell.height + lines.length) >> 1) - 1);
  lines.forEach((line, row) => {
    canvas.centred(centre, top + row, " ".repeat(width));
    canvas.centred(centre, top + row, line, row === 1 ? theme.accent : "");
  });
}
