import type { ColourName } from "../../engine/pieces/drawings.ts";
import { BlockGrid, cellSizes, drawBlocks, USUAL_CELL } from "./blocks.ts";
import type { Canvas, Rectangle } from "./canvas.ts";
import type { Theme } from "./theme.ts";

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
export function drawLogo(canvas: Canvas, theme: Theme, room: Rectangle): number {
  const skin = theme.skin(FORMS);
  const grid = new BlockGrid(LETTERS.length * LETTER_CELLS - 1, ROWS);
  const cell =
    cellSizes(skin).find(({ width, height }) =>
      grid.width * width <= room.width && ROWS * height <= room.height
    ) ?? USUAL_CELL;
  LETTERS.forEach(([, rows], index) => {
    const material = skin.material(FORMS[index].letter, "active");
    const block = { material: { ...material, text: "  " }, piece: index };
    rows.split("/").forEach((row, down) =>
      [...row].forEach((mark, x) =>
        mark === "#" && grid.set(index * LETTER_CELLS + x, ROWS - 1 - down, block)
      )
    );
  });
  const floor = room.y + Math.ceil(ROWS * cell.height);
  drawBlocks(canvas, theme, skin, grid, {
    x: room.x + (room.width - grid.width * cell.width >> 1),
    floor,
    cell,
  });
  return floor;
}
