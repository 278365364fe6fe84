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
import type { Area, Canvas } from "../draw/canvas.ts";
import { bigTextSize, drawBigText } from "../draw/decorations.ts";
import { drawFacts } from "../draw/facts.ts";
import { drawSections, SECTION_COLUMNS } from "../draw/panels/standing.ts";
import { drawParagraph, type Page } from "../draw/widgets.ts";
import { PLAIN } from "../terminal/style.ts";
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
  else canvas.text(x, y, text, colour ? theme.text(colour) : PLAIN);

  const countsFaults = ended.session.countsFaults(host.settings);
  const totals = totalsOf(ended.session, countsFaults);
  y = drawTotals(canvas, { x, y: y + 1 + gap, width }, totals, isTall ? 2 : 1) + 1;
  const { entryNote: note } = host.store.games;
  const bottom = card.y + card.height - (note ? 3 : 2);
  // In a short window each part takes the place of those after it, but the review keeps a row.
  const end = bottom - 1;
  const area = { x, y: y - 1, width: Math.min(CARD_COLUMNS.large, width) & ~1 };
  if (kind.day) {
    y = drawFacts(canvas, area, streakFacts(today(app.clock), host.scores)) + 1;
    const league = leagueFacts(new Circle(host), kind.day, Math.min(LEAGUE_ROWS, end - y - 1));
    if (league.length > 0) y = drawFacts(canvas, { ...area, y }, league) + 1;
  }
  const conditions = game.rules.mode.conditions?.of(game) ?? [];
  if (conditions.length > 0 && conditions.length < end - y) {
    canvas.text(x, y++, game.rules.mode.conditions!.heading, theme.dim);
    for (const { text, isMet } of conditions) {
      canvas.text(x, y++, `${isMet ? "yes" : "no "} ${text}`, isMet ? theme.good : theme.bad);
    }
    y++;
  }
  const sections = finishedSections(ended);
  if (game.pieces > 0) {
    const sectionRows = Math.min(SECTION_ROWS, Math.ceil(sections.length / 2));
    // They have a gap and a heading too.
    const height = bottom - y - (sectionRows > 0 ? sectionRows + 2 : 0);
    y = drawBriefReview(canvas, { ...area, y, height }, review) + 1;
  }
  if (sections.length > 0 && bottom - y > 1) {
    y = drawLastSections(canvas, { ...card, y, height: bottom - y }, ended, sections) + 1;
  }
  const { file, isKept } = ended;
  const saved = describeFile(host, isKept ? file : null, width, ended.keptUntil);
  y = drawParagraph(canvas, { x, y, width }, saved, file?.warning ? theme.bad : theme.dim);
  const noteStyle = note?.isWarning ? theme.bad : theme.good;
  if (note) drawParagraph(canvas, { x, y, width }, note.text, noteStyle);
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
