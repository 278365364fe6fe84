// One score table's games over time, and the best time for each section.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import {
  chartCaption,
  chartLegend,
  chartOf,
  type ChartRole,
  type Progress,
  progressOf,
  progressValue,
} from "../../game/scores/progress.ts";
import { type Table, tableName } from "../../game/scores/result.ts";
import { sectionGoalsOf, splitsOf } from "../../game/scores/score_book.ts";
import { capitalised, gameTime } from "../../replay/words.ts";
import type { Canvas, Rectangle } from "../draw/canvas.ts";
import { arrows, BACK, drawMenu } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import { emptyTableNote, nextListUpdate, tableBeside } from "./game_lists.ts";
import { type AppContext, MENU_SIZE, type Screen } from "./screen.ts";

const ROLE_COLOURS: Readonly<Partial<Record<ChartRole, ColourName>>> = {
  game: "cyan",
  average: "orange",
  best: "green",
};
const SECTION_COLUMNS = 14;

export class ProgressScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  /** How often the player has turned to the table's next chart. */
  private turns = 0;

  constructor(private readonly app: AppContext, private table: Table) {}

  update(now: number): number | null {
    return nextListUpdate(this.app.host.scores, now);
  }

  keyDown({ symbol }: Key): void {
    const { app } = this;
    if (symbol === "escape") app.back();
    else if (symbol === "up" || symbol === "down") this.turns++;
    else if (symbol === "left" || symbol === "right") {
      this.table = tableBeside(this.table, symbol === "left" ? -1 : 1, app.host.scores);
      this.turns = 0;
    }
  }

  draw(canvas: Canvas): void {
    const { theme, host: { scores } } = this.app;
    const charts = progressOf(scores.ranked(this.table));
    const [progress, other] = [0, 1].map((next) => charts[(this.turns + next) % charts.length]);
    const turn = other === progress ? [] : [arrows(theme, "down", `chart the ${other.figure}`)];
    const prompts = [arrows(theme, "right", "mode"), ...turn, BACK];
    const title = ["PROGRESS", tableName(this.table)] as const;
    const { x, y, width, height } = drawMenu(canvas, this.size, title, prompts);
    if (!progress) return void canvas.text(x, y, emptyTableNote(this.table), theme.dim);

    if (other !== progress) canvas.text(x, y + 1, capitalised(chartCaption(progress)), theme.dim);
    const latest = (values: readonly number[]): string => progressValue(progress, values.at(-1)!);
    const facts = [
      ["Games", `${progress.games.length}`],
      ["Best", latest(progress.bests)],
      ["Lately", latest(progress.averages)],
      ["Last", latest(progress.values)],
    ];
    facts.reduce(
      (at, [label, value]) =>
        canvas.text(canvas.text(at, y, `${label} `, theme.dim), y, value, theme.bold) + 3,
      x,
    );
    const body = { x, y: y + 2, width: width - SECTION_COLUMNS - 3, height: height - 3 };
    this.drawChart(canvas, progress, body);
    this.drawSections(canvas, { ...body, x: x + width - SECTION_COLUMNS, width: SECTION_COLUMNS });
  }

  private drawChart(canvas: Canvas, progress: Progress, { x, y, width, height }: Rectangle): void {
    const { theme } = this.app;
    const styleFor = (role: ChartRole): Style =>
      ROLE_COLOURS[role] ? theme.text(ROLE_COLOURS[role]) : theme.dim;
    const chart = chartOf(progress, { columns: width, rows: height - 1, unicode: theme.unicode });
    chart.forEach((cells, row) =>
      cells.forEach(({ character, role }, column) =>
        canvas.text(x + column, y + row, character, styleFor(role))
      )
    );
    let at = x;
    for (const { character, role, meaning } of chartLegend(theme.unicode)) {
      at = canvas.text(at, y + height - 1, character, styleFor(role)) + 1;
      at = canvas.text(at, y + height - 1, meaning, theme.dim) + 2;
    }
  }

  private drawSections(canvas: Canvas, { x, y, width, height }: Rectangle): void {
    const { theme, host } = this.app;
    const best = host.scores.bestSections(this.table);
    if (best.length === 0) return;
    const goals = sectionGoalsOf(host.scores.ranked(this.table), best.length);
    const rows = best.slice(0, height - 2).map((frames, at) => [`${goals[at]}`, gameTime(frames)]);
    const pitch = 2 * (rows.length + 2) <= height && height > 20 ? 2 : 1;
    canvas.text(x, y, "BEST SECTIONS", theme.dim);
    [...rows, ["sum", gameTime(splitsOf(best).at(-1)!)]].forEach(([label, time], index) => {
      const row = y + pitch * (index + 1);
      canvas.text(x, row, label.padStart(3), theme.dim);
      const style = index === rows.length ? theme.accent : PLAIN;
      canvas.textLeftOf(x + width, row, time, style);
    });
  }
}
