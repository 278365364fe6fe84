import type { Mode } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { type Table, tableOf } from "../../replay/ranking.ts";
import { headline } from "../../replay/score_text.ts";
import type { Canvas } from "../draw/canvas.ts";
import { type Area, drawHints } from "../draw/widgets.ts";
import { cycle } from "../screen.ts";
import type { Key } from "../keys/key.ts";
import { freshGame } from "../play/plans.ts";
import {
  INPUT_MODE_NAMES,
  MENU_SIZE,
  NARROW_MENU_SIZE,
  type Screen,
  type Stage,
} from "../screen.ts";

type Destinations = typeof import("./destinations.ts");

const LOGO: readonly [colour: string, rows: string][] = [
  ["red", "##./#.#/##./#.#/##."],
  ["orange", "#../#../#../#../###"],
  ["yellow", "###/#.#/#.#/#.#/###"],
  ["green", "###/#../#../#../###"],
  ["cyan", "#.#/#.#/##./#.#/#.#"],
  ["purple", "#.#/#.#/###/.#./.#."],
];
const LETTER_COLUMNS = 8;

export class WelcomeScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly modes: readonly Mode[] = MODE_NAMES.map(newestMode);
  /** Each mode's score table, which flags such as `--lines` change. */
  private readonly tables: readonly Table[];
  private selected: number;
  private destinations: Destinations | null = null;
  readonly ready: Promise<unknown> = import("./destinations.ts")
    .then((loaded) => this.destinations = loaded);

  constructor(private readonly stage: Stage) {
    this.tables = MODE_NAMES.map((name) => tableOf(stage.host.newGame(name).rules));
    this.selected = MODE_NAMES.indexOf(stage.host.settings.mode);
  }

  keyDown({ symbol, action }: Key): void {
    const { stage, modes } = this;
    if (symbol === "up" || symbol === "down") {
      this.selected = cycle(this.selected, symbol === "up" ? -1 : 1, modes.length);
    } else if (action === "repeat") return;
    else if (modes[Number(symbol) - 1]) this.selected = Number(symbol) - 1;
    else if (symbol === "escape") stage.quit();
    else if (this.destinations) this.leaveBy(symbol, this.destinations);
  }

  private leaveBy(symbol: string, to: Destinations): void {
    const { stage, modes, selected } = this, back = (): void => stage.show(this);
    if (symbol === "enter" || symbol === "space") {
      stage.show(new to.PlayScreen(stage, freshGame(stage.host, modes[selected].name), back));
    } else if (symbol === "s") stage.show(new to.ScoresScreen(stage, this.tables[selected], back));
    else if (symbol === "o") stage.show(new to.SettingsScreen(stage, back));
    else if (symbol === "h" || symbol === "?") stage.show(new to.HelpScreen(stage, back));
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.stage, centre = canvas.columns >> 1;
    const { columns } = canvas.holds(MENU_SIZE) ? MENU_SIZE : NARROW_MENU_SIZE;
    const { x, y } = canvas.cornerOf({ ...MENU_SIZE, columns });
    this.drawLogo(canvas, centre - (LOGO.length * LETTER_COLUMNS - 2 >> 1), y);
    canvas.textLeftOf(x + columns, y + 6, "your best", theme.dim);
    this.modes.forEach((_, index) =>
      this.drawMode(canvas, index, { x, y: y + 7 + index, width: columns })
    );

    const button = `   Play ${this.modes[this.selected].name}   `;
    canvas.centred(centre, y + 17, button, theme.button);
    canvas.clickable(centre - (button.length >> 1), y + 17, button.length, "enter");
    drawHints(canvas, theme, y + 19, [
      ["Enter", "start", "enter"],
      [`${theme.glyphs.up}${theme.glyphs.down}`, "mode"],
      ["S", "scores", "s"],
      ["O", "settings", "o"],
      ["H", "help", "h"],
      ["Esc", "quit", "escape"],
    ]);
    canvas.centred(centre, y + 21, `input: ${INPUT_MODE_NAMES[protocol]}`, theme.dim);
  }

  private drawLogo(canvas: Canvas, x: number, y: number): void {
    const { theme } = this.stage, cell = theme.glyphs.solid.repeat(2);
    LOGO.forEach(([colour, rows], index) =>
      rows.split("/").forEach((row, down) => {
        const text = row.replaceAll(".", "  ").replaceAll("#", cell);
        canvas.text(x + index * LETTER_COLUMNS, y + down, text, theme.colour(colour));
      })
    );
  }

  private drawMode(canvas: Canvas, index: number, { x, y, width }: Area): void {
    const { theme, host } = this.stage, { name, summary } = this.modes[index];
    const isSelected = index === this.selected, table = this.tables[index];
    const best = host.scores.ranked(table)[0];
    if (isSelected) canvas.text(x, y, theme.glyphs.pointer, theme.accent);
    canvas.text(x + 2, y, name, isSelected ? theme.accent : "");
    const line = table.variant === "" ? summary : `With ${table.variant}`.slice(0, 46);
    if (width === MENU_SIZE.columns) canvas.text(x + 13, y, line, isSelected ? "" : theme.dim);
    canvas.textLeftOf(x + width, y, best ? headline(best) : "-", best ? "" : theme.dim);
    canvas.clickable(x, y, width, `${index + 1}`);
  }
}
