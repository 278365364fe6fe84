// How the game stands: its figures, its sections, and its rival.

import { tableName, tableOf } from "../../../replay/ranking.ts";
import { sectionGoal } from "../../../replay/tally.ts";
import { calloutsOf, figuresOf, runningTime } from "../figures.ts";
import { compare, drawSplit, sectionRows, SHORT_SPLIT_COLUMNS, SPLIT_COLUMNS } from "../splits.ts";
import { wellColumns } from "../well_view.ts";
import { wrap } from "../widgets.ts";
import type { Player, View } from "./view.ts";

const CALLOUT_COLUMNS = 12, CALLOUT_ROWS = 5;

/** What the last clear was called, and below that the figures. */
export function drawFigures({ canvas, theme, game, tally, layout }: View, top: number): void {
  const { leftEnd, bottom } = layout, figures = figuresOf(game, tally);
  const callouts = calloutsOf(game, tally).flatMap((text) =>
    wrap(text, Math.min(CALLOUT_COLUMNS, leftEnd))
  );
  callouts.slice(0, CALLOUT_ROWS).forEach((text, row) =>
    canvas.textLeftOf(leftEnd, top + row, text, theme.accent)
  );

  const start = top + CALLOUT_ROWS, spacing = start + 3 * figures.length - 1 <= bottom ? 3 : 2;
  figures.forEach(([label, value], index) => {
    const y = start + index * spacing;
    canvas.textLeftOf(leftEnd, y, label, theme.dim);
    canvas.textLeftOf(leftEnd, y + 1, value, label === "GRADE" ? theme.accent : theme.bold);
  });
}

/** The mode's name and the sections' times, if the window has room for them. */
export function drawSections(
  { canvas, theme, game, tally, layout }: View,
  best: readonly number[],
): void {
  const { leftEnd, panelColumns, top, bottom } = layout, { splits } = tally;
  const room = leftEnd - Math.max(panelColumns, CALLOUT_COLUMNS);
  if (room < SHORT_SPLIT_COLUMNS) return;
  const width = Math.min(room, SPLIT_COLUMNS), x = room - width, isWide = width === SPLIT_COLUMNS;
  const name = wrap(tableName(tableOf(game.rules)).toUpperCase(), width);
  name.forEach((line, row) => canvas.text(x, top + row, line, theme.accent));

  let y = top + name.length + 1;
  canvas.text(
    x,
    y,
    best.length === 0 ? "SECTIONS" : isWide ? "SECTIONS vs BEST" : "vs BEST",
    theme.dim,
  );
  for (const row of sectionRows(game, splits, best).slice(y + 2 - bottom)) {
    drawSplit(canvas, theme, { x, y: ++y, withTime: isWide || row.behind === null }, row);
  }
  if (game.ending !== null) return;
  const wholeSeconds = runningTime(game.frame - (splits.at(-1) ?? 0)).slice(0, -2);
  const goal = `${sectionGoal(game, splits.length)}`;
  canvas.text(x, y + 1, goal.padStart(3) + wholeSeconds.padStart(5), theme.dim);
}

/** The panel beside the rival's well. Its splits count from the start, so they say who leads. */
export function drawRival(view: View, rival: Player, rivalSplits: readonly number[]): void {
  const { canvas, theme, game, tally, layout } = view, { mode } = game.rules, place = layout.rival!;
  const x = place.x + wellColumns(game.width, place.cell) + 1, { measure } = mode.section;
  const lead = game[measure] - rival.game[measure];
  canvas.text(x, layout.top, "RIVAL", theme.accent);
  let y = layout.top + 2;
  for (
    const [label, value, style] of [
      ["SCORE", `${rival.game.score}`, theme.bold],
      [measure.toUpperCase(), `${rival.game[measure]}`, theme.bold],
      [
        measure === "level" ? "LEVEL LEAD" : "LINE LEAD",
        `${lead > 0 ? "+" : ""}${lead}`,
        lead < 0 ? theme.bad : theme.good,
      ],
    ]
  ) {
    canvas.text(x, y, label, theme.dim);
    canvas.text(x, y + 1, value, style);
    y += 3;
  }
  canvas.text(x, y, "SPLITS", theme.dim);
  for (const row of compare(game, tally.splits, rivalSplits).slice(y + 1 - layout.bottom)) {
    drawSplit(canvas, theme, { x, y: ++y, withTime: row.behind === null }, row);
  }
}
