import { headline, tableName, tableOf } from "../../replay/ranking.ts";
import { paceOf } from "../../replay/tally.ts";
import { gameTime } from "../../replay/text.ts";
import { loadTimeline } from "../../replay/timeline.ts";
import type { Canvas } from "../draw/canvas.ts";
import type { Figure } from "../draw/figures.ts";
import { drawSplit, sectionRows, SPLIT_COLUMNS } from "../draw/splits.ts";
import { drawWell, wellColumns } from "../draw/well_view.ts";
import { drawHeading, drawHints, drawParagraph } from "../draw/widgets.ts";
import { actionFor, type Bindings } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import type { Session } from "../play/session.ts";
import { MENU_SIZE, type Screen, type Stage } from "../screen.ts";
import { WatchScreen } from "./watch.ts";

/** A player who has just topped out is still pressing keys. */
const DEAF_MS = 1000;
const TEXT_COLUMNS = 52, SECTION_ROWS = 5;

interface Ended {
  readonly session: Session;
  readonly splitsToBeat: readonly number[];
  readonly bindings: Bindings;
}

interface Exits {
  again(countdownSteps?: number): void;
  back(): void;
}

export class GameOverScreen implements Screen {
  readonly size = MENU_SIZE;
  private readonly listensAt = performance.now() + DEAF_MS;
  private listens = false;

  constructor(
    private readonly stage: Stage,
    private readonly ended: Ended,
    private readonly exits: Exits,
  ) {}

  update(now: number): number | null {
    this.listens = now >= this.listensAt;
    return this.listens ? null : this.listensAt;
  }

  keyDown(key: Key): void {
    const { stage, exits } = this;
    if (stage.isRepeat) return;
    if (actionFor(this.ended.bindings, key) === "restart") return exits.again(0);
    if (!this.listens) return;
    if (key.name === "enter" || key.name === "space") exits.again();
    else if (key.name === "escape") stage.quit();
    else if (key.name === "m") exits.back();
    else if (key.name === "v") {
      const timeline = loadTimeline(this.ended.session.sink!.bytes);
      stage.show(new WatchScreen(stage, timeline, () => stage.show(this)));
    }
  }

  draw(canvas: Canvas): void {
    const { theme } = this.stage, { game, recorder } = this.ended.session;
    const corner = canvas.cornerOf(MENU_SIZE), bottom = corner.y + MENU_SIZE.rows - 1;
    const cell = [2, 1].map((width) => ({ width, height: 1 }))
      .find((cell) => wellColumns(game.width, cell) + TEXT_COLUMNS + 2 <= canvas.columns);
    const wellWidth = cell && game.height < MENU_SIZE.rows - 1
      ? wellColumns(game.width, cell) + 2
      : 0;
    const left = (canvas.columns - wellWidth - TEXT_COLUMNS) >> 1;
    if (cell && wellWidth > 0) {
      drawWell(canvas, theme, recorder, { x: left, floor: bottom - 1, cell, hiddenRows: 0 });
    }

    const at = { x: left + wellWidth, y: corner.y, width: TEXT_COLUMNS };
    drawHeading(canvas, theme, at, game.ending === "complete" ? "COMPLETE" : "GAME OVER");
    canvas.text(at.x, at.y + 1, tableName(tableOf(game.rules)), theme.dim);
    this.drawFigures(canvas, at.x, at.y + 3);
    this.drawRank(canvas, at.x, at.y + 8);
    this.drawReplay(canvas, { ...at, y: this.drawSections(canvas, at.x, at.y + 10) });
    if (!this.listens) return;
    drawHints(canvas, theme, bottom, [
      ["Enter", "play again"],
      ["V", "view replay"],
      ["M", "menu"],
      ["Esc", "quit"],
    ]);
  }

  private drawFigures(canvas: Canvas, x: number, y: number): void {
    const { theme } = this.stage, { game, recorder } = this.ended.session;
    const pace = paceOf(game, recorder.tally);
    const figures: Figure[] = [
      ["Score", `${game.score}`],
      game.rules.mode.family === "arcade"
        ? ["Grade", game.grade ?? "-"]
        : ["Pieces", `${game.pieces}`],
      ["Level", `${game.level}`],
      ["Lines", `${game.lines}`],
      ["Time", gameTime(game.frame)],
      ["Pieces a second", pace.piecesPerSecond.toFixed(2)],
      ["Keys a piece", pace.keysPerPiece.toFixed(2)],
      ["Tetris rate", `${Math.round(pace.tetrisRate * 100)}%`],
    ];
    figures.forEach(([label, value], index) => {
      const [start, end] = index < 4 ? [x, x + 18] : [x + 26, x + TEXT_COLUMNS];
      canvas.text(start, y + index % 4, label, theme.dim);
      canvas.textLeftOf(end, y + index % 4, value, theme.bold);
    });
  }

  private drawRank(canvas: Canvas, x: number, y: number): void {
    const { theme, host } = this.stage, { session } = this.ended;
    const table = host.scores.ranked(tableOf(session.game.rules));
    const rank = table.findIndex(({ file }) => file === session.sink?.path) + 1;
    if (session.rival) {
      const { verdict } = session.rival.timeline;
      canvas.text(x, y, `The rival's game: ${headline(verdict)}. A race is practice.`);
      return;
    }
    if (rank === 0) {
      canvas.text(x, y, `Not ranked: ${session.whyUnranked ?? "not saved"}`, theme.dim);
      return;
    }
    const end = canvas.text(x, y, `Rank ${rank} of ${table.length}`, theme.bold);
    if (rank === 1) canvas.text(end + 2, y, "Your best!", theme.good);
  }

  /** Returns the next free row. */
  private drawSections(canvas: Canvas, x: number, y: number): number {
    const { theme } = this.stage, { session, splitsToBeat } = this.ended;
    const rows = sectionRows(session.game.rules.mode, session.recorder.tally.splits, splitsToBeat)
      .slice(-3 * SECTION_ROWS);
    const against = session.rival ? "the rival" : "your best";
    const compared = rows[0]?.behind === null ? "" : `, against ${against}`;
    canvas.text(x, y, rows.length > 0 ? `Sections${compared}` : "No section finished", theme.dim);
    rows.forEach((row, index) => {
      const column = Math.floor(index / SECTION_ROWS) * (SPLIT_COLUMNS + 2);
      drawSplit(canvas, theme, { x: x + column, y: y + 1 + index % SECTION_ROWS }, row);
    });
    return y + 2 + Math.min(SECTION_ROWS, rows.length);
  }

  private drawReplay(canvas: Canvas, at: { x: number; y: number; width: number }): void {
    const { theme, host } = this.stage, { path, warning } = this.ended.session.sink!;
    if (warning) canvas.text(at.x, at.y, `Not saved: ${warning}`, theme.bad);
    else canvas.text(at.x, at.y, "Replay saved as", theme.dim);
    drawParagraph(canvas, { ...at, y: at.y + 1 }, host.shortPath(path));
  }
}
