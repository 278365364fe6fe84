// The end of a solo game: its last well, and a card with its result.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import type { Result } from "../../engine/ranking.ts";
import { type Moment, outcomeOf } from "../../game/look/moments.ts";
import type { Session } from "../../game/play/session.ts";
import {
  decidingFigure,
  isBetterTry,
  isFinished,
  type RaceResult,
  raceResult,
  resultOf,
  tableName,
  tableOf,
} from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import { whyUnranked } from "../../game/scores/summary.ts";
import { headline, headlineFigure, resultFigures } from "../../game/words/result.ts";
import { dailyOf, isEntry, tryOf } from "../../replay/format/circumstances.ts";
import { hasSections, paceOf } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/verify.ts";
import { capitalised, percent } from "../../replay/words.ts";
import { cellSizes } from "../draw/blocks.ts";
import type { Area, Canvas, Rectangle } from "../draw/canvas.ts";
import {
  bigTextSize,
  CONFETTI_MS,
  CONFETTI_PICTURE_MS,
  drawBigText,
  drawConfetti,
} from "../draw/decorations.ts";
import { drawSections, SECTION_COLUMNS, sectionRows } from "../draw/panels/standing.ts";
import { drawStack, wellColumns, type WellPlace } from "../draw/well_view.ts";
import { BACK, drawParagraph, drawPrompts, pageOf } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { GameKeys } from "./game_keys.ts";
import { describeFile, OWN, SHARE_KEYS, SHARE_PROMPTS } from "./game_lists.ts";
import {
  type AppContext,
  type EndedGame,
  IGNORE_KEYS_MS,
  isMenuCommand,
  NARROW_MENU_SIZE,
  type Screen,
} from "./screen.ts";

const GREYING_MS = 800;
const CARD_COLUMNS = { least: 50, large: 72 };

export class GameOverScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly start: number;
  private readonly keys: GameKeys;
  private readonly isTriumph: boolean;
  /** Milliseconds since the game ended, as of the last update. */
  private age = 0;

  constructor(private readonly app: AppContext, private readonly ended: EndedGame) {
    const { host, clock } = app;
    const { game } = ended.session;
    this.start = clock.now();
    this.keys = new GameKeys(app, game.rules.mode);
    this.isTriumph = outcomeOf(game).isMajor || Boolean(placingOf(ended, host.scores).isTriumph);
  }

  /** A player who ended the game by its key meant to. */
  private get ignoreKeysMs(): number {
    return this.ended.session.game.ending === null ? 0 : IGNORE_KEYS_MS;
  }

  update(now: number): number | null {
    this.age = now - this.start;
    const { ending } = this.ended.session.game;
    const movingMs = this.isTriumph ? CONFETTI_MS : ending === "topout" ? GREYING_MS : 0;
    if (this.app.host.settings.motion && this.age < movingMs) return now + CONFETTI_PICTURE_MS;
    return this.age < this.ignoreKeysMs ? this.start + this.ignoreKeysMs : null;
  }

  actsOnce(key: Key): boolean {
    return isMenuCommand(key) || this.keys.actionOf(key) === "restart";
  }

  keyDown(key: Key, now: number): void {
    const { app, ended: { session, session: { plan } } } = this;
    if (this.keys.actionOf(key) === "restart") {
      return app.replace("play", plan, "at once");
    }
    if (this.keys.actionOf(key) === "undo" && session.undo()) {
      return app.replace("play", this.ended);
    }
    if (now < this.start + this.ignoreKeysMs || key.action === "repeat") return;
    if (key.name === "enter" || key.name === "space") app.replace("play", plan);
    else if (key.name === "escape") app.back();
    else if (key.name === "v") {
      app.open("watch", session.recorder.timeline, { ...OWN, from: "the top-out" });
    } else if (SHARE_KEYS.has(key.name)) {
      app.open("share", session.recorder.timeline, SHARE_KEYS.get(key.name)!, OWN);
    }
  }

  draw(canvas: Canvas): void {
    const { theme, host: { settings: { motion } } } = this.app;
    const { game } = this.ended.session;
    const page = pageOf(canvas, this.size);
    if (this.isTriumph && motion) drawConfetti(canvas, this.age);
    const cardColumns = page.isLarge ? CARD_COLUMNS.large : CARD_COLUMNS.least;
    const cell = cellSizes(theme.skin(game.rules.forms)).find((cell) =>
      game.height * cell.height < page.height &&
      wellColumns(game.width, cell) + cardColumns < page.width
    );
    const indent = cell
      ? Math.min(wellColumns(game.width, cell) + 2 * cell.width - 1, page.width - cardColumns)
      : 0;
    const rows = Math.min(
      page.height,
      Math.max(page.isLarge ? 38 : 21, Math.ceil(game.height * (cell?.height ?? 0)) + 1),
    );
    const y = page.y + (page.height - rows >> 1);
    const width = Math.min(page.width - indent, page.isLarge ? Infinity : cardColumns + 4);
    const x = page.x + (page.width - indent - width >> 1);
    if (cell) {
      this.drawWell(canvas, {
        x,
        floor: y + Math.ceil(game.height * cell.height),
        cell,
        hiddenRows: 0,
      });
    }
    drawResultCard(
      canvas,
      this.app,
      { x: x + indent, y, width, height: rows },
      page.isLarge,
      this.ended,
    );
    if (this.age < this.ignoreKeysMs) return;
    const isDaily = dailyOf(this.ended.session.recorder.meta) !== undefined;
    drawPrompts(canvas, page.promptsRow, [
      ["Enter", "play again", "enter"],
      ...(this.ended.session.isPractice ? [[this.keys.labels("undo")[0], "undo"] as const] : []),
      ["V", "watch", "v"],
      ...isDaily ? SHARE_PROMPTS.with(0, ["C", "copy for a chat", "c"]) : SHARE_PROMPTS,
      BACK,
    ]);
  }

  /** After a top-out the stack turns to stone from the floor up, as in the arcade. */
  private drawWell(canvas: Canvas, at: WellPlace): void {
    const { theme, host } = this.app;
    const { game } = this.ended.session;
    const share = host.settings.motion ? this.age / GREYING_MS : 1;
    drawStack(canvas, game, at, {
      greyRows: game.ending === "topout" ? share * game.height : 0,
      wall: this.isTriumph ? theme.text("yellow") : undefined,
    });
  }
}

