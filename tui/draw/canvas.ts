import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../../replay/text.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The parameters of an SGR sequence, such as `1;33`. Empty is the terminal's own style. */
export type Style = string;

/** Below this every character that is drawn takes one column, box and block signs included. */
const FIRST_WIDE = 0x1100;

function widthOf(character: string): number {
  const code = character.codePointAt(0)!;
  if (code < 0x300 || (code >= 0x2500 && code < 0x25a0)) return 1;
  if (/[\p{M}\p{Cf}]/u.test(character)) return 0;
  return code < FIRST_WIDE ? 1 : eastAsianWidth(code);
}

/** The same text, safe to draw. Nearly all of it is plain already. */
function drawable(text: string): string {
  return /^[ -~]*$/.test(text) ? text : printable(text).normalize();
}

/** The columns that `Canvas.text` takes for a text. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of drawable(text)) width += widthOf(character);
  return width;
}

/** A grid of styled characters. Whatever falls outside it is dropped. */
export class Canvas implements Size {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. The cell after a wide character is empty. */
  readonly characters: string[];
  readonly styles: Style[];
  private targets: { x: number; y: number; width: number; key: string }[] = [];

  constructor({ columns, rows }: Size) {
    this.columns = columns;
    this.rows = rows;
    this.characters = new Array<string>(columns * rows).fill(" ");
    this.styles = new Array<Style>(columns * rows).fill("");
  }

  holds(size: Size): boolean {
    return size.columns <= this.columns && size.rows <= this.rows;
  }

  /** The upper left corner of a centred area. */
  cornerOf(size: Size): { x: number; y: number } {
    return { x: (this.columns - size.columns) >> 1, y: (this.rows - size.rows) >> 1 };
  }

  clear(): void {
    this.characters.fill(" ");
    this.styles.fill("");
    this.targets = [];
  }

  /** Sets one cell to a character of the program's own, one column wide. */
  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return;
    const { characters } = this, cell = y * this.columns + x;
    // Half of a wide character cannot be shown.
    if (characters[cell] === "") characters[cell - 1] = " ";
    if (x + 1 < this.columns && characters[cell + 1] === "") characters[cell + 1] = " ";
    characters[cell] = character;
    this.styles[cell] = style;
  }

  /** Draws any text, with its control codes made visible. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style = ""): number {
    for (const character of drawable(text)) {
      const width = widthOf(character);
      if (width === 0) continue;
      if (x >= 0 && x + width <= this.columns) {
        this.put(x, y, character, style);
        if (width === 2) this.put(x + 1, y, "", style);
      }
      x += width;
    }
    return x;
  }

  /** Draws text that ends just before column `end`. */
  textLeftOf(end: number, y: number, text: string, style?: Style): void {
    this.text(end - textWidth(text), y, text, style);
  }

  /** Draws text around column `centre`. */
  centred(centre: number, y: number, text: string, style?: Style): void {
    this.text(centre - (textWidth(text) >> 1), y, text, style);
  }

  /** Makes a click on part of a row act as a key. */
  clickable(x: number, y: number, width: number, key: string): void {
    this.targets.push({ x, y, width, key });
  }

  keyAt(column: number, row: number): string | undefined {
    return this.targets.find(({ x, y, width }) => row === y && column >= x && column < x + width)
      ?.key;
  }
}
