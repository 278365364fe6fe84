// What the game-over screen says of a game.

import { type Moment, outcomeOf } from "../../game/look/moments.ts";
import type { Session } from "../../game/play/session.ts";
import { isFinished, type Score, scoreOf, tableName, tableOf } from "../../game/scores/ranking.ts";
import { headline } from "../../game/words/result.ts";
import { paceOf } from "../../replay/tally/tally.ts";
import { gameTime, percent } from "../../replay/words.ts";
import { bigTextSize, drawBigText } from "../draw/big_text.ts";
import type { Area, Canvas, Rectangle } from "../draw/canvas.ts";
import { wrapPath } from "../draw/lettering.ts";
import { drawSplit, sectionRows, SPLIT_COLUMNS } from "../draw/panels/standing.ts";
import type { Theme } from "../draw/theme.ts";
import { PLAIN } from "../terminal/style.ts";
import { placingOf } from "./placing.ts";
import type { AppContext, EndedGame } from "./screen.ts";

const SECTION_ROWS = 5;
const PATH_ROWS = 2;

export function drawResultCard(
  canvas: Canvas,
  { theme, host }: AppContext,
  card: Rectangle,
  isLarge: boolean,
  ended: EndedGame,
): void {
  const { x, width } = card;
  const { game } = ended.session;
  const gap = isLarge ? 2 : 1;
  const outcome = outcomeOf(game);
  const isTall = isLarge && card.height >= 38;
  const fitsLarge = bigTextSize(outcome.text, 2).columns <= width;
  let y = card.y;
  for (const text of isTall && !fitsLarge ? outcome.text.split(" ") : [outcome.text]) {
    y = drawLarge(canvas, theme, { x, y, width }, { ...outcome, text }, isLarge ? 2 : 1);
  }
  canvas.text(x, y, tableName(tableOf(game.rules)), theme.dim);
  y += gap;
  if (isLarge) {
    const score = scoreOf(ended.session.header, game, ended.session.tally);
    const text = isFinished(score) ? bareHeadline(score) : "";
    if (text) {
      y = drawLarge(canvas, theme, { x, y, width }, { text, colour: "white" }, isTall ? 2 : 1) +
        Number(!isTall);
    }
  }
  const { text, colour, isTriumph } = placingOf(ended, host.scores);
  if (isTriumph) canvas.text(x, y, ` ${text} `, theme.badge(colour!));
  else canvas.text(x, y, text, colour ? theme.text(colour) : PLAIN);

  y = drawTotals(canvas, theme, { x, y: y + 1 + gap, width }, ended.session) + gap;
  const { conditions } = game.rules.mode;
  if (conditions) {
    canvas.text(x, y++, conditions.heading, theme.dim);
    for (const { text, isMet } of conditions.of(game)) {
      canvas.text(x, y++, `${isMet ? "yes" : "no "} ${text}`, isMet ? theme.good : theme.bad);
    }
    y += gap;
  }
  // In a short window the conditions take the place of the sections.
  if (!conditions || y + SECTION_ROWS + gap + PATH_ROWS < card.y + card.height) {
    y = drawSectionTimes(canvas, theme, { x, y, width }, ended) + gap;
  }
  const { path, warning } = ended.saved.file;
  canvas.text(
    x,
    y,
    warning ? `Not saved: ${warning}` : "Replay saved as",
    warning ? theme.bad : theme.dim,
  );
  const rowsLeft = Math.max(1, card.y + card.height - y - 1);
  for (const line of wrapPath(host.shortPath(path), width, rowsLeft)) {
    canvas.text(x, ++y, line, theme.dim);
  }
}

function bareHeadline(score: Score): string {
  return headline({ ...score, grade: null });
}

/** As large as fits, up to a scale. Returns the row after it. */
function drawLarge(
  canvas: Canvas,
  theme: Theme,
  { x, y, width }: Area,
  { text, colour }: Pick<Moment, "text" | "colour">,
  largest: number,
): number {
  const scale = [largest, 1].find((scale) => bigTextSize(text, scale).columns <= width);
  if (!scale || !theme.unicode) {
    canvas.text(x, y + 1, ` ${text} `, theme.badge(colour));
    return y + 3;
  }
  drawBigText(canvas, { x, y, scale }, text, [theme.text(colour)]);
  return y + bigTextSize(text, scale).rows + scale - 1;
}

function drawTotals(
  canvas: Canvas,
  theme: Theme,
  { x, y, width }: Area,
  { game, tally }: Session,
): number {
  const pace = paceOf(game, tally);
  const totals = [
    ["Score", `${game.score}`],
    game.rules.mode.figures.includes("grade")
      ? ["Grade", game.grade ?? "-"]
      : ["Pieces", `${game.pieces}`],
    ["Level", `${game.level}`],
    ["Lines", `${game.lines}`],
    ...(tally.finesse ? [["Finesse faults", `${tally.finesse.faults}`]] : []),
    ["Time", gameTime(game.shownFrames)],
    ["Pieces a second", pace.piecesPerSecond.toFixed(2)],
    ["Keys a piece", pace.keysPerPiece?.toFixed(2) ?? "-"],
    ["Tetris rate", percent(pace.tetrisRate)],
  ];
  const rows = Math.ceil(totals.length / 2);
  const half = Math.min(28, width >> 1);
  totals.forEach(([label, value], index) => {
    const [start, end] = index < rows ? [x, x + half - 6] : [x + half, x + 2 * half];
    canvas.text(start, y + index % rows, label, theme.dim);
    canvas.textLeftOf(end, y + index % rows, value, theme.bold);
  });
  return y + rows;
}

function drawSectionTimes(
  canvas: Canvas,
  theme: Theme,
  { x, y, width }: Area,
  { session, splitsToBeat }: EndedGame,
): number {
  const pitch = SPLIT_COLUMNS + 2;
  const rows = sectionRows(session.game, session.tally.splits, splitsToBeat)
    .slice(-Math.floor((width + 2) / pitch) * SECTION_ROWS);
  if (rows.length === 0) return y - 1;
  const against = session.rival ? "the rival" : "your best of each";
  canvas.text(x, y, `Sections${rows[0].behind === null ? "" : `, against ${against}`}`, theme.dim);
  rows.forEach((row, index) => {
    const column = Math.floor(index / SECTION_ROWS) * pitch;
    drawSplit(canvas, theme, { x: x + column, y: y + 1 + index % SECTION_ROWS }, row);
  });
  return y + 1 + Math.min(SECTION_ROWS, rows.length);
}
