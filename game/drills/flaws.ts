// Finds the slips in a build's drawing that no order of pieces could get past, and says where they are.

import { TETROMINOES } from "../../engine/bot/modern/tetrominoes.ts";
import type { Offset } from "../../engine/pieces/shape.ts";
import { counted } from "../../replay/words.ts";

/** Cells of one colour that touch, the lowest first. It may be several pieces. */
interface Patch {
  readonly letter: string;
  readonly cells: readonly Offset[];
}

/** A larger patch has too many ways to be cut into pieces, and is left to the solver. */
const MOST_CELLS_TO_CUT = 16;

/** The letter of each shape. */
const SHAPES = new Map(
  Object.values(TETROMINOES).flatMap(({ letter, outlines }) =>
    outlines.map(({ cells }): [string, string] => [shapeOf(cells), letter])
  ),
);

/** The same for cells that are moved, or drawn in two parts. */
function shapeOf(cells: readonly Offset[]): string {
  const left = Math.min(...cells.map(({ x }) => x));
  const rows = [...new Set(cells.map(({ y }) => y))].sort((a, b) => a - b);
  return cells.map(({ x, y }) => `${x - left}${rows.indexOf(y)}`).sort().join();
}

/** Whether cells can be cut into pieces of a letter. `begun` is the piece that is being cut. */
function canCut(cells: readonly Offset[], letter: string, begun: readonly Offset[] = []): boolean {
  if (begun.length === 4) return SHAPES.get(shapeOf(begun)) === letter && canCut(cells, letter);
  if (begun.length === 0) return cells.length === 0 || canCut(cells.slice(1), letter, [cells[0]]);
  return cells.some((cell, at) =>
    lowestFirst(begun.at(-1)!, cell) < 0 && canCut(cells.toSpliced(at, 1), letter, [...begun, cell])
  );
}

function lowestFirst(a: Offset, b: Offset): number {
  return a.y - b.y || a.x - b.x;
}

function isMisshapen({ letter, cells }: Patch): boolean {
  return cells.length % 4 !== 0 || cells.length <= MOST_CELLS_TO_CUT && !canCut(cells, letter);
}

export class Drawing {
  /** From the floor, less the full grey rows, which count as cleared. */
  private readonly rows: readonly string[];
  /** What the page calls each of those rows. */
  private readonly rowNumbers: readonly number[];
  private readonly patches: Patch[] = [];

  constructor(page: readonly string[]) {
    const fromFloor = page.toReversed();
    this.rowNumbers = fromFloor.flatMap((row, y) => /[^#]/.test(row) ? [y + 1] : []);
    this.rows = this.rowNumbers.map((number) => fromFloor[number - 1]);
    const unseen = this.rows.map((row) => [...row]);
    unseen.forEach((row, y) =>
      row.forEach((letter, x) => {
        if (!(letter in TETROMINOES)) return;
        const cells = this.takePatch(unseen, letter, x, y).sort(lowestFirst);
        this.patches.push({ letter, cells });
      })
    );
  }

  /** Why it cannot be built, if that shows without a search. */
  flaw(): string | undefined {
    const flawed = this.patches.filter((patch) => isMisshapen(patch) || this.isFloating(patch));
    if (flawed.length === 0) return undefined;
    if (flawed[0].cells[0].y >= (this.seam() ?? Infinity)) return this.secondDrawing();
    // A cell in the wrong colour spoils two patches, and is itself the smaller.
    const [misshapen] = flawed.filter(isMisshapen).sort((a, b) => a.cells.length - b.cells.length);
    const { letter, cells } = misshapen ?? flawed[0];
    const place = `at column ${cells[0].x + 1}, row ${this.rowNumbers[cells[0].y]}`;
    if (!misshapen) return `the ${letter} ${place} rests on nothing`;
    if (cells.length % 4 !== 0) {
      return `${place} it has ${counted(cells.length, "cell")} of ${letter}, and a piece has 4`;
    }
    const shape = SHAPES.get(shapeOf(cells));
    return shape
      ? `the piece ${place} has the shape of ${shape} but the colour of ${letter}`
      : `the ${cells.length} cells ${place} have the colour of ${letter} but not its shape`;
  }

  /** Where another drawing seems to begin, in words. That alone may not stop a build. */
  secondDrawing(): string | undefined {
    const seam = this.seam();
    if (seam === undefined) return undefined;
    return `a second drawing seems to start in row ${
      this.rowNumbers[seam]
    }: leave an empty row under it`;
  }

  /** The lowest row that has pieces on both sides, none across, and a sign of standing apart. */
  private seam(): number | undefined {
    const { rows, rowNumbers, patches } = this;
    return rows.keys().find((y) => {
      const above = patches.filter(({ cells }) => cells.at(-1)!.y >= y);
      if (above.length === 0 || above.length === patches.length) return false;
      if (above.some(({ cells }) => cells[0].y < y)) return false;
      const isRuledOff = rowNumbers[y] > rowNumbers[y - 1] + 1;
      const touches = [...rows[y]].some((mark, x) => mark !== "." && rows[y - 1][x] !== ".");
      const hangs = (patch: Patch): boolean =>
        patch.cells[0].y === y && this.isFloating(patch) && !isMisshapen(patch);
      return isRuledOff || !touches || above.some(hangs);
    });
  }

  private isFloating({ letter, cells }: Patch): boolean {
    return cells.every(({ x, y }) => y > 0 && [".", letter].includes(this.rows[y - 1][x]));
  }

  /** Rubs a patch out of `unseen`. It reaches across full rows, which may clear before it locks. */
  private takePatch(unseen: string[][], letter: string, x: number, y: number): Offset[] {
    if (unseen[y]?.[x] !== letter) return [];
    unseen[y][x] = ".";
    const neighbours = [[x - 1, y], [x + 1, y]];
    for (const step of [-1, 1]) {
      for (let row = y + step; row in this.rows; row += step) {
        neighbours.push([x, row]);
        if (this.rows[row].includes(".")) break;
      }
    }
    return [{ x, y }, ...neighbours.flatMap(([x, y]) => this.takePatch(unseen, letter, x, y))];
  }
}
