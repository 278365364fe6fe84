// How the game stands: its sections, and its rival.

import type { FullView } from "../../../engine/view.ts";
import { tableName, tableOf } from "../../../game/scores/result.ts";
import { timeDifference } from "../../../game/words/figures.ts";
import { isSectionCutShort, sectionFrames, sectionGoal } from "../../../replay/tally/tally.ts";
import { gameTime } from "../../../replay/words.ts";
import { type Area, type Canvas, wrap } from "../canvas.ts";
import { type Layout, MARGIN } from "../layout.ts";
import type { Player, View } from "../scene.ts";
import { wellColumns } from "../well_view.ts";

const MOST_NOTE_ROWS = 5;

/** Beyond the left panel. Null if the window has no room there. */
export function outerArea({ leftEnd, leftColumns, top }: Layout): Area | null {
  const end = leftEnd - leftColumns - (leftEnd - leftColumns > 2 * SPLIT_COLUMNS ? 4 : 1);
  const width = Math.min(end - MARGIN, SPLIT_COLUMNS);
  return width < SHORT_SPLIT_COLUMNS ? null : { x: end - width, y: top + 1, width };
}

/** The mode's name, any notes on the game, and the sections' times, down to row `bottom`. */
export function drawSections(
  { canvas, theme, game, tally }: View,
  { x, y: top, width }: Area,
  bottom: number,
  best: readonly number[],
  notes: readonly string[],
): void {
  const { splits } = tally;
  const isWide = width === SPLIT_COLUMNS;
  const name = wrap(tableName(tableOf(game.rules)).toUpperCase(), width);
  name.forEach((line, row) => canvas.text(x, top + row, line, theme.accent));

  const noted = notes.flatMap((note) => wrap(note, width)).slice(0, MOST_NOTE_ROWS);
  noted.forEach((line, row) => canvas.text(x, top + name.length + row, line, theme.dim));

  let y = top + name.length + noted.length + 1;
  canvas.text(
    x,
    y,
    best.length === 0 ? "SECTIONS" : isWide ? "SECTIONS vs BEST" : "vs BEST",
    theme.dim,
  );
  for (const row of sectionRows(game, splits, best).slice(y + 2 - bottom)) {
    drawSplit(canvas, { x, y: ++y, withTime: isWide || row.behind === null }, row);
  }
  // A roll comes after the last section.
  if (game.ending !== null || game.level === game.rules.mode.section.last) return;
  const wholeSeconds = gameTime(game.frame - (splits.at(-1) ?? 0), 0);
  const goal = `${sectionGoal(game, splits.length)}`;
  canvas.text(x, y + 1, goal.padStart(3) + wholeSeconds.padStart(5), theme.dim);
}

/** The panel beside the rival's well. Its splits count from the start, so they say who leads. */
export function drawRival(view: View, rival: Player, rivalSplits: readonly number[]): void {
  const { canvas, theme, game, tally, layout } = view;
  const { mode } = game.rules;
  const place = layout.rival!;
  const x = place.x + wellColumns(game.width, place.cell) + 1;
  const { measure } = mode.section;
  const lead = game[measure] - rival.game[measure];
  canvas.text(x, layout.top + 1, "RIVAL", theme.accent);
  let y = layout.top + 3;
  for (
    const [label, value, style] of [
      ["SCORE", `${rival.game.score}`, theme.bold],
      [measure.toUpperCase(), `${rival.game[measure]}`, theme.bold],
      [
        measure === "level" ? "LEVEL LEAD" : "LINE LEAD",
        `${lead > 0 ? "+" : ""}${lead}`,
        lead < 0 ? theme.bad : theme.good,
      ],
    ] as const
  ) {
    canvas.text(x, y, label, theme.dim);
    canvas.text(x, y + 1, value, style);
    y += 3;
  }
  canvas.text(x, y, "SPLITS", theme.dim);
  for (const row of compare(game, tally.splits, rivalSplits).slice(y + 1 - layout.bottom)) {
    drawSplit(canvas, { x, y: ++y, withTime: row.behind === null }, row);
  }
}

/** The width of a row with both a time and a difference, and with only one of them. */
export const SPLIT_COLUMNS = 16, SHORT_SPLIT_COLUMNS = 10;

interface SplitRow {
  readonly goal: number;
  readonly frames: number;
  /** Frames lost against the other game, if it got this far. */
  readonly behind: number | null;
}

/** Each finished section's own time, against the same section of another game. */
export function sectionRows(
  game: FullView,
  splits: readonly number[],
  other: readonly number[],
): SplitRow[] {
  return compare(game, sectionFrames(splits), sectionFrames(other));
}

/** Sets each section's time, its own or from the start, beside the other game's. */
function compare(
  game: FullView,
  own: readonly number[],
  other: readonly number[],
): SplitRow[] {
  return own.map((frames, index) => ({
    goal: sectionGoal(game, index),
    frames,
    behind: index < other.length && !isSectionCutShort(game, index) ? frames - other[index] : null,
  }));
}

/** Draws a row such as `100 0:52.3  -1.2`, or the same without the time. */
export function drawSplit(
  canvas: Canvas,
  { x, y, withTime = true }: { x: number; y: number; withTime?: boolean },
  { goal, frames, behind }: SplitRow,
): void {
  const { theme } = canvas;
  let end = canvas.text(x, y, `${goal}`.padStart(3), theme.dim);
  if (withTime) end = canvas.text(end, y, gameTime(frames, 1).padStart(7));
  if (behind === null) return;
  canvas.text(end, y, timeDifference(behind).padStart(6), behind > 0 ? theme.bad : theme.good);
}
