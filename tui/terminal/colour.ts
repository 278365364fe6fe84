// How to ask a terminal for a colour.

import { channels, type Palette } from "../../game/look/palette.ts";

/** How many colours a terminal has. */
export type Depth = "none" | "16" | "256" | "true";

/** The nearest that a terminal can come to a colour, and its SGR parameters. */
export interface TerminalColour {
  readonly rgb: number;
  readonly ink: string;
  readonly paper: string;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREYS = 24;

function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => distance(item) < distance(best) ? item : best);
}

function distance(a: number, b: number): number {
  const other = channels(b);
  return Math.hypot(...channels(a).map((value, i) => value - other[i]));
}

function of256(rgb: number): TerminalColour {
  const levels = channels(rgb).map((value) =>
    nearest(CUBE_LEVELS, (level) => Math.abs(level - value))
  );
  const [red, green, blue] = levels.map((level) => CUBE_LEVELS.indexOf(level));
  const mean = channels(rgb).reduce((sum, value) => sum + value) / 3;
  const grey = Math.max(0, Math.min(GREYS - 1, Math.round((mean - 8) / 10)));
  const [index, shown] = nearest([
    [FIRST_OF_CUBE + 36 * red + 6 * green + blue, levels[0] << 16 | levels[1] << 8 | levels[2]],
    [FIRST_GREY + grey, (8 + 10 * grey) * 0x010101],
  ], ([, shown]) => distance(shown, rgb));
  return { rgb: shown, ink: `38;5;${index}`, paper: `48;5;${index}` };
}

/** Among 16 colours the look is the terminal's own, so the palette names a stand-in for each. */
export function terminalColour(rgb: number, palette: Palette, depth: Depth): TerminalColour {
  if (depth === "none") return { rgb, ink: "", paper: "" };
  if (depth === "256") return of256(rgb);
  const values = channels(rgb).join(";");
  if (depth === "true") return { rgb, ink: `38;2;${values}`, paper: `48;2;${values}` };
  const [, code] = nearest(Object.values(palette), ([other]) => distance(other, rgb));
  return { rgb, ink: `${code}`, paper: `${code + 10}` };
}
