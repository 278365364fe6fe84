// The colours of the pieces, and how to ask a terminal for them.

import { COLOUR_NAMES, type ColourName } from "../../engine/pieces/drawings.ts";
import type { Style } from "./canvas.ts";

/** How many colours a terminal has. */
export type Depth = "none" | "16" | "256" | "true";

/** For each name: 0xrrggbb, and the SGR code that stands in for it among 16 colours. */
export type Palette = Readonly<Record<ColourName, readonly [rgb: number, sgr: number]>>;

// Sixteen colours have no orange that can be told from yellow, so it becomes white or black.
export const DARK: Palette = {
  red: [0xff5560, 91],
  orange: [0xff9a2e, 97],
  yellow: [0xffe14d, 93],
  lime: [0xb4f04a, 32],
  green: [0x4cd964, 92],
  teal: [0x20b2a0, 36],
  cyan: [0x46dcf5, 96],
  blue: [0x5080ff, 94],
  purple: [0xb060ff, 95],
  magenta: [0xf55ce0, 95],
  pink: [0xffa8c8, 35],
  brown: [0xb07848, 33],
  white: [0xe8e8f0, 37],
  grey: [0x9094a0, 90],
};

export const LIGHT: Palette = {
  red: [0xdc2838, 31],
  orange: [0xf07800, 30],
  yellow: [0xd7b400, 33],
  lime: [0x80b800, 92],
  green: [0x18a040, 32],
  teal: [0x007870, 96],
  cyan: [0x00a8d0, 36],
  blue: [0x2850e0, 34],
  purple: [0x8838d8, 35],
  magenta: [0xd028b8, 35],
  pink: [0xf080a8, 95],
  brown: [0x885020, 91],
  white: [0x404050, 94],
  grey: [0x808490, 90],
};

/** Okabe and Ito's seven colours, in place of the seven of each standard set. */
export const COLOUR_BLIND: Palette = {
  ...DARK,
  red: [0xd55e00, 91],
  orange: [0xe69f00, 97],
  yellow: [0xf0e442, 93],
  green: [0x009e73, 92],
  cyan: [0x56b4e9, 96],
  blue: [0x0072b2, 94],
  purple: [0xcc79a7, 95],
  magenta: [0xcc79a7, 95],
};

function channels(rgb: number): number[] {
  return [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
}

/** The value of a colour's name or of `#rrggbb`. */
export function rgbOf(colour: string, palette: Palette): number {
  return colour[0] === "#" ? parseInt(colour.slice(1), 16) : palette[colour as ColourName][0];
}

/** A colour part of the way, from 0 to 1, towards another. */
export function mix(rgb: number, towards: number, share: number): number {
  const other = channels(towards);
  return channels(rgb).reduce(
    (sum, value, i) => sum << 8 | Math.round(value + (other[i] - value) * share),
    0,
  );
}

function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => distance(item) < distance(best) ? item : best);
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The style that makes a colour the foreground, as nearly as the terminal can. */
export function foreground(rgb: number, palette: Palette, depth: Depth): Style {
  const wanted = channels(rgb);
  if (depth === "none") return "";
  if (depth === "true") return `38;2;${wanted.join(";")}`;
  if (depth === "256") {
    const [red, green, blue] = wanted.map((value) =>
      CUBE_LEVELS.indexOf(nearest(CUBE_LEVELS, (level) => Math.abs(level - value)))
    );
    return `38;5;${16 + 36 * red + 6 * green + blue}`;
  }
  const distance = (name: ColourName): number =>
    Math.hypot(...channels(palette[name][0]).map((value, i) => value - wanted[i]));
  return `${palette[nearest(COLOUR_NAMES, distance)][1]}`;
}
