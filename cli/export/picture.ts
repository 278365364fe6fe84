// A game in indexed pixels: its name, the well, the hold, the previews and the mode's figures.

import { Button } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { COLOUR_NAMES } from "../../engine/pieces/drawings.ts";
import type { Coloured } from "../../engine/pieces/form.ts";
import { formOf } from "../../engine/rules.ts";
import { FULL_BRIGHTNESS } from "../../engine/view.ts";
import {
  areJoined,
  coloursOf,
  type Content,
  largestSide,
  visitCells,
} from "../../game/scene/cells.ts";
import { type Figure, figuresOf, figureText } from "../../game/scene/figures.ts";
import { waitingRowsOf } from "../../game/scene/moments.ts";
import { DARK, mix, rgbOf, visibleOn } from "../../game/scene/palette.ts";
import { forEachDot, GLYPH_HEIGHT, pixelWidth } from "../../game/scene/pixel_font.ts";
import { momentsFor, type Scene } from "../../game/scene/scene.ts";

const TEXT_SCALE = 2;
const TEXT_HEIGHT = GLYPH_HEIGHT * TEXT_SCALE;

/** Indexed pixels, and the palette that grows as colours are asked for. */
export class Bitmap {
  readonly pixels: Uint8Array;
  readonly palette: number[] = [];

  /** A row is a whole number of 32-bit words, so that two pictures compare quickly. */
  constructor(readonly width: number, readonly height: number) {
    this.pixels = new Uint8Array(width * height);
  }

  ink(rgb: number): number {
    if (!this.palette.includes(rgb)) this.palette.push(rgb);
    return this.palette.indexOf(rgb);
  }

  fill(left: number, top: number, width: number, height: number, ink: number): void {
    const { pixels, width: stride } = this;
    const right = Math.min(stride, left + width);
    for (let y = top; y < top + height; y++) {
      for (let x = Math.max(0, left); x < right; x++) pixels[y * stride + x] = ink;
    }
  }

  text(left: number, top: number, text: string, ink: number, scale: number = TEXT_SCALE): void {
    forEachDot(text, (x, y) => this.fill(left + x * scale, top + y * scale, scale, scale, ink));
  }

  /** In the middle of the picture, and smaller than `scale` if it must be. Returns its height. */
  centred(top: number, text: string, ink: number, scale: number = TEXT_SCALE): number {
    const fitting = Math.max(1, Math.min(scale, Math.floor((this.width - 48) / pixelWidth(text))));
    this.text(this.width - pixelWidth(text) * fitting >> 1, top, text, ink, fitting);
    return GLYPH_HEIGHT * fitting;
  }
}

const CELL = 14, SMALL_CELL = 10, MARGIN = 12, WALL = 2, PANEL = 88, TITLE = 26;
const FIGURE_HEIGHT = 2 * TEXT_HEIGHT + 14;
const COLOURS = {
  back: 0x14161c,
  well: 0x0a0b10,
  grid: 0x1b1e26,
  wall: 0x6a7080,
  label: 0x8a90a0,
  white: 0xffffff,
};

/** Figures that change in nearly every picture, and would make the file much larger. */
const RESTLESS_FIGURES: readonly Figure["kind"][] = ["piecesPerSecond", "keysPerPiece"];

interface PieceInks {
  readonly active: number;
  readonly locked: number;
  readonly light: number;
  readonly ghost: number;
}

export class Picture extends Bitmap {
  readonly inks: Record<keyof typeof COLOURS, number>;
  private readonly pieceInks = new Map<string, PieceInks>();
  private colours: readonly Coloured[] = [];
  private readonly rows: number;
  private readonly slotHeight: number;
  private readonly blank: Uint8Array;
  private drawn = "";

  constructor(private readonly rules: Rules, title: string) {
    const tallest = largestSide(rules, "height");
    const rows = rules.height + 1;
    const slotHeight = tallest * SMALL_CELL + 8;
    const panelHeight = slotHeight + 24 + rules.mode.figures.length * FIGURE_HEIGHT;
    super(
      Math.ceil((rules.width * CELL + 2 * (WALL + PANEL + 2 * MARGIN)) / 4) * 4,
      2 * MARGIN + TITLE + Math.max(rows * CELL + WALL, panelHeight),
    );
    this.rows = rows;
    this.slotHeight = slotHeight;
    const entries = Object.entries(COLOURS).map(([name, rgb]) => [name, this.ink(rgb)]);
    this.inks = Object.fromEntries(entries);
    // A GIF's palette is written first, so every colour is asked for now.
    for (const name of COLOUR_NAMES) this.inkOf(name);
    for (const colours of rules.mode.levelColours ?? [rules.forms]) this.useColours(colours);
    this.drawBackdrop(title);
    this.blank = this.pixels.slice();
  }

  private useColours(colours: readonly Coloured[]): void {
    this.colours = colours;
    for (const { letter, colour } of [...colours, { letter: "#", colour: "grey" }]) {
      const rgb = visibleOn(COLOURS.well, rgbOf(colour, DARK));
      this.pieceInks.set(letter, {
        active: this.ink(rgb),
        locked: this.ink(visibleOn(COLOURS.well, mix(rgb, 0, 0.18))),
        light: this.ink(mix(rgb, COLOURS.white, 0.4)),
        ghost: this.ink(mix(rgb, COLOURS.well, 0.75)),
      });
    }
  }

