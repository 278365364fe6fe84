// The card of a solo game's result: its outcome, placing, totals, sections and file.

import type { SavedGame } from "../../game/play/saved_game.ts";
import type { Session } from "../../game/play/session.ts";
import type { Review } from "../../game/review/review.ts";
import {
  factsOf,
  type Figure,
  figuresIn,
  PACE_FIGURES,
  SCORE_FIGURES,
} from "../../game/scene/figures.ts";
import { outcomeOf } from "../../game/scene/moments.ts";
import { type Section, sectionsOf } from "../../game/scene/sections.ts";
import { Circle } from "../../game/scores/friends.ts";
import { isFinished, resultOf, tableName, tableOf } from "../../game/scores/result.ts";
import { today } from "../../game/start/daily.ts";
import { describeKind } from "../../game/words/kind.ts";
import { playerOf } from "../../game/words/match.ts";
import { placingOf } from "../../game/words/placing.ts";
import { headlineFigure, resultFigures } from "../../game/words/result.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { hasSections } from "../../replay/tally/tally.ts";
import { capitalised, listed, said } from "../../replay/words.ts";
import { type Area, type Canvas, cutTo, wrap } from "../draw/canvas.ts";
import { bigTextSize, drawBigText } from "../draw/decorations.ts";
import { drawFacts } from "../draw/facts.ts";
import { drawSections, SECTION_COLUMNS } from "../draw/panels/standing.ts";
import type { Page } from "../draw/widgets.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import { describeFile } from "./game_lists.ts";
import { drawBriefReview } from "./review_card.ts";
import type { AppContext } from "./screen.ts";
import { leagueFacts, streakFacts } from "./standings.ts";

export const CARD_COLUMNS = { least: 50, large: 72 };
const SECTION_ROWS = 5, LEAGUE_ROWS = 8;

export function drawResultCard(
  canvas: Canvas,
  app: AppContext,
  card: Page,
  ended: SavedGame,
  review: Review,
): void {
  const { theme, host } = app;
  const { x, width, isLarge } = card;
  const { game } = ended.session;
  const gap = isLarge ? 2 : 1;
  const outcome = outcomeOf(game);
  const isTall = isLarge && card.height >= 38;
  const fitsLarge = bigTextSize(outcome.text, 2).columns <= width;
  let y = card.y;
  /** As large as fits, up to a scale. Returns the row after it. */
  const drawLarge = (text: string, colour: string, largest: number): number => {
    const scale = [largest, 1].find((scale) => bigTextSize(text, scale).columns <= width);
    if (scale && theme.unicode) {
      return drawBigText(canvas, { x, y, scale }, text, theme.text(colour)) + scale - 1;
    }
    canvas.text(x, y + 1, ` ${text} `, theme.badge(colour));
    return y + 3;
  };
  for (const text of isTall && !fitsLarge ? outcome.text.split(" ") : [outcome.text]) {
    y = drawLarge(text, outcome.colour, isLarge ? 2 : 1);
  }
  const kind = kindOf(ended.session.recorder.header);
  const daily = kind.day && describeKind({ ...kind, try: undefined });
  canvas.text(x, y, listed([tableName(tableOf(game.rules)), daily]), theme.dim);
  y += gap;
  const result = resultOf(game);
  if (isLarge && isFinished(result)) {
    y = drawLarge(headlineFigure(result), "white", isTall ? 2 : 1) + (isTall ? 0 : 1);
  }
  const { text, colour, isTriumph } = placingOf(ended, host.scores);
  if (isTriumph) canvas.text(x, y, ` ${text} `, theme.badge(colour!));
  else canvas.text(x, y, cutTo(text, width), colour ? theme.text(colour) : PLAIN);

  const countsFaults = ended.session.countsFaults(host.settings);
  const totals = totalsOf(ended.session, countsFaults);
  y = drawTotals(canvas, { x, y: y + 1 + gap, width }, totals, isTall ? 2 : 1) + 1;
  const footer = footerOf(app, ended, width);
  const height = card.y + card.height - footer.length - 1 - y;
  y = drawParts(canvas, app, { ...card, y, height }, ended, review);
  footer.forEach(([line, style], row) => canvas.text(x, y + row, line, style));
}

/** Where the game went, and what became of an entry. */
function footerOf(
  { theme, host }: AppContext,
  ended: SavedGame,
  width: number,
): (readonly [string, Style])[] {
  const { file, isKept, keptUntil } = ended;
  const { entryNote: note } = host.store.games;
  const lines = (text: string, style: Style): (readonly [string, Style])[] =>
    wrap(text, width).map((line) => [line, style]);
  const saved = describeFile(host, isKept ? file : null, width, keptUntil);
  return [
    ...lines(saved, file?.warning ? theme.bad : theme.dim),
    ...note ? lines(note.text, note.isWarning ? theme.bad : theme.good) : [],
  ];
}

