// Writes as few bytes as it can to turn the last picture into the next.

import type { Canvas } from "../draw/canvas.ts";
import { CSI, PLAIN, type Style, styleChange } from "./style.ts";

/** A shorter update reaches the terminal in one piece, so it cannot tear. */
const SYNCHRONIZE_FROM = 512;

export class Painter {
  private characters: string[] = [];
  private styles: Style[] = [];
  private pen: Style = PLAIN;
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
      output += styleChange(this.pen, style);
      this.pen = style;
      for (const cell of cells) output += this.write(cell, canvas);
    }
    return output.length < SYNCHRONIZE_FROM ? output : `${CSI}?2026h${output}${CSI}?2026l`;
  }

  private wipe(canvas: Canvas): string {
    this.characters = canvas.characters.map(() => " ");
    this.styles = canvas.styles.map(() => PLAIN);
    this.pen = PLAIN;
    this.cursor = null;
    return `${CSI}m${CSI}2J`;
  }

  private changesByStyle({ characters, styles }: Canvas): Map<Style, number[]> {
    const changes = new Map<Style, number[]>([[this.pen, []]]);
    const { characters: shown, styles: shownStyles } = this;
    for (let cell = 0; cell < characters.length; cell++) {
      if (characters[cell] === shown[cell] && styles[cell] === shownStyles[cell]) continue;
      const style = this.styles[cell] = styles[cell];
      this.characters[cell] = characters[cell];
      if (characters[cell] === "") continue;
      if (!changes.has(style)) changes.set(style, []);
      changes.get(style)!.push(cell);
    }
    return changes;
  }

  private write(cell: number, { columns, characters }: Canvas): string {
    const x = cell % columns;
    const y = (cell - x) / columns;
    const move = this.moveTo(x, y);
    let width = 1;
    while (characters[cell + width] === "") width++;
    const isCertain = x + 1 < columns && width === 1 && characters[cell].length === 1;
    this.cursor = isCertain ? { x: x + 1, y } : null;
    // Terminals differ on the width of a letter with marks, so what it may not cover is erased.
    return move + (width > 1 ? `${CSI}${width}X` : "") + characters[cell];
  }

  private moveTo(x: number, y: number): string {
    const absolute = `${CSI}${y + 1};${x + 1}H`;
    if (!this.cursor) return absolute;
    const down = y - this.cursor.y;
    const right = x - this.cursor.x;
    // Not LF or VT to go down: the tty, or the Windows console, would add a carriage return.
    const relative = (down > 0 ? steps(down, "B") : steps(-down, "A")) +
      (right > 0 ? steps(right, "C") : steps(-right, "D", "\b"));
    return relative.length < absolute.length ? relative : absolute;
  }
}

/** A move in one direction: by repeating a control code if that is shorter than the sequence. */
function steps(count: number, final: string, code?: string): string {
  if (count === 0) return "";
  return code && count <= 3 ? code.repeat(count) : `${CSI}${count === 1 ? "" : count}${final}`;
}
