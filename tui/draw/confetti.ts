import type { ColourName } from "../../engine/pieces/drawings.ts";
import { Random } from "../../engine/random.ts";
import type { Canvas } from "./canvas.ts";
import type { Theme } from "./theme.ts";

export const CONFETTI_PICTURE_MS = 50;
export const CONFETTI_MS = 3500;
const COLOURS: readonly ColourName[] = ["red", "orange", "yellow", "green", "cyan", "purple"];
const CELLS_PER_SCRAP = 22;

/** Scraps fall through the window, each at its own pace, and are gone by `CONFETTI_MS`. */
export function drawConfetti(canvas: Canvas, theme: Theme, milliseconds: number): void {
  const area = { x: 1, y: 1, width: canvas.columns - 2, height: canvas.rows - 2 };
  // The same numbers in every picture, and none of them a game's.
  const random = new Random(1);
  for (let scrap = 0; scrap < area.width * area.height / CELLS_PER_SCRAP; scrap++) {
    const x = area.x + random.below(area.width);
    const start = random.below(CONFETTI_MS / 2);
    const fallen = (milliseconds - start) / (CONFETTI_MS / 4 + random.below(CONFETTI_MS / 4));
    if (fallen < 0 || fallen >= 1) continue;
    const style = theme.text(COLOURS[scrap % COLOURS.length]);
    canvas.put(
      x,
      area.y + Math.floor(fallen * area.height),
      scrap % 3 ? theme.glyphs.spark : "+",
      style,
    );
  }
}
