// How the game stands: its sections, and its rival.

import type { Scene } from "../../../game/scene/scene.ts";
import {
  compareSections,
  type Section,
  sectionsOf,
  sizeOfSection,
  timeDifference,
} from "../../../game/scene/sections.ts";
import { leadOf, tableName, tableOf } from "../../../game/scores/result.ts";
import { hasSections } from "../../../replay/tally/tally.ts";
import { gameTime } from "../../../replay/time.ts";
import { said } from "../../../replay/words.ts";
import { type Area, type Canvas, cutTo, type Rectangle, wrap, wrapTo } from "../canvas.ts";
import { type Layout, MARGIN } from "../layout.ts";
import type { View } from "../scene.ts";
import { drawContents, drawEmptyWell, wellColumns } from "../well_view.ts";

const MOST_NOTE_ROWS = 10;
/** The width of a section's row: with a time or a difference, with both, and with a bar too. */
export const SECTION_COLUMNS = { narrow: 10, usual: 16, large: 28 } as const;
const LEAST_BAR_COLUMNS = 4;

/** Beyond the left panel. Null if the window has no room there. */
export function outerArea({ leftEnd, leftColumns, top, hasBigFigures }: Layout): Area | null {
  const most = hasBigFigures ? SECTION_COLUMNS.large : SECTION_COLUMNS.usual;
  const end = leftEnd - leftColumns - (leftEnd - leftColumns > most + 4 ? 4 : 1);
  const width = Math.min(end - MARGIN, most);
  return width < SECTION_COLUMNS.narrow ? null : { x: end - width, y: top + 1, width };
}

/** The mode's name, any notes on the game, and the sections, down to row `bottom`. */
export function drawStanding(view: View, { x, y: top, width }: Area, bottom: number): void {
  const { canvas, theme, game, tally, splitsToBeat: best = [], title, notes = [] } = view;
  const { mode, variant } = tableOf(game.rules);
  canvas.text(x, top, (title ?? tableName({ mode, variant: "" })).toUpperCase(), theme.accent);
  const noted = [...title ? [] : variant.split(", "), ...notes].filter(Boolean)
    .flatMap((note) => wrapTo(note, width, 3)).concat(said(wrap(view.explanation ?? "", width)))
    .slice(0, MOST_NOTE_ROWS);
  const y = canvas.lines({ x, y: top + 1 }, noted, theme.dim) + 1;

  const rows = sectionsOf(game, tally, best).filter((row) => !row.isRunning || !game.ending);
  if (!hasSections(game) || rows.length === 0) return;
  const isCompared = best.length > 0 && width >= SECTION_COLUMNS.usual;
  const heading = tally.scoring ? "SCORE, TETRIS%" : isCompared ? "SECTIONS vs BEST" : "SECTIONS";
  canvas.text(x, y, cutTo(heading, width), theme.dim);
  drawSections(canvas, { x, y: y + 1, width, height: bottom - y - 1 }, rows);
}

/** The rival's well and its panel. The gaps count from the start, so they say who leads. */
export function drawRival(view: View, rival: Scene): void {
  const { canvas, theme, game, tally, layout, preferences, splitsToBeat = [] } = view;
  const place = layout.rival!;
  drawEmptyWell(canvas, rival.game, place);
  if (!view.isHidden) drawContents(canvas, rival, place, preferences);
  const x = place.x + wellColumns(game.width, place.cell) + 1;
  const name = cutTo(rival.name || "RIVAL", canvas.columns - MARGIN - x);
  canvas.text(x, layout.top + 1, name, theme.accent);

  const { ranking, section: { measure } } = game.rules.mode;
  const { lead, unit } = leadOf(game, rival.game);
  const signedLead = `${lead > 0 ? "+" : ""}${lead}`;
  let y = layout.top + 3;
  const figures = [
    ...ranking.mustFinish ? [] : [["score", `${rival.game.score}`, theme.bold]] as const,
    [measure, `${rival.game[measure]}`, theme.bold],
    [`${unit} lead`, signedLead, lead < 0 ? theme.bad : theme.good],
  ] as const;
  for (const [label, value, style] of figures) {
    canvas.text(x, y, label.toUpperCase(), theme.dim);
    canvas.text(x, y + 1, value, style);
    y += 3;
  }
  const sections = compareSections(game, tally.splits, tally.scoring ? [] : splitsToBeat);
  const rows = sections.filter(({ behind }) => behind !== null);
  if (rows.length > 0) canvas.text(x, y, "TIME GAP", theme.dim);
  const area = { x, y: y + 1, width: SECTION_COLUMNS.narrow, height: layout.bottom - y - 1 };
  drawSections(canvas, area, rows);
}

/**
 * Rows such as `100 0:52.3  -1.2` or `130  45600  80%`: `count` of them from the `first`, or else the last that fit.
 * A wide area spaces them and adds bars.
 */
export function drawSections(
  canvas: Canvas,
  area: Rectangle,
  rows: readonly Section[],
  first: number = Math.max(0, rows.length - area.height),
  count: number = rows.length,
): void {
  const { theme } = canvas;
  const { x, width, height } = area;
  const barColumns = width - "999 0:00.00  -10.0".length;
  const hasBars = barColumns >= LEAST_BAR_COLUMNS;
  const pitch = hasBars && 2 * count <= height ? 2 : 1;
  const longest = Math.max(1, ...rows.map((row) => row.isRunning ? 0 : sizeOfSection(row)));
  rows.slice(first, first + count).forEach((row, index) => {
    const { goal, frames, behind, isRunning, scored } = row;
    const y = area.y + pitch * (index + 1) - 1;
    let end = canvas.text(x, y, `${goal}`.padStart(3), theme.dim);
    const time = gameTime(frames, hasBars ? 2 : 1).padStart(hasBars ? 8 : 7);
    const figure = scored ? ` ${`${scored.score}`.padStart(hasBars ? 7 : 5)}` : time;
    if (isRunning) {
      return canvas.text(end, y, scored ? figure : gameTime(frames, 0).padStart(5), theme.dim);
    }
    if (behind === null || width >= SECTION_COLUMNS.usual) end = canvas.text(end, y, figure);
    if (hasBars) {
      const bar = theme.glyphs.bar.repeat(Math.ceil(barColumns * sizeOfSection(row) / longest));
      canvas.text(end + 1, y, bar, theme.wall);
      end += 1 + barColumns;
    }
    const rate = scored?.tetrisRate.padStart(" 100%".length);
    if (rate && width >= "130 45600 100%".length) canvas.text(end, y, rate, theme.dim);
    if (behind === null) return;
    canvas.text(end, y, timeDifference(behind).padStart(6), behind > 0 ? theme.bad : theme.good);
  });
}
