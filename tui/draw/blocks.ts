// Draws a grid of cells, with an edge wherever one piece meets another.

import type { Form } from "../../engine/pieces/form.ts";
import { type Style, styleOf, type TerminalColour } from "../terminal/style.ts";
import type { Canvas, Size } from "./canvas.ts";
import type { Finish, Material, Skin } from "./theme.ts";

/** The size of a cell in columns and rows. 2 by 1 is square, and 3 by 1.5 takes pixels. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

export const USUAL_CELL: CellSize = { width: 2, height: 1 };
export const NARROW_CELL: CellSize = { width: 1, height: 1 };

export function squareCell(width: number): CellSize {
  return { width, height: width / 2 };
}

const PIXEL_CELLS: readonly CellSize[] = [8, 7, 6, 5, 4, 3, 2].map(squareCell);
const CHARACTER_CELLS = PIXEL_CELLS.filter(({ height }) => Number.isInteger(height));

/** The square cells that a skin can draw, the largest first, down to the usual one. */
export function cellSizes({ takesPixels }: Skin): readonly CellSize[] {
  return takesPixels ? PIXEL_CELLS : CHARACTER_CELLS;
}

interface Block {
  readonly material: Material;
  /** The same for the cells of one piece. */
  readonly piece: number | string;
  /** A colour that shows through an outline. */
  readonly behind?: TerminalColour;
}

export class BlockGrid {
  private readonly blocks: (Block | undefined)[] = [];

  constructor(readonly width: number, readonly height: number) {}

  /** Rows count from the floor. */
  set(x: number, y: number, block: Block): void {
    if (y < this.height) this.blocks[y * this.width + x] = block;
  }

  at(x: number, y: number): Block | undefined {
    return x < 0 || x >= this.width ? undefined : this.blocks[y * this.width + x];
  }

  joins(x: number, y: number, { piece, material }: Block): boolean {
    const other = this.at(x, y);
    return other?.piece === piece && other.material === material;
  }
}

/** The first column of a grid, and the row below its last. */
interface GridPlace {
  readonly x: number;
  readonly floor: number;
  readonly cell: CellSize;
}

export function drawBlocks(canvas: Canvas, skin: Skin, grid: BlockGrid, at: GridPlace): void {
  if (skin.takesPixels && at.cell.height > 1) return drawAsPixels(canvas, grid, at);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (grid.at(x, y)) drawCell(canvas, grid, at, x, y);
    }
  }
}

/** One cell, in whole characters. */
function drawCell(canvas: Canvas, grid: BlockGrid, at: GridPlace, x: number, y: number): void {
  const { cell } = at;
  const [left, top] = [at.x + x * cell.width, at.floor - (y + 1) * cell.height];
  const { glyphs } = canvas.theme;
  const block = grid.at(x, y)!;
  const { material, material: { text, edges }, behind } = block;
  const style = behind ? styleOf({ ...material.style, paper: behind.paper }) : material.style;
  const meets = (x: number, y: number): boolean =>
    edges === "dark" && grid.at(x, y)?.material.edges === "dark" && !grid.joins(x, y, block);
  const hasTop = edges === "light" && !grid.joins(x, y + 1, block);
  const hasBottom = meets(x, y - 1);
  const hasRight = meets(x + 1, y) && cell.width > 1;
  const isLetter = text[0] !== text[1] && text[1] === " ";
  for (let row = 0; row < cell.height; row++) {
    for (let column = 0; column < cell.width; column++) {
      const isMiddle = row === cell.height - 1 >> 1 && column === cell.width - 1 >> 1;
      let character = isLetter && !isMiddle ? " " : text[isLetter ? 0 : column % 2];
      if (hasRight && column === cell.width - 1) character = glyphs.rightEdge;
      else if (character === " " && hasBottom && row === cell.height - 1) {
        character = glyphs.bottomEdge;
      } else if (hasTop && row === 0) character = glyphs.topEdge;
      canvas.put(left + column, top + row, character, style);
    }
  }
}

/** A pixel is half a character. A piece is lit from the upper left. */
function drawAsPixels(canvas: Canvas, grid: BlockGrid, { x: left, floor, cell }: GridPlace): void {
  const side = cell.width;
  const pixel = (column: number, height: number): TerminalColour | undefined => {
    const [x, y] = [Math.floor(column / side), Math.floor(height / side)];
    const block = grid.at(x, y);
    if (!block) return undefined;
    const { face, light, dark, edges } = block.material;
    if (edges === "all" && column % side === 0 && !grid.joins(x - 1, y, block)) return light;
    if (height % side === side - 1 && !grid.joins(x, y + 1, block)) return light;
    if (height % side === 0 && !grid.joins(x, y - 1, block)) return dark;
    return column % side === side - 1 && !grid.joins(x + 1, y, block) ? dark : block.behind ?? face;
  };
  for (let row = 0; row < grid.height * cell.height; row++) {
    for (let column = 0; column < grid.width * side; column++) {
      const upper = pixel(column, 2 * row + 1);
      const lower = pixel(column, 2 * row);
      const either = upper ?? lower;
      if (!either) continue;
      const character = !upper ? "▀" : upper === lower ? " " : "▄";
      canvas.put(left + column, floor - 1 - row, character, pairStyle(lower ?? either, either));
    }
  }
}

const PAIRS = new WeakMap<TerminalColour, WeakMap<TerminalColour, Style>>();

function pairStyle(ink: TerminalColour, paper: TerminalColour): Style {
  if (!PAIRS.has(ink)) PAIRS.set(ink, new WeakMap());
  const styles = PAIRS.get(ink)!;
  if (!styles.has(paper)) {
    const ground = ink === paper ? { reverse: true } : { paper: paper.paper };
    styles.set(paper, styleOf({ ink: ink.ink, ...ground }));
  }
  return styles.get(paper)!;
}

/** The columns and rows that a form takes as it spawns. */
export function formSize({ shapes: [shape] }: Form, cell: CellSize): Size {
  return { columns: shape.width * cell.width, rows: Math.ceil(shape.height * cell.height) };
}

/** Draws a form as it spawns, with the lower left corner of its cells at a place. */
export function drawForm(
  canvas: Canvas,
  skin: Skin,
  form: Form,
  finish: Finish,
  at: GridPlace,
): void {
  const { cells, left, bottom, width, height } = form.shapes[0];
  const grid = new BlockGrid(width, height);
  const block = { material: skin.material(form.letter, finish), piece: 0 };
  for (const { x, y } of cells) grid.set(x - left, y - bottom, block);
  drawBlocks(canvas, skin, grid, at);
}
