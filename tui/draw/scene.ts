// The game's own screen: for playing, racing and watching, and for exported casts.

import { Button } from "../../engine/api.ts";
import type { Controller } from "../../engine/controller.ts";
import { GuidelineGame } from "../../engine/guideline/guideline_game.ts";
import type { Form } from "../../engine/pieces/form.ts";
import { tableName, tableOf } from "../../replay/ranking.ts";
import { sectionGoal, type Tally } from "../../replay/tally.ts";
import { type Canvas, type Size, type Style, textWidth } from "./canvas.ts";
import { calloutsOf, figuresOf, runningTime } from "./figures.ts";
import { type Layout, layOut } from "./layout.ts";
import { compare, drawSplit, sectionRows, SPLIT_COLUMNS } from "./splits.ts";
import type { Theme } from "./theme.ts";
import { drawEmptyWell, drawForm, drawWell, wellColumns } from "./well_view.ts";
import { type Hint, wrap } from "./widgets.ts";

export interface Player {
  readonly game: Controller;
  readonly tally: Tally;
}

export interface Scene extends Player {
  /** The buttons to show as down, as bits. */
  readonly litButtons: number;
  /** The splits of the game to beat. */
  readonly splitsToBeat?: readonly number[];
  readonly rival?: Player;
  readonly help?: readonly Hint[];
  /** Quiet lines under the help. */
  readonly notes?: readonly string[];
  /** Lines over the well. The first is the heading. */
  readonly banner?: readonly string[];
  /** A pause shows no pieces, so that it gives no time to think. */
  readonly hidden?: boolean;
}

const CALLOUT_COLUMNS = 12, CALLOUT_ROWS = 4;
const CONTROLS_ROWS = 5;

/** Draws a scene in the window, or in the upper part of it that `area` measures. */
export function drawScene(canvas: Canvas, theme: Theme, scene: Scene, area: Size = canvas): void {
  const layout = layOut(scene.game.rules, area, scene.rival !== undefined);
  new SceneDrawer(canvas, theme, scene, layout).draw();
}

class SceneDrawer {
  private readonly game: Controller;

  constructor(
    private readonly canvas: Canvas,
    private readonly theme: Theme,
    private readonly scene: Scene,
    private readonly layout: Layout,
  ) {
    this.game = scene.game;
  }

  draw(): void {
    const { scene, layout } = this;
    const helpTop = layout.nextIsAbove ? this.nextAbove() : this.nextAtSide();
    this.well(scene, layout.well);
    this.leftPanel();
    this.controls();
    if (scene.rival) this.rivalPanel(scene.rival);
    else {
      this.sections();
      this.help(helpTop);
    }
    if (scene.banner) this.banner(scene.banner);
  }

  private well(player: Player, place: Layout["well"]): void {
    if (this.scene.hidden) drawEmptyWell(this.canvas, this.theme, player.game, place);
    else drawWell(this.canvas, this.theme, player, place);
  }

  private formOf(letter: string): Form {
    return this.game.rules.forms.find((form) => form.letter === letter)!;
  }

  private preview(letter: string, x: number, y: number, kind: "active" | "ghost" = "active"): void {
    if (this.scene.hidden) return;
    const tile = this.theme.skin(this.game.rules.forms).get(letter)![kind];
    drawForm(this.canvas, this.formOf(letter), tile, { x, y, cell: this.layout.well.cell });
  }

  /** Returns the first free row of the right panel. */
  private nextAbove(): number {
    const { canvas, theme, game } = this, { well, previewRows, top } = this.layout, { cell } = well;
    const rim = well.floor - game.height * cell.height - 1, y = rim + 1 - cell.height - previewRows;
    const form = this.formOf(game.next),
      column = (game.width - form.box >> 1) + form.shapes[0].left;
    canvas.text(well.x + 1, rim, theme.glyphs.rim.repeat(game.width * cell.width), theme.wall);
    canvas.text(
      Math.min(well.x + 1, well.x + game.width * cell.width / 2 - 9),
      y,
      "NEXT",
      theme.dim,
    );
    this.preview(form.letter, well.x + 1 + column * cell.width, y);
    return top + 3;
  }

