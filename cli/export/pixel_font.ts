// Letters of 3 by 5 pixels: an octal digit for each row, from the top.

// deno-fmt-ignore
const GLYPHS: Readonly<Record<string, string>> = {
  0: "75557", 1: "26227", 2: "71747", 3: "71717", 4: "55711",
  5: "74717", 6: "74757", 7: "71111", 8: "75757", 9: "75717",
  A: "25755", C: "34443", D: "65556", E: "74647", G: "34553", H: "55755", I: "72227", L: "44447",
  M: "57755", N: "65555", O: "25552", R: "65655", S: "34216", T: "72222", V: "55552", X: "55255",
  ":": "02020", "-": "00700",
};

const GLYPH_ADVANCE = 4;
export const GLYPH_HEIGHT = 5;

/** Calls `dot` for each pixel of a text. The font has only the signs that a picture needs. */
export function forEachDot(text: string, dot: (x: number, y: number) => void): void {
  [...text].forEach((character, index) =>
    [...GLYPHS[character] ?? ""].forEach((row, y) => {
      for (let x = 0; x < 3; x++) if (Number(row) & 4 >> x) dot(index * GLYPH_ADVANCE + x, y);
    })
  );
}
