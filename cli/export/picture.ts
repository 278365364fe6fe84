// A game in indexed pixels: the well, the next piece and the score.

import type { Controller } from "../../engine/controller.ts";
import type { Rules } from "../../engine/mode.ts";
import type { Tally } from "../../replay/tally.ts";
import { gameTime } from "../../replay/time.ts";
import { DARK, mix, rgbOf } from "../../tui/draw/palette.ts";
import { visitCells } from "../../tui/draw/well_view.ts";
import { forEachDot, GLYPH_HEIGHT } from "./pixel_font.ts";

const CELL = 14, MARGIN = 12, WALL = 2, PANEL = 84, TEXT_SCALE = 2;
const FIGURE_HEIGHT = 2 * GLYPH_HEIGHT * TEXT_SCALE + 16;

/** The first entries of the palette. Three for each form follow: its face, its edge, its ghost. */
const INK = { background: 0, well: 1, grid: 2, wall: 3, label: 4, white: 5 };
const INK_COLOURS = [0x14161c, 0x0a0b10, 0x22252e, 0x6a7080, 0x8a90a0, 0xffffff];
const FACE = 0, EDGE = 1, GHOST = 2;

export class Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: number[] = [...INK_COLOURS];
  /** Each letter's first entry in the palette. */
  private readonly inks = new Map<string, number>();
  private readonly hiddenRows: number;
  private readonly previewHeight: number;
  private readonly blank: Uint8Array;

  constructor(private readonly rules: Rules) {
    const tallest = Math.max(...rules.forms.map((form) => form.shapes[0].height));
    this.hiddenRows = rules.mode.family === "guideline" ? tallest : 1;
    this.previewHeight = tallest * CELL + 24;
    this.width = rules.width * CELL + 2 * WALL + 2 * MARGIN + PANEL;
    this.height = 2 * MARGIN +
      Math.max(
        (rules.height + this.hiddenRows) * CELL + WALL,
        this.previewHeight + 5 * FIGURE_HEIGHT,
      );
    this.pixels = new Uint8Array(this.width * this.height);
    for (const { letter, colour } of [...rules.forms, { letter: "#", colour: "grey" }]) {
      const rgb = rgbOf(colour, DARK);
      this.inks.set(letter, this.palette.length);
      this.palette.push(rgb, mix(rgb, 0, 0.35), mix(rgb, INK_COLOURS[INK.well], 0.72));
    }
    this.drawEmptyWell();
    this.blank = this.pixels.slice();
  }

  draw(game: Controller, tally: Tally): void {
    this.pixels.set(this.blank);
    visitCells(game, tally, (x, y, content) => {
      if (y >= this.rules.height + this.hiddenRows) return;
      const left = this.leftOf(x), top = this.topOf(y);
      if (content.kind === "flash") this.fill(left, top, CELL, CELL, INK.white);
      else if (content.kind !== "ghost") this.block(left, top, content.letter);
      else this.fill(left, top, CELL - 1, CELL - 1, this.inks.get(content.letter)! + GHOST);
    });
    this.drawPanel(game);
  }

  private leftOf(x: number): number {
    return MARGIN + WALL + x * CELL;
  }

  private topOf(y: number): number {
    return this.height - MARGIN - WALL - (y + 1) * CELL;
  }

  private drawEmptyWell(): void {
    const { width, height } = this.rules, left = this.leftOf(0), top = this.topOf(height - 1);
    this.fill(left - WALL, top, width * CELL + 2 * WALL, height * CELL + WALL, INK.wall);
    this.fill(left, top, width * CELL, height * CELL, INK.well);
    for (let x = 1; x < width; x++) this.fill(this.leftOf(x) - 1, top, 1, height * CELL, INK.grid);
  }

  private drawPanel(game: Controller): void {
    const left = this.leftOf(this.rules.width) + WALL + MARGIN;
    const form = this.rules.forms.find(({ letter }) => letter === game.next[0])!;
    const shape = form.shapes[0];
    this.text(left, MARGIN, "NEXT", INK.label);
    for (const { x, y } of shape.cells) {
      const row = shape.bottom + shape.height - 1 - y;
      this.block(left + (x - shape.left) * CELL, MARGIN + 16 + row * CELL, form.letter);
    }
    const figures = [
      ...(this.rules.mode.family === "arcade" ? [["GRADE", game.grade ?? "-"]] : []),
      ["SCORE", `${game.score}`],
      ["LEVEL", `${game.level}`],
      ["LINES", `${game.lines}`],
      ["TIME", gameTime(game.frame).slice(0, -3)],
    ];
    figures.forEach(([label, value], index) => {
      const top = MARGIN + this.previewHeight + 8 + index * FIGURE_HEIGHT;
      this.text(left, top, label, INK.label);
      this.text(left, top + GLYPH_HEIGHT * TEXT_SCALE + 4, value, INK.white);
    });
  }

  private block(left: number, top: number, letter: string): void {
    const ink = this.inks.get(letter)!;
    this.fill(left, top, CELL, CELL, ink + EDGE);
    this.fill(left, top, CELL - 1, CELL - 1, ink + FACE);
  }

  private text(left: number, top: number, text: string, ink: number): void {
    forEachDot(
      text,
      (x, y) => this.fill(left + x * TEXT_SCALE, top + y * TEXT_SCALE, TEXT_SCALE, TEXT_SCALE, ink),
    );
  }

  private fill(left: number, top: number, width: number, height: number, ink: number): void {
    const { pixels } = this, right = Math.min(this.width, left + width);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < right; x++) pixels[y * this.width + x] = ink;
    }
  }
}