  private nextAtSide(): number {
    const { right, top, bottom, previewRows } = this.layout;
    this.canvas.text(right, top, "NEXT", this.theme.dim);
    let y = top + 1;
    for (const letter of this.game.next) {
      const rows = this.formOf(letter).shapes[0].height * this.layout.well.cell.height;
      if (y + rows > bottom - CONTROLS_ROWS - 1) break;
      this.preview(letter, right, y);
      y += Math.min(previewRows, Math.max(rows, 2 * this.layout.well.cell.height)) + 1;
    }
    return top + previewRows + 2;
  }

  private leftPanel(): void {
    const { canvas, theme, game, scene } = this, { leftEnd, bottom, previewRows } = this.layout;
    let y = this.layout.top;
    if (game instanceof GuidelineGame) {
      canvas.textLeftOf(leftEnd, y, "HOLD", theme.dim);
      if (game.stored) {
        const x = leftEnd - this.formOf(game.stored).shapes[0].width * this.layout.well.cell.width;
        this.preview(game.stored, x, y + 1, game.holdSpent ? "ghost" : "active");
      }
      y += previewRows + 2;
    }

    const figures = figuresOf(game, scene.tally), room = bottom - y - CALLOUT_ROWS;
    const spacing = figures.length * 3 - 1 <= room ? 3 : 2;
    const calloutRows = Math.max(CALLOUT_ROWS, bottom - y - Math.max(18, figures.length * spacing));
    calloutsOf(game, scene.tally).flatMap((text) => wrap(text, Math.min(CALLOUT_COLUMNS, leftEnd)))
      .forEach((text, row) => canvas.textLeftOf(leftEnd, y + row, text, theme.accent));
    y += Math.min(calloutRows, CALLOUT_ROWS + 2) + (spacing === 2 ? 1 : 0);
    for (const [label, value] of figures) {
      canvas.textLeftOf(leftEnd, y, label, theme.dim);
      canvas.textLeftOf(leftEnd, y + 1, value, label === "GRADE" ? theme.accent : theme.bold);
      y += spacing;
    }
  }

  /** The lock-delay bar, and the buttons laid out like their keys. */
  private controls(): void {
    const { canvas, theme, game } = this, { right, bottom } = this.layout, { glyphs } = theme;
    const y = bottom - CONTROLS_ROWS, width = 10;
    const used = game.piece && !this.scene.hidden ? game.lockTimer / game.lockDelay : 0;
    const left = Math.ceil(width * (1 - used));
    canvas.text(right, y, "LOCK", theme.dim);
    canvas.text(right, y + 1, glyphs.bar.repeat(left), left <= 3 ? theme.bad : theme.good);
    canvas.text(right + left, y + 1, glyphs.dot.repeat(width - left), theme.dim);

    const pad: [Button, string][][] = [
      [[Button.ccw, glyphs.ccw], [Button.drop, glyphs.up], [Button.cw, glyphs.cw], [
        Button.flip,
        "F",
      ]],
      [[Button.left, glyphs.left], [Button.down, glyphs.down], [Button.right, glyphs.right], [
        Button.hold,
        "H",
      ]],
    ];
    pad.forEach((keys, row) =>
      keys.forEach(([button, glyph], column) => {
        if (!game.buttons.includes(button)) return;
        const style = this.scene.litButtons & button ? theme.lit : theme.dim;
        canvas.put(right + 2 * column, y + 3 + row, glyph, style);
      })
    );
  }

