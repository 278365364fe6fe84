import { MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { isSameTable, type Table, tableName } from "../../replay/ranking.ts";
import { scoreTable } from "../../replay/score_text.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawHeading, drawHints } from "../draw/widgets.ts";
import { cycle } from "../screen.ts";
import type { StoredScore } from "../host.ts";
import type { Key } from "../keys/key.ts";
import { race } from "../play/plans.ts";
import { MENU_SIZE, type Screen, type Stage } from "../screen.ts";
import { PlayScreen } from "./play.ts";
import { WatchScreen } from "./watch.ts";

const VISIBLE_GAMES = 15;

export class ScoresScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private selected = 0;
  private warning = "";

  constructor(
    private readonly stage: Stage,
    private table: Table,
    private readonly back: () => void,
  ) {}

  private get games(): readonly StoredScore[] {
    return this.stage.host.scores.ranked(this.table);
  }

  keyDown({ name, action }: Key): void {
    const { stage } = this, back = (): void => stage.show(this);
    this.warning = "";
    if (name === "left" || name === "right") this.turnPage(name === "left" ? -1 : 1);
    else if (name === "up" || name === "down") {
      this.selected = cycle(this.selected, name === "up" ? -1 : 1, Math.max(1, this.games.length));
    } else if (action === "repeat") return;
    else if (name === "escape") this.back();
    else if (name === "enter") this.open((replay) => new WatchScreen(stage, replay, back));
    else if (name === "r") {
      this.open((rival) => new PlayScreen(stage, race(stage.host, rival), back));
    }
  }

  /** Each mode's usual table is followed by its variants. */
  private turnPage(by: number): void {
    const others = [...this.stage.host.scores.tables(), this.table];
    const tables = MODE_NAMES.flatMap((name) => [
      { mode: modeId(newestMode(name)), variant: "" },
      ...others.filter(({ mode }) => mode.startsWith(`${name}@`)),
    ]).filter((table, index, all) => all.findIndex((other) => isSameTable(table, other)) === index);
    const current = tables.findIndex((table) => isSameTable(table, this.table));
    this.table = tables[cycle(current, by, tables.length)];
    this.selected = 0;
  }

  private open(screenFor: (timeline: Timeline) => Screen): void {
    const game = this.games[this.selected];
    if (!game) return;
    const timeline = this.stage.host.loadReplay(game.file);
    if (typeof timeline === "string") this.warning = timeline;
    else this.stage.show(screenFor(timeline));
  }

  draw(canvas: Canvas): void {
    const { theme } = this.stage, { x, y } = canvas.cornerOf(MENU_SIZE), { games } = this;
    const { left, right, up, down, pointer } = theme.glyphs;
    drawHeading(
      canvas,
      theme,
      { x, y, width: MENU_SIZE.columns },
      `SCORES: ${tableName(this.table)}`,
    );
    const first = this.selected - this.selected % VISIBLE_GAMES;
    const [heading, ...rows] = scoreTable(games.slice(first, first + VISIBLE_GAMES), first + 1);
    const none = "No ranked game yet. Go and play one!";
    canvas.text(x + 2, y + 2, games.length > 0 ? heading : none, theme.dim);
    rows.forEach((row, index) => {
      const [mark, style] = first + index === this.selected ? [pointer, theme.accent] : [" ", ""];
      canvas.text(x, y + 3 + index, `${mark} ${row}`, style);
    });
    canvas.text(x, y + 19, this.warning, theme.bad);
    drawHints(canvas, theme, y + 21, [
      [`${left}${right}`, "mode", "right"],
      [`${up}${down}`, "game", "down"],
      ["Enter", "watch", "enter"],
      ["R", "race", "r"],
      ["Esc", "back", "escape"],
    ]);
  }
}
