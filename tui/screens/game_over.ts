import { betterFirst, isFinished, scoreOf, tableName, tableOf } from "../../replay/ranking.ts";
import { headline } from "../../replay/score_text.ts";
import { EMPTY_TALLY, paceOf } from "../../replay/tally.ts";
import { gameTime } from "../../replay/time.ts";
import { loadTimeline, type Timeline } from "../../replay/timeline.ts";
import { type Canvas, textWidth } from "../draw/canvas.ts";
import type { Figure } from "../draw/figures.ts";
import { drawSplit, sectionRows, SPLIT_COLUMNS } from "../draw/splits.ts";
import { drawStack, wellColumns } from "../draw/well_view.ts";
import { type Area, drawHeading, drawHints, drawParagraph } from "../draw/widgets.ts";
import { actionFor, type Bindings } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import type { Session } from "../play/session.ts";
import { isMenuCommand, NARROW_MENU_SIZE, type Screen, type Stage } from "../screen.ts";
import { WatchScreen } from "./watch.ts";

/** A player who has just topped out is still pressing keys. */
const DEAF_MS = 1000;
const TEXT_COLUMNS = { most: 52, least: 48 }, SECTION_ROWS = 5;
const CELL = { width: 2, height: 1 };

interface Ended {
  readonly session: Session;
  readonly splitsToBeat: readonly number[];
  readonly bindings: Bindings;
}

interface Exits {
  again(countdownSteps?: number): void;
  back(): void;
  /** Where `back` leads. */
  readonly backTo: string;
}