  private sections(): void {
    const { canvas, theme, game, scene } = this,
      { leftEnd, panelColumns, top, bottom } = this.layout;
    const x = leftEnd - panelColumns - 2 - SPLIT_COLUMNS, { mode } = game.rules;
    if (x < 0) return;
    const name = wrap(tableName(tableOf(game.rules)).toUpperCase(), SPLIT_COLUMNS);
    name.forEach((line, row) => canvas.text(x, top + row, line, theme.accent));
    let y = top + name.length + 1;
    const { splits } = scene.tally, best = scene.splitsToBeat ?? [];
    canvas.text(x, y, "SECTIONS", theme.dim);
    if (best.length > 0) canvas.textLeftOf(x + SPLIT_COLUMNS, y, "vs BEST", theme.dim);
    for (const row of sectionRows(mode, splits, best).slice(y + 2 - bottom)) {
      drawSplit(canvas, theme, { x, y: ++y }, row);
    }
    if (game.ending !== null) return;
    const goal = `${sectionGoal(mode, splits.length)}`.padStart(3);
    const running = runningTime(game.frame - (splits.at(-1) ?? 0)).slice(0, -2).padStart(5);
    canvas.text(x, y + 1, goal + running, theme.dim);
  }

  private help(top: number): void {
    const { canvas, theme, layout } = this, { help = [], notes = [] } = this.scene;
    const outer = layout.right + layout.panelColumns + 1;
    const fitsInPanel = top + help.length + notes.length < layout.bottom - CONTROLS_ROWS;
    const inPanel = fitsInPanel && this.game.rules.mode.previews === 1;
    const x = inPanel ? layout.right : outer, room = canvas.columns - x;
    let y = inPanel ? top : layout.top;

    const labelRoom = room - Math.max(0, ...help.map(([, meaning]) => meaning.length)) - 1;
    if (labelRoom < 3) return;
    const labels = help.map(([label]) => wrap(label, labelRoom)[0]);
    const indent = Math.min(labelRoom + 1, Math.max(0, ...labels.map(textWidth)) + 2);
    help.forEach(([, meaning], row) => {
      canvas.text(x, y, labels[row], theme.bold);
      canvas.text(x + indent, y++, meaning, theme.dim);
    });
    if (help.length > 0) y++;
    const end = layout.bottom - (inPanel ? CONTROLS_ROWS : 0);
    for (const line of notes.flatMap((note) => wrap(note, room)).slice(0, Math.max(0, end - y))) {
      canvas.text(x, y++, line, theme.dim);
    }
  }

  private rivalPanel(rival: Player): void {
    const { canvas, theme, game, scene } = this, { top, bottom } = this.layout;
    const place = this.layout.rival!, x = place.x + wellColumns(game.width, place.cell) + 1;
    const { mode } = game.rules, { measure } = mode.section;
    this.well(rival, place);
    canvas.text(x, top, "RIVAL", theme.accent);
    const figures = [["SCORE", rival.game.score], [measure.toUpperCase(), rival.game[measure]]];
    figures.forEach(([label, value], index) => {
      canvas.text(x, top + 2 + 3 * index, `${label}`, theme.dim);
      canvas.text(x, top + 3 + 3 * index, `${value}`, theme.bold);
    });
    const lead = game[measure] - rival.game[measure];
    const leadStyle: Style = lead < 0 ? theme.bad : theme.good;
    canvas.text(x, top + 8, "YOUR LEAD", theme.dim);
    canvas.text(x, top + 9, `${lead > 0 ? "+" : ""}${lead}`, leadStyle);
    let y = top + 11;
    canvas.text(x, y, "SPLITS", theme.dim);
    for (
      const row of compare(mode, scene.tally.splits, scene.splitsToBeat ?? []).slice(y + 1 - bottom)
    ) {
      drawSplit(canvas, theme, { x, y: ++y, withTime: row.behind === null }, row);
    }
  }

  private banner([heading, ...rest]: readonly string[]): void {
    const { canvas, theme, game } = this, { well } = this.layout;
    const inside = game.width * well.cell.width, width = Math.max(20, inside);
    const lines = ["", heading, ...rest.flatMap((line) => wrap(line, width - 2)), ""];
    const centre = well.x + 1 + (inside >> 1);
    const top = well.floor - ((game.height * well.cell.height + lines.length) >> 1) - 1;
    lines.forEach((line, row) => {
      canvas.centred(centre, top + row, " ".repeat(width));
      canvas.centred(centre, top + row, line, row === 1 ? theme.accent : "");
    });
  }
}
