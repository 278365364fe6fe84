import { forEachDot, GLYPH_HEIGHT, pixelWidth } from "../../game/look/pixel_font.ts";

const TEXT_SCALE = 2;
export const TEXT_HEIGHT = GLYPH_HEIGHT * TEXT_SCALE;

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
