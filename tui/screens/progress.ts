// One score table's games over time, with its sections; or in versus, the record against each opponent.

import { findMode } from "../../engine/modes.ts";
import type { ColourName } from "../../engine/pieces/drawings.ts";
import { chartLegend, chartOf, type ChartRole } from "../../game/scores/chart.ts";
import { recordTable } from "../../game/scores/ladder.ts";
import {
  attackProgressOf,
  countedGames,
  type Progress,
  progressOf,
  sectionTable,
} from "../../game/scores/progress.ts";
import { type Table, tableName } from "../../game/scores/result.ts";
import { capitalised } from "../../replay/words.ts";
import { type Canvas, cutTo, type Rectangle, textWidth } from "../draw/canvas.ts";
import { arrows, BACK, drawMenu } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import { emptyTableNote, GameList, tableBeside } from "./game_lists.ts";
import { type AppContext, cycle, type Screen } from "./screen.ts";

const ROLE_COLOURS: Readonly<Partial<Record<ChartRole, ColourName>>> = {
  game: "cyan",
  average: "orange",
  best: "green",
};
const LONGEST_LABEL = 18;

/** What the screen shows of a table. */
interface Report {
  /** The games or rounds that it is made from. */
  readonly from: readonly unknown[];
  readonly charts: readonly Progress[];
  /** A heading, and rows that each start with a label. */
  readonly rows: readonly (readonly string[])[];
}

export class ProgressScreen extends GameList implements Screen {
  private chart = 0;
  private last: Report | null = null;

  constructor(app: AppContext, private table: Table) {
    super(app);
  }

  private get isVersus(): boolean {
    return findMode(this.table.mode).takesGarbage === true;
  }

  /** It is slow to make, and so kept until its list changes. */
  private get report(): Report {
    const { scores, settings } = this.app.host;
    const rounds = this.isVersus ? scores.rounds(settings.name) : null;
    const from = rounds ?? scores.ranked(this.table);
    if (this.last?.from === from) return this.last;
    const games = countedGames(scores.ranked(this.table));
    return this.last = rounds?.length
      ? { from, charts: attackProgressOf(rounds), rows: recordTable(rounds) }
      : { from, charts: progressOf(games), rows: sectionTable(games) };
  }

  keyDown({ symbol }: Key): void {
    const { app } = this;
    if (symbol === "escape") app.back();
    else if (symbol === "up" || symbol === "down") {
      this.chart = cycle(this.chart, symbol === "up" ? -1 : 1, this.report.charts.length || 1);
    } else if (symbol === "left" || symbol === "right") {
      this.table = tableBeside(this.table, symbol === "left" ? -1 : 1, app.host.scores);
      this.chart = 0;
    }
  }

  draw(canvas: Canvas): void {
    const { theme } = this.app;
    const { from, charts, rows } = this.report;
    const [progress, other] = [0, 1].map((next) => charts[(this.chart + next) % charts.length]);
    const turn = other === progress ? [] : [arrows(theme, "down", `chart the ${other.figure}`)];
    const prompts = [arrows(theme, "right", "mode"), ...turn, BACK];
    const title = ["PROGRESS", tableName(this.table)] as const;
    const { x, y, width, height } = drawMenu(canvas, this.size, title, prompts);
    const body = { x, y: y + 2, width, height: height - 3 };
    const tableColumns = drawTable(canvas, rows, body);
    if (!progress) {
      const note = this.isVersus
        ? `No round ${from.length > 0 ? "long enough to chart " : ""}yet. Go and fight one!`
        : from.length > 0
        ? "Games that you quit in their first section are not charted."
        : emptyTableNote(this.table, this.app.host.scores);
      return void canvas.text(x, y, note, theme.dim);
    }

    const { caption, values, bests, averages, text } = progress;
    const facts = [
      [this.isVersus ? "Rounds" : "Games", `${values.length}`],
      ["Best", text(bests.at(-1)!)],
      ["Lately", text(averages.at(-1)!)],
      ["Last", text(values.at(-1)!)],
    ];
    let at = x;
    for (const [label, value] of facts) {
      at = canvas.text(canvas.text(at, y, `${label} `, theme.dim), y, value, theme.bold) + 3;
    }
    canvas.text(x, y + 1, capitalised(caption), theme.dim);
    drawChart(canvas, progress, { ...body, width: width - tableColumns - 2 });
  }
}

function drawChart(canvas: Canvas, progress: Progress, { x, y, width, height }: Rectangle): void {
  const { theme } = canvas;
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

/** At the right of an area. Too many rows lose those before the last. Returns its columns. */
function drawTable(canvas: Canvas, table: Report["rows"], area: Rectangle): number {
  const { theme } = canvas;
  const spare = table.length - (area.height - 1);
  const rows = (spare > 0 ? table.toSpliced(area.height - 3, spare + 1, ["..."]) : table)
    .map(([label, ...values]) => [cutTo(label, LONGEST_LABEL), ...values]);
  const widths =
    rows[0]?.map((_, at) => Math.max(...rows.map((row) => textWidth(row[at] ?? "")))) ?? [];
  const columns = widths.reduce((sum, width) => sum + width + 2, -2);
  const pitch = 2 * rows.length <= area.height && area.height > 20 ? 2 : 1;
  rows.forEach(([label, ...values], index) => {
    const y = area.y + pitch * index;
    let end = area.x + area.width - columns + widths[0];
    canvas.text(end - widths[0], y, label, theme.dim);
    values.forEach((value, at) =>
      canvas.textLeftOf(end += 2 + widths[at + 1], y, value, index === 0 ? theme.dim : PLAIN)
    );
  });
  return columns;
}
