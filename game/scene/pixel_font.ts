// Capitals and figures five pixels high, for large text in a terminal and all text in a GIF.

/** The rows from the top, as digits in base 32. A wider or narrower glyph than 3 gives its width. */
// deno-fmt-ignore
const GLYPHS: Readonly<Record<string, string | [rows: string, width: number]>> = {
  0: "75557", 1: "26227", 2: "71747", 3: "71717", 4: "55711",
  5: "74717", 6: "74757", 7: "71111", 8: "75757", 9: "75717",
  A: "75755", B: "65656", C: "74447", D: "65556", E: "74647", F: "74644", G: ["f8b9f", 4],
  H: "55755", I: "72227", J: "11157", K: "55655", L: "44447", M: ["hrlhh", 5], N: ["9db99", 4],
  O: "75557", P: "75744", Q: ["eaaaf", 4], R: "75655", S: "34216", T: "72222", U: "55557",
  V: "55552", W: ["hhlrh", 5], X: "55255", Y: "55722", Z: "71247",
  " ": ["00000", 2], ":": ["01010", 1], ".": ["00001", 1], ",": ["00012", 2], "!": ["11101", 1],
  "-": "00700", "+": "02720", "/": "11244", "?": "61202", "%": "51245", "@": "75747",
  "(": ["12221", 2], ")": ["21112", 2], "'": ["11000", 1], _: "00007",
};

export const GLYPH_HEIGHT = 5;

function glyphOf(character: string): [rows: string, width: number] {
  const glyph = GLYPHS[character.toUpperCase()] ?? GLYPHS["?"];
  return typeof glyph === "string" ? [glyph, 3] : glyph;
}

export function pixelWidth(text: string): number {
  return [...text].reduce((sum, character) => sum + glyphOf(character)[1] + 1, -1);
}

/** Calls `dot` for each pixel of a text, with the index of its character. */
export function forEachDot(text: string, dot: (x: number, y: number, index: number) => void): void {
  let left = 0;
  [...text].forEach((character, index) => {
    const [rows, width] = glyphOf(character);
    for (let y = 0; y < GLYPH_HEIGHT; y++) {
      const bits = parseInt(rows[y], 32);
      for (let x = 0; x < width; x++) if (bits >> width - 1 - x & 1) dot(left + x, y, index);
    }
    left += width + 1;
  });
}