const SECTION_ROWS = 5;

function drawResultCard(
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
    y = drawLarge(canvas, { x, y, width }, { ...outcome, text }, isLarge ? 2 : 1);
  }
  const daily = dailyOf(ended.session.recorder.meta);
  canvas.text(
    x,
    y,
    tableName(tableOf(game.rules)) + (daily ? `, daily ${daily.day}` : ""),
    theme.dim,
  );
  y += gap;
  const result = resultOf(game);
  if (isLarge && isFinished(result)) {
    const text = headlineFigure(result);
    y = drawLarge(canvas, { x, y, width }, { text, colour: "white" }, isTall ? 2 : 1) +
      Number(!isTall);
  }
  const { text, colour, isTriumph } = placingOf(ended, host.scores);
  if (isTriumph) canvas.text(x, y, ` ${text} `, theme.badge(colour!));
  else canvas.text(x, y, text, colour ? theme.text(colour) : PLAIN);

  const countsFaults = ended.session.countsFaults(host.settings);
  const totals = totalsOf(ended.session, countsFaults);
  y = drawTotals(canvas, { x, y: y + 1 + gap, width }, totals, isTall ? 2 : 1) + 1;
  const conditions = game.rules.mode.conditions?.of(game) ?? [];
  if (conditions.length > 0) {
    canvas.text(x, y++, game.rules.mode.conditions!.heading, theme.dim);
    for (const { text, isMet } of conditions) {
      canvas.text(x, y++, `${isMet ? "yes" : "no "} ${text}`, isMet ? theme.good : theme.bad);
    }
    y++;
  }
  // In a short window the conditions take the place of the sections.
  const height = card.y + card.height - (host.store.entryNote ? 3 : 2) - y;
  if (height > SECTION_ROWS) {
    y = drawSectionTimes(canvas, { x, y, width, height }, isLarge, ended) + 1;
  }
  const { file, isKept } = ended.saved;
  const { entryNote: note } = host.store;
  const saved = describeFile(host, isKept ? file : null, width);
  y = drawParagraph(canvas, { x, y, width }, saved, file.warning ? theme.bad : theme.dim);
  if (note) {
    drawParagraph(canvas, { x, y, width }, note.text, note.isWarning ? theme.bad : theme.good);
  }
}

/** As large as fits, up to a scale. Returns the row after it. */
function drawLarge(
  canvas: Canvas,
  { x, y, width }: Area,
  { text, colour }: Pick<Moment, "text" | "colour">,
  largest: number,
): number {
  const { theme } = canvas;
  const scale = [largest, 1].find((scale) => bigTextSize(text, scale).columns <= width);
  if (!scale || !theme.unicode) {
    canvas.text(x, y + 1, ` ${text} `, theme.badge(colour));
    return y + 3;
  }
  drawBigText(canvas, { x, y, scale }, text, [theme.text(colour)]);
  return y + bigTextSize(text, scale).rows + scale - 1;
}

function totalsOf({ game, tally }: Session, countsFaults: boolean): string[][] {
  const pace = paceOf(game, tally);
  return [
    ...resultFigures([resultOf(game)]).map(({ label, values }) => [capitalised(label), values[0]]),
    ...(game.rules.mode.ranking.grades ? [] : [["Pieces", `${game.pieces}`]]),
    ...(tally.finesse && countsFaults ? [["Finesse faults", `${tally.finesse.faults}`]] : []),
    ["Pieces a second", pace.piecesPerSecond.toFixed(2)],
    ["Keys a piece", pace.keysPerPiece?.toFixed(2) ?? "-"],
    ["Tetris rate", percent(pace.tetrisRate)],
  ];
}

