// A canvas that is measured in cells, and its colours on the light or the dark page. A cell is a whole
// number of device pixels, so edges are crisp.

import type { Coloured, Form } from "../../engine/pieces/form.ts";
import { FULL_BRIGHTNESS } from "../../engine/view.ts";
import { areJoined, type Content } from "../../game/scene/cells.ts";
import { DARK, isLight, LIGHT, mix, rgbOf, visibleOn } from "../../game/scene/palette.ts";

/** `x` counts from the left and `y` from the bottom. */
export interface Tile {
  readonly x: number;
  readonly y: number;
  readonly content: Content;
}

/** More columns than any well has. */
const ROW_STRIDE = 64;

/** A form as it spawns, with the lower left corner of its cells at x, y. */
export function tilesOfForm(form: Form, x: number, y: number, kind: "active" | "ghost"): Tile[] {
  const { cells, left, bottom } = form.shapes[0];
  const content = { kind, letter: form.letter };
  return cells.map((cell) => ({ x: x + cell.x - left, y: y + cell.y - bottom, content }));
}

export class Surface {
  private readonly context: CanvasRenderingContext2D;
  /** In device pixels: a cell, and the space around all of them. */
  private cell = 1;
  private border = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d")!;
  }

  /** The cell's size and the border are in CSS pixels, and are rounded down. */
  resize(columns: number, rows: number, cellSize: number, border: number = 0): void {
    const { canvas } = this;
    this.cell = Math.max(2, Math.floor(cellSize * devicePixelRatio));
    this.border = Math.floor(border * devicePixelRatio);
    canvas.width = columns * this.cell + 2 * this.border;
    canvas.height = rows * this.cell + 2 * this.border;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }

  /** In CSS pixels. */
  get cellSize(): number {
    return this.cell / devicePixelRatio;
  }

  clear(): void {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** The walls and the grid of the lowest rows. */
  drawWell(rows: number, skin: Skin): void {
    const { context, cell, border, canvas: { width, height } } = this;
    const line = Math.ceil(devicePixelRatio);
    const top = height - rows * cell - 2 * border;
    this.fill(skin.wall, 0, top, width, height - top, 2 * border);
    this.fill(skin.well, line, top + line, width - 2 * line, height - top - 2 * line, 2 * border);
    context.fillStyle = skin.grid;
    for (let x = border + cell; x < width - border; x += cell) {
      context.fillRect(x, top + line, 1, height - top - 2 * line);
    }
    for (let y = top + border + cell; y < height - border; y += cell) {
      context.fillRect(line, y, width - 2 * line, 1);
    }
  }

  /** The tiles of one piece are drawn as one shape. Of two tiles in one place, the later counts. */
  drawTiles(tiles: readonly Tile[], skin: Skin): void {
    const { context, cell, border } = this;
    const byPlace = new Map(tiles.map((tile) => [tile.y * ROW_STRIDE + tile.x, tile]));
    const gap = Math.max(1, Math.round(cell / 18));
    const side = cell - gap;
    const inset = Math.round(cell / 7);
    const radius = cell / 7;
    for (const [place, { x, y, content }] of byPlace) {
      const joins = (offset: number): boolean =>
        areJoined(content, byPlace.get(place + offset)?.content);
      const [west, east, north, south] = [-1, 1, ROW_STRIDE, -ROW_STRIDE].map(joins);
      const corners = [north || west, north || east, south || east, south || west];
      const left = border + Math.round(x * cell) + gap;
      const top = this.canvas.height - border - Math.round((y + 1) * cell) + gap;
      const { body, face } = skin.paintOf(content);
      this.fill(body, left, top, side, side, corners.map((isJoined) => isJoined ? 0 : radius));
      if (east) context.fillRect(left + side, top, gap, side);
      if (south) context.fillRect(left, top + side, side, gap);
      if (east && south && joins(1 - ROW_STRIDE)) {
        context.fillRect(left + side, top + side, gap, gap);
      }
      this.fill(face, left + inset, top + inset, side - 2 * inset, side - 2 * inset, radius / 2);
    }
  }

  private fill(
    colour: string,
    ...box: [x: number, y: number, width: number, height: number, radii: number | number[]]
  ): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(...box);
    context.fill();
  }
}

/** A tile is a body that joins the rest of its piece, and a face on it. */
interface Paint {
  readonly body: string;
  readonly face: string;
}

/** A tile is large, so the bright palette serves the light page too, and yellow stays yellow. */
const TILE_CONTRAST = 1.4;
/** Against the well, and so enough for WCAG against the card, which is nearly the same. */
const TEXT_CONTRAST = 5;

function css(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** A colour of style/frame.css. */
function pageColour(name: string): number {
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return parseInt(value.trim().slice(1), 16);
}

export class Skin {
  readonly well: string;
  readonly grid: string;
  readonly wall: string;
  private readonly background = pageColour("well");
  private readonly palette = isLight(this.background) ? LIGHT : DARK;
  private readonly colours = new Map<string, number>();

  constructor(readonly forms: readonly Coloured[]) {
    const { background } = this;
    for (const { letter, colour } of [...forms, { letter: "#", colour: "grey" }]) {
      // White alone would be lost on the light page.
      const rgb = rgbOf(colour, colour === "white" ? this.palette : DARK);
      this.colours.set(letter, visibleOn(background, rgb, TILE_CONTRAST));
    }
    this.well = css(background);
    this.grid = css(mix(background, pageColour("dim"), 0.1));
    this.wall = css(mix(background, pageColour("dim"), 0.35));
  }

  /** A named colour, for text beside the well. */
  inkOf(colour: string): string {
    return css(visibleOn(this.background, rgbOf(colour, this.palette), TEXT_CONTRAST));
  }

  paintOf(content: Content): Paint {
    const { background } = this;
    if (content.kind === "flash") {
      return { body: isLight(background) ? this.wall : "#dfe2f0", face: "#fff" };
    }
    const rgb = this.colours.get(content.letter)!;
    const faded = (colour: number, share: number): string => css(mix(colour, background, share));
    if (content.kind === "hint") return { body: css(rgb), face: this.well };
    if (content.kind === "ghost" || content.kind === "target") {
      return { body: faded(rgb, 0.55), face: faded(rgb, 0.85) };
    }
    if (content.kind !== "locked") return { body: css(rgb), face: css(mix(rgb, 0xffffff, 0.3)) };
    const fade = 1 - content.brightness / FULL_BRIGHTNESS;
    const body = isLight(background) ? rgb : mix(rgb, background, 0.16);
    return { body: faded(body, fade), face: faded(mix(body, 0xffffff, 0.12), fade) };
  }
}
