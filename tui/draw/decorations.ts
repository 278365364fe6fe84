// What is drawn for show: large letters built of half-characters, the logo and confetti.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import { drawnShape } from "../../engine/pieces/shape.ts";
import { Random } from "../../engine/random.ts";
import { forEachDot, GLYPH_HEIGHT, pixelWidth } from "../../game/scene/pixel_font.ts";
import { type Style, styleOf } from "../terminal/style.ts";
import { BlockGrid, type CellSize, cellSizes, drawBlocks, USUAL_CELL } from "./blocks.ts";
import type { Canvas, Point, Rectangle, Size } from "./canvas.ts";

/** A pixel is `scale` columns wide and `scale` half-rows high. */
export function bigTextSize(text: string, scale: number = 1): Size {
  return { columns: pixelWidth(text) * scale, rows: Math.ceil(GLYPH_HEIGHT * scale / 2) };
}

interface TextPlace extends Point {
  readonly scale?: number;
  /** Whether the text is around the point, or ends just before it. Otherwise it starts there. */
  readonly align?: "centre" | "end";
}

/** Needs Unicode. Returns the row after it. */
export function drawBigText(canvas: Canvas, at: TextPlace, text: string, { ink }: Style): number {
  const { scale = 1, align } = at;
  const { columns, rows } = bigTextSize(text, scale);
  const left = at.x - (align === "end" ? columns : align === "centre" ? columns >> 1 : 0);
  /** For each character of the window: 1 for its upper half, plus 2 for its lower. */
  const halves = new Uint8Array(Math.max(0, columns * rows));
  forEachDot(text, (x, y) => {
    for (let column = x * scale; column < (x + 1) * scale; column++) {
      // A spare half-row goes on top, so that the text stands on the line.
      const first = y * scale + scale % 2;
      for (let half = first; half < first + scale; half++) {
        halves[(half >> 1) * columns + column] |= 1 << half % 2;
      }
    }
  });
  const [plain, filled] = [styleOf({ ink }), styleOf({ ink, reverse: true })];
  halves.forEach((bits, cell) => {
    if (bits === 0) return;
    const style = bits === 3 ? filled : plain;
    canvas.put(left + cell % columns, at.y + Math.floor(cell / columns), " ▀▄ "[bits], style);
  });
  return at.y + rows;
}

const LETTERS: readonly [colour: ColourName, rows: string][] = [
  ["red", "##./#.#/##./#.#/##."],
  ["orange", "#../#../#../#../###"],
  ["yellow", "###/#.#/#.#/#.#/###"],
  ["green", "###/#../#../#../###"],
  ["cyan", "#.#/#.#/##./#.#/#.#"],
  ["purple", "#.#/#.#/###/.#./.#."],
];
const LETTER_CELLS = 4, ROWS = 5;
const FORMS = LETTERS.map(([colour], index) => ({ letter: "BLOCKY"[index], colour }));

/** The name, built of blocks as large as `room` allows. Returns the row after it. */
export function drawLogo(canvas: Canvas, room: Rectangle): number {
  const skin = canvas.theme.skin(FORMS);
  const grid = new BlockGrid(LETTERS.length * LETTER_CELLS - 1, ROWS);
  const fits = ({ width, height }: CellSize): boolean =>
    grid.width * width <= room.width && ROWS * height <= room.height;
  const cell = cellSizes(skin).find(fits) ?? USUAL_CELL;
  LETTERS.forEach(([, rows], index) => {
    const material = skin.material(FORMS[index].letter, "active");
    const block = { material: { ...material, text: "  " }, piece: index };
    const { cells } = drawnShape(rows.split("/"), ROWS);
    for (const { x, y } of cells) grid.set(index * LETTER_CELLS + x, y, block);
  });
  const floor = room.y + Math.ceil(ROWS * cell.height);
  const x = room.x + (room.width - grid.width * cell.width >> 1);
  drawBlocks(canvas, skin, grid, { x, floor, cell });
  return floor;
}

export const CONFETTI_PICTURE_MS = 50;
export const CONFETTI_MS = 3500;
const CELLS_PER_SCRAP = 22;

/** Scraps fall through the window, each at its own pace, and are gone by `CONFETTI_MS`. */
export function drawConfetti(canvas: Canvas, milliseconds: number): void {
  const { theme } = canvas;
  const [width, height] = [canvas.columns - 2, canvas.rows - 2];
  // The same numbers in every picture, and none of them a game's.
  const random = new Random(1);
  for (let scrap = 0; scrap < width * height / CELLS_PER_SCRAP; scrap++) {
    const x = 1 + random.below(width);
    const start = random.below(CONFETTI_MS / 2);
    const fallen = (milliseconds - start) / (CONFETTI_MS / 4 + random.below(CONFETTI_MS / 4));
    if (fallen < 0 || fallen >= 1) continue;
    const style = theme.text(FORMS[scrap % FORMS.length].colour);
    canvas.put(x, 1 + Math.floor(fallen * height), scrap % 3 ? theme.glyphs.spark : "+", style);
  }
}
