// The colours of the pieces.

import type { ColourName } from "../../engine/pieces/drawings.ts";

/** For each name: 0xrrggbb, and the SGR code that stands in for it among 16 colours. */
export type Palette = Readonly<Record<ColourName, readonly [rgb: number, sgr: number]>>;

// Of sixteen colours, few stand out on black or on white. Pieces that must share one get letters.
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
  orange: [0xe86400, 91],
  yellow: [0xb49000, 91],
  lime: [0x649c00, 90],
  green: [0x109838, 90],
  teal: [0x007870, 94],
  cyan: [0x009cc4, 94],
  blue: [0x2850e0, 34],
  purple: [0x8838d8, 35],
  magenta: [0xd028b8, 35],
  pink: [0xe05890, 95],
  brown: [0x885020, 31],
  white: [0x404050, 90],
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

export function channels(rgb: number): number[] {
  return [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
}

/** The value of a colour's name or of `#rrggbb`. */
export function rgbOf(colour: string, palette: Palette): number {
  return colour[0] === "#" ? parseInt(colour.slice(1), 16) : palette[colour as ColourName][0];
}

/** A colour part of the way, from 0 to 1, towards another. */
export function mix(rgb: number, towards: number, share: number): number {
  const other = channels(towards);
  const mixed = channels(rgb).map((value, i) => Math.round(value + (other[i] - value) * share));
  return mixed.reduce((sum, value) => sum << 8 | value);
}

function luminance(rgb: number): number {
  const [red, green, blue] = channels(rgb).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(a: number, b: number): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isLight(rgb: number): boolean {
  return contrast(rgb, 0x000000) > contrast(rgb, 0xffffff);
}

/** What WCAG asks of anything that must be seen and is not text. */
export const LEAST_CONTRAST = 3;

/** A colour, made darker or lighter as far as it takes to stand out from a background. */
export function visibleOn(background: number, rgb: number, least: number = LEAST_CONTRAST): number {
  const away = isLight(background) ? 0x000000 : 0xffffff;
  if (contrast(rgb, background) >= least) return rgb;
  let [tooNear, enough] = [0, 1];
  for (let halvings = 0; halvings < 7; halvings++) {
    const share = (tooNear + enough) / 2;
    if (contrast(mix(rgb, away, share), background) >= least) enough = share;
    else tooNear = share;
  }
  return mix(rgb, away, enough);
}