/**
 * What follows the totals, with a gap after each part. In a short window each takes the place of
 * those after it, but the review keeps a row. Returns the row after the last gap.
 */
function drawParts(
  canvas: Canvas,
  app: AppContext,
  room: Page,
  ended: SavedGame,
  review: Review,
): number {
  const { theme, host, clock } = app;
  const { game, recorder: { header } } = ended.session;
  const { day } = kindOf(header);
  const area = { x: room.x, width: Math.min(CARD_COLUMNS.large, room.width) & ~1 };
  let { y } = room;
  const rowsLeft = (): number => room.y + room.height - y;
  /** The rows that a part may take, and leave one for the review. */
  const rowsToSpare = (): number => rowsLeft() - 1;

  if (day) {
    y = drawFacts(canvas, { ...area, y: y - 1 }, streakFacts(today(clock), host.scores)) + 1;
    const league = leagueFacts(new Circle(host), day, Math.min(LEAGUE_ROWS, rowsToSpare()));
    if (league.length > 0) y = drawFacts(canvas, { ...area, y }, league) + 1;
  }
  const conditions = game.rules.mode.conditions?.of(game) ?? [];
  if (conditions.length > 0 && conditions.length < rowsToSpare()) {
    canvas.text(area.x, y++, game.rules.mode.conditions!.heading, theme.dim);
    for (const { text, isMet } of conditions) {
      canvas.text(area.x, y++, `${isMet ? "yes" : "no "} ${text}`, isMet ? theme.good : theme.bad);
    }
    y++;
  }
  const sections = finishedSections(ended);
  if (game.pieces > 0) {
    const inTwoColumns = Math.min(SECTION_ROWS, Math.ceil(sections.length / 2));
    const withGapAndHeading = sections.length > 0 ? inTwoColumns + 2 : 0;
    // With no other row left, it takes the gap above it.
    if (rowsLeft() < 1) y--;
    const height = rowsLeft() - withGapAndHeading;
    y = drawBriefReview(canvas, { ...area, y, height }, review) + 1;
  }
  if (sections.length === 0 || rowsLeft() < 2) return y;
  return drawLastSections(canvas, { ...room, y, height: rowsLeft() }, ended, sections) + 1;
}

function totalsOf({ game, tally }: Session, countsFaults: boolean): Figure[] {
  const facts = factsOf(game, tally);
  const kinds = said([
    !game.rules.mode.ranking.grades && "pieces",
    countsFaults && "finesseFaults",
  ]);
  return [
    ...resultFigures([facts]),
    ...figuresIn(facts, [...kinds, ...PACE_FIGURES, ...SCORE_FIGURES]),
  ];
}

/** Labels and values, in two columns. Returns the row after them. */
function drawTotals(canvas: Canvas, area: Area, totals: readonly Figure[], pitch: number): number {
  const { x, y, width } = area;
  const rows = Math.ceil(totals.length / 2);
  const half = Math.min(CARD_COLUMNS.large, width) >> 1;
  totals.forEach(({ label, value }, index) => {
    const [start, end] = index < rows ? [x, x + half - 4] : [x + half, x + 2 * half];
    const row = y + index % rows * pitch;
    canvas.text(start, row, capitalised(label), canvas.theme.dim);
    canvas.textLeftOf(end, row, value, canvas.theme.bold);
  });
  return y + (rows - 1) * pitch + 1;
}

function finishedSections({ session: { game, tally }, splitsToBeat }: SavedGame): Section[] {
  const sections = hasSections(game) ? sectionsOf(game, tally, splitsToBeat) : [];
  return sections.filter((row) => !row.isRunning);
}

/** The last sections that fit, in columns. Returns the row after them. */
function drawLastSections(
  canvas: Canvas,
  card: Page,
  ended: SavedGame,
  done: readonly Section[],
): number {
  const { x, y, width, height, isLarge } = card;
  const { tally, rival } = ended.session;
  const pitch = isLarge ? CARD_COLUMNS.large >> 1 : SECTION_COLUMNS.usual + 2;
  const columns = Math.floor((width + 2) / pitch);
  const rows = done.slice(-columns * (height - 1));
  const other = rival ? playerOf(rival.timeline.header) || "the rival" : "your best of each";
  const against = rows[0].behind === null ? "" : `, against ${other}`;
  const heading = `Sections${tally.scoring ? ": score and Tetris rate" : against}`;
  canvas.text(x, y, heading, canvas.theme.dim);
  const inFirstColumn = Math.min(SECTION_ROWS, height - 1, rows.length);
  const length = Math.max(inFirstColumn, Math.ceil(rows.length / columns));
  const isSpaced = isLarge && 2 * length < height;
  const area = { y: y + 1, width: pitch - 2, height: isSpaced ? 2 * length : length };
  for (let column = 0; column < columns; column++) {
    drawSections(canvas, { ...area, x: x + column * pitch }, rows, column * length, length);
  }
  return area.y + area.height;
}