  /** Returns whether anything changed. */
  draw(scene: Scene): boolean {
    const { game, game: { piece, next, stored, pieces, phase }, tally, explanation } = scene;
    const cells: (Content | undefined)[] = [];
    // It changes as cells fade, and as a row is wiped.
    let light = 0;
    visitCells(scene, (x, y, content) => {
      if (y < this.rows) cells[y * game.width + x] = content;
      light += content.kind === "locked" ? content.brightness : 1;
    });
    const figures = figuresOf(game, tally, 0).filter(({ kind }) =>
      !RESTLESS_FIGURES.includes(kind)
    );
    const moment = momentsFor(scene).find(({ isMajor }) => isMajor);
    const waiting = waitingRowsOf(game);
    const words = [moment?.text, explanation, figures.map(figureText)];
    const state = [piece?.cells, next, stored, pieces, phase, light, waiting, words].join();
    if (state === this.drawn) return false;
    this.drawn = state;

    if (this.colours !== coloursOf(game)) this.useColours(coloursOf(game));
    this.pixels.set(this.blank);
    this.drawCells(cells);
    const left = this.leftOf(0) - MARGIN + 2;
    waiting.forEach((isRipe, y) =>
      this.fill(left, this.topOf(y), 6, CELL - 1, this.inkOf(isRipe ? "red" : "yellow"))
    );
    if (explanation) this.centred(TITLE + 4, explanation, this.inks.label, 1);
    const right = this.leftOf(this.rules.width) + WALL + MARGIN;
    if (stored) this.drawForm(stored, MARGIN, 0);
    [...next].forEach((letter, slot) => this.drawForm(letter, right, slot));
    figures.forEach((figure, index) => {
      const top = this.height - MARGIN - (figures.length - index) * FIGURE_HEIGHT + 10;
      this.text(MARGIN, top, figure.label, this.inks.label);
      this.text(MARGIN, top + TEXT_HEIGHT + 4, figureText(figure), this.inks.white);
    });
    const bottom = this.height - MARGIN - TEXT_HEIGHT;
    moment?.text.split(/[ -](?=\w{3})/).reverse().forEach((word, line) =>
      this.text(right, bottom - line * 14, word, this.inkOf(moment.colour))
    );
    return true;
  }

  inkOf(colour: string): number {
    return this.ink(rgbOf(colour, DARK));
  }

  private leftOf(x: number): number {
    return 2 * MARGIN + PANEL + WALL + x * CELL;
  }

  private topOf(y: number): number {
    return this.height - MARGIN - WALL - (y + 1) * CELL;
  }

  private drawBackdrop(title: string): void {
    const { inks, rules, rules: { width, height } } = this;
    const left = this.leftOf(0);
    const top = this.topOf(height - 1);
    this.centred(MARGIN, title, this.inkOf("cyan"), 3);
    this.fill(left - WALL, top, width * CELL + 2 * WALL, height * CELL + WALL, inks.wall);
    this.fill(left, top, width * CELL, height * CELL, inks.well);
    for (let x = 1; x < width; x++) this.fill(this.leftOf(x) - 1, top, 1, height * CELL, inks.grid);
    if (rules.mode.buttons.includes(Button.hold)) {
      this.text(MARGIN, MARGIN + TITLE, "HOLD", inks.label);
    }
    this.text(this.leftOf(width) + WALL + MARGIN, MARGIN + TITLE, "NEXT", inks.label);
  }

  /** The cells of one piece join up, and a line parts it from the next. */
  private drawCells(cells: readonly (Content | undefined)[]): void {
    const { width } = this.rules;

    cells.forEach((cell, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      const joins = (other: number): boolean => areJoined(cell!, cells[other]);
      const columns = x + 1 < width && joins(at + 1) ? CELL : CELL - 1;
      const rows = joins(at - width) ? CELL : CELL - 1;
      if (cell!.kind === "flash") {
        return this.fill(this.leftOf(x), this.topOf(y), CELL, CELL, this.inks.label);
      }
      const { kind, letter } = cell!;
      const inks = this.pieceInks.get(letter)!;
      const isFading = cell!.kind === "locked" && cell!.brightness < FULL_BRIGHTNESS;
      const isFaint = isFading || kind !== "locked" && kind !== "active";
      this.fill(this.leftOf(x), this.topOf(y), columns, rows, isFaint ? inks.ghost : inks[kind]);
      if (!isFaint && !joins(at + width)) {
        this.fill(this.leftOf(x), this.topOf(y), columns, 2, inks.light);
      }
    });
  }

  private drawForm(letter: string, left: number, slot: number): void {
    const [shape] = formOf(this.rules, letter).shapes;
    const top = MARGIN + TITLE + TEXT_HEIGHT + 8 + slot * this.slotHeight;
    const ink = this.pieceInks.get(letter)!.active;
    if (top + this.slotHeight > this.height - 3 * MARGIN) return;
    for (const { x, y } of shape.cells) {
      const [column, row] = [x - shape.left, shape.bottom + shape.height - 1 - y];
      this.fill(left + column * SMALL_CELL, top + row * SMALL_CELL, SMALL_CELL, SMALL_CELL, ink);
    }
  }
}