export class GameOverScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  private readonly listensAt = performance.now() + DEAF_MS;
  private showsHints = false;

  constructor(
    private readonly stage: Stage,
    private readonly ended: Ended,
    private readonly exits: Exits,
  ) {}

  update(now: number): number | null {
    this.showsHints = now >= this.listensAt;
    return this.showsHints ? null : this.listensAt;
  }

  actsOnce(key: Key): boolean {
    return isMenuCommand(key) || actionFor(this.ended.bindings, key) === "restart";
  }

  keyDown(key: Key, now: number): void {
    const { stage, exits } = this;
    if (actionFor(this.ended.bindings, key) === "restart") return exits.again(0);
    if (now < this.listensAt || key.action === "repeat") return;
    if (key.name === "enter" || key.name === "space") exits.again();
    else if (key.name === "escape") stage.quit();
    else if (key.name === "m") exits.back();
    else if (key.name === "v") {
      const timeline = loadTimeline(this.ended.session.sink!.bytes);
      stage.show(new WatchScreen(stage, timeline, () => stage.show(this)));
    }
  }

  draw(canvas: Canvas): void {
    const { theme } = this.stage, { game } = this.ended.session;
    const { y } = canvas.cornerOf(this.size), bottom = y + this.size.rows - 1;
    const wellWidth = wellColumns(game.width, CELL) + 2;
    const showsWell = wellWidth + TEXT_COLUMNS.least <= canvas.columns && game.height < bottom - y;
    const indent = showsWell ? wellWidth : 0;
    const width = Math.min(TEXT_COLUMNS.most, canvas.columns - indent);
    const left = (canvas.columns - indent - width) >> 1;
    if (showsWell) {
      drawStack(canvas, theme, game, { x: left, floor: bottom - 1, cell: CELL, hiddenRows: 0 });
    }

    const row = (offset: number): Area => ({ x: left + indent, y: y + offset, width });
    drawHeading(canvas, theme, row(0), game.ending === "complete" ? "COMPLETE" : "GAME OVER");
    canvas.text(left + indent, y + 1, tableName(tableOf(game.rules)), theme.dim);
    this.drawFigures(canvas, row(3));
    const rival = this.ended.session.rival?.timeline;
    if (rival) this.drawRaceResult(canvas, row(8), rival);
    else this.drawRank(canvas, row(8));
    this.drawReplay(canvas, row(10 + this.drawSections(canvas, row(10))));
    if (!this.showsHints) return;
    drawHints(canvas, theme, bottom, [
      ["Enter", "play again"],
      ["V", "view replay"],
      ["M", this.exits.backTo],
      ["Esc", "quit"],
    ]);
  }

  private drawFigures(canvas: Canvas, { x, y, width }: Area): void {
    const { theme } = this.stage, { game, recorder } = this.ended.session;
    const pace = paceOf(game, recorder.tally), isGraded = game.rules.mode.family === "arcade";
    const figures: Figure[] = [
      ["Score", `${game.score}`],
      isGraded ? ["Grade", game.grade ?? "-"] : ["Pieces", `${game.pieces}`],
      ["Level", `${game.level}`],
      ["Lines", `${game.lines}`],
      ["Time", gameTime(game.frame)],
      ["Pieces a second", pace.piecesPerSecond.toFixed(2)],
      ["Keys a piece", pace.keysPerPiece.toFixed(2)],
      ["Tetris rate", `${Math.round(pace.tetrisRate * 100)}%`],
    ];
    figures.forEach(([label, value], index) => {
      const [start, end] = index < 4 ? [x, x + 18] : [x + (width >> 1), x + width];
      canvas.text(start, y + index % 4, label, theme.dim);
      canvas.textLeftOf(end, y + index % 4, value, theme.bold);
    });
  }

  private drawRank(canvas: Canvas, { x, y }: Area): void {
    const { theme, host } = this.stage, { session } = this.ended;
    const table = host.scores.ranked(tableOf(session.game.rules));
    const rank = table.findIndex(({ file }) => file === session.sink?.path) + 1;
    if (rank === 0) {
      canvas.text(x, y, `Not ranked: ${session.whyUnranked ?? "not saved"}`, theme.dim);
      return;
    }
    const end = canvas.text(x, y, `Rank ${rank} of ${table.length}`, theme.bold);
    if (rank === 1) canvas.text(end + 2, y, "Your best!", theme.good);
  }

  private drawRaceResult(canvas: Canvas, { x, y }: Area, rival: Timeline): void {
    const { theme } = this.stage, own = this.ended.session.score;
    const theirs = scoreOf(rival.header, rival.game, EMPTY_TALLY);
    const wins = isFinished(own) && (!isFinished(theirs) || betterFirst(own.mode)(own, theirs) < 0);
    const end = canvas.text(x, y, wins ? "You win!" : "You lose.", wins ? theme.good : theme.bad);
    const { status } = rival.verdict, doubt = status === "verified" ? "" : `, ${status}`;
    canvas.text(
      end + 1,
      y,
      `The rival: ${isFinished(theirs) ? headline(theirs) : "not finished"}${doubt}`,
    );
  }

  /** Returns the rows that it takes, with a blank one after them. */
  private drawSections(canvas: Canvas, { x, y, width }: Area): number {
    const { theme } = this.stage, { session, splitsToBeat } = this.ended, pitch = SPLIT_COLUMNS + 2;
    const rows = sectionRows(session.game, session.recorder.tally.splits, splitsToBeat)
      .slice(-Math.floor((width + 2) / pitch) * SECTION_ROWS);
    const against = session.rival ? "the rival" : "your best";
    const compared = rows[0]?.behind === null ? "" : `, against ${against}`;
    canvas.text(x, y, rows.length > 0 ? `Sections${compared}` : "No section finished", theme.dim);
    rows.forEach((row, index) => {
      const column = Math.floor(index / SECTION_ROWS) * pitch;
      drawSplit(canvas, theme, { x: x + column, y: y + 1 + index % SECTION_ROWS }, row);
    });
    return 2 + Math.min(SECTION_ROWS, rows.length);
  }

  private drawReplay(canvas: Canvas, at: Area): void {
    const { theme, host } = this.stage, { path, warning } = this.ended.session.sink!;
    if (warning) canvas.text(at.x, at.y, `Not saved: ${warning}`, theme.bad);
    else canvas.text(at.x, at.y, "Replay saved as", theme.dim);
    // A long path breaks before the file's name, so that the name can be copied whole.
    const short = host.shortPath(path);
    const parts = textWidth(short) <= at.width ? [short] : short.split(/(?<=[\\/])(?=[^\\/]*$)/);
    parts.reduce((y, part) => drawParagraph(canvas, { ...at, y }, part), at.y + 1);
  }
}
