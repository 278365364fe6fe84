// Writes as few bytes as it can to turn the last picture into the next.

import type { Canvas, Style } from "./canvas.ts";

const CSI = "\x1b[";

/** A shorter update reaches the terminal in one piece, so it cannot tear. */
const SYNCHRONIZE_FROM = 512;

const COLOUR_ONLY = /^([39][0-7]|38;5;\d+|38;2;\d+;\d+;\d+)$/;

export class Painter {
  private characters: string[] = [];
  private styles: Style[] = [];
  private pen: Style = "";
  /** Null when the terminal may not agree on where the cursor is. */
  private cursor: { x: number; y: number } | null = null;

  /** Makes the next paint start from a blank window. */
  forget(): void {
    this.characters = [];
  }

  paint(canvas: Canvas): string {
    let output = this.characters.length === canvas.characters.length ? "" : this.wipe(canvas);
    // A change of style costs more than a move, so cells are written a style at a time.
    for (const [style, cells] of this.changesByStyle(canvas)) {
      output += this.takePen(style);
      for (const cell of cells) output += this.write(cell, canvas);
    }
    return output.length < SYNCHRONIZE_FROM ? output : `${CSI}?2026h${output}${CSI}?2026l`;
  }

  private wipe(canvas: Canvas): string {
    this.characters = canvas.characters.map(() => " ");
    this.styles = canvas.styles.map(() => "");
    this.pen = "";
    this.cursor = null;
    return `${CSI}m${CSI}2J`;
  }

  private changesByStyle({ characters, styles }: Canvas): Map<Style, number[]> {
    const changes = new Map<Style, number[]>([[this.pen, []]]);
    for (let cell = 0; cell < characters.length; cell++) {
      if (characters[cell] === this.characters[cell] && styles[cell] === this.styles[cell]) {
        continue;
      }
      const style = this.styles[cell] = styles[cell];
      this.characters[cell] = characters[cell];
      if (characters[cell] === "") continue;
      if (!changes.has(style)) changes.set(style, []);
      changes.get(style)!.push(cell);
    }
    return changes;
  }

  private takePen(style: Style): string {
    if (style === this.pen) return "";
    const replacesPen = COLOUR_ONLY.test(this.pen) && COLOUR_ONLY.test(style);
    const reset = this.pen === "" || style === "" || replacesPen ? "" : "0;";
    this.pen = style;
    return `${CSI}${reset}${style}m`;
  }

  private write(cell: number, { columns, characters }: Canvas): string {
    const x = cell % columns, y = (cell - x) / columns, move = this.moveTo(x, y);
    const isCertain = x + 1 < columns && characters[cell + 1] !== "";
    this.cursor = isCertain ? { x: x + 1, y } : null;
    return move + characters[cell];
  }

  private moveTo(x: number, y: number): string {
    const absolute = `${CSI}${y + 1};${x + 1}H`;
    if (!this.cursor) return absolute;
    const down = y - this.cursor.y, right = x - this.cursor.x;
    // VT goes down a row and, unlike LF, is not turned into a return by the tty.
    const relative = (down > 0 ? steps(down, "B", "\v") : steps(-down, "A")) +
      (right > 0 ? steps(right, "C") : steps(-right, "D", "\b"));
    return relative.length < absolute.length ? relative : absolute;
  }
}

/** A move in one direction: by repeating a control code if that is shorter than the sequence. */
function steps(count: number, final: string, code?: string): string {
  if (count === 0) return "";
  return code && count <= 3 ? code.repeat(count) : `${CSI}${count === 1 ? "" : count}${final}`;
}