/** Labels and values, in two columns. Returns the row after them. */
function drawTotals(
  canvas: Canvas,
  { x, y, width }: Area,
  totals: string[][],
  pitch: number,
): number {
  const rows = Math.ceil(totals.length / 2);
  const half = Math.min(CARD_COLUMNS.large, width) >> 1;
  totals.forEach(([label, value], index) => {
    const [start, end] = index < rows ? [x, x + half - 4] : [x + half, x + 2 * half];
    const row = y + index % rows * pitch;
    canvas.text(start, row, label, canvas.theme.dim);
    canvas.textLeftOf(end, row, value, canvas.theme.bold);
  });
  return y + (rows - 1) * pitch + 1;
}

/** The last sections that fit, in columns. Returns the row after them. */
function drawSectionTimes(
  canvas: Canvas,
  { x, y, width, height }: Rectangle,
  isLarge: boolean,
  { session: { game, tally, rival }, splitsToBeat }: EndedGame,
): number {
  const pitch = isLarge ? CARD_COLUMNS.large >> 1 : SECTION_COLUMNS.usual + 2;
  const columns = Math.floor((width + 2) / pitch);
  const rows = sectionRows(game, tally.splits, splitsToBeat).slice(-columns * (height - 1));
  if (rows.length === 0 || !hasSections(game)) return y - 1;
  const against = rows[0].behind === null
    ? ""
    : `, against ${rival ? "the rival" : "your best of each"}`;
  canvas.text(x, y, `Sections${against}`, canvas.theme.dim);
  const length = Math.max(Math.min(SECTION_ROWS, rows.length), Math.ceil(rows.length / columns));
  const area = {
    y: y + 1,
    width: pitch - 2,
    height: isLarge && 2 * length < height ? 2 * length : length,
  };
  for (let column = 0; column < columns; column++) {
    drawSections(canvas, { ...area, x: x + column * pitch }, rows, column * length, length);
  }
  return area.y + area.height;
}

/** Where a game stands: against its rival, or in its score table. */
interface Placing {
  readonly text: string;
  readonly colour?: ColourName;
  /** Whether it earns confetti. */
  readonly isTriumph?: boolean;
}

const RACE_PLACINGS: Readonly<Record<RaceResult, Placing>> = {
  unfinished: { text: "You lose.", colour: "red" },
  won: { text: "You win!", colour: "green" },
  lost: { text: "You lose.", colour: "red" },
  tied: { text: "A dead heat.", colour: "yellow" },
};

/** A best must have beaten an earlier one, and have cleared a line to do it. */
function placingOf({ session, saved }: EndedGame, scores: ScoreBook): Placing {
  const own = resultOf(session.game);
  if (session.rival) return placingAgainst(own, session.rival.timeline);
  if (isEntry(session.recorder.header) && session.game.pieces > 0) {
    const { best } = scores.tries(session.game.rules, saved.file.pathInReplayFolder);
    return placingAmongTries(own, tryOf(session.recorder.meta)!, best);
  }
  const table = scores.ranked(tableOf(session.game.rules));
  const rank = table.findIndex(({ file }) => file === saved.file.pathInReplayFolder) + 1;
  const astray = saved.file.warning ? "not saved" : "saved outside the replay folder";
  if (rank === 0) {
    return { text: `Not ranked: ${whyUnranked(session.recorder.header, session.game) ?? astray}` };
  }
  const [best, second] = table;
  if (rank === 1 && second && own.lines > 0 && decidingFigure(own, second)) {
    const text = `New personal best! It was ${headline(second, own)}`;
    return { text, colour: "yellow", isTriumph: true };
  }
  const toBeat = rank > 1 ? `. Your best is ${headline(best, own)}` : "";
  return { text: `Rank ${rank} of ${table.length}${toBeat}` };
}

function placingAmongTries(own: Result, number: number, best: Result | undefined): Placing {
  const text = `Entry, try ${number}${isFinished(own) ? "" : ": not finished"}`;
  if (!best || !isFinished(best)) return { text };
  if (!isBetterTry(own, best)) return { text: `${text}. Your best is ${headline(best, own)}` };
  return {
    text: `${text}: your best! It was ${headline(best, own)}`,
    colour: "yellow",
    isTriumph: own.lines > 0,
  };
}

function placingAgainst(own: Result, rival: Timeline): Placing {
  const theirs = resultOf(rival.game);
  const { text, colour } = RACE_PLACINGS[raceResult(own, theirs)];
  const achieved = isFinished(theirs) ? headline(theirs, own) : "not finished";
  const doubt = rival.verdict.error ? `, ${rival.verdict.status}` : "";
  return { text: `${text} The rival: ${achieved}${doubt}`, colour };
}
