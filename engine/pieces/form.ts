import type { PieceDrawing } from "../api.ts";
import type { Well } from "../well.ts";
import { centredShape, drawnShape, type Offset, rigidTurns, type Shape } from "./shape.ts";

/** A turn that does not fit in place, with the box at x, y. */
export interface BlockedTurn {
  readonly well: Pick<Well, "isFilled">;
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** A rotation rule: the offsets to try, in order, for a turn that does not fit in place. */
export type Kicks = (turn: BlockedTurn) => readonly Offset[];

const NONE: readonly Offset[] = [];
export const neverKick: Kicks = () => NONE;

/** Keys are turns, such as `0>1`. Values are the tests after the one in place, as `x,y`. */
export function kickTable(tests: Record<string, string>): Kicks {
  const table: Offset[][] = [];
  for (const [turn, offsets] of Object.entries(tests)) {
    const [from, to] = turn.split(">").map(Number);
    table[from * 4 + to] = offsets.split(" ").map((offset) => {
      const [x, y] = offset.split(",").map(Number);
      return { x, y };
    });
  }
  return ({ from, to }) => table[from * 4 + to];
}

export interface Coloured {
  readonly letter: string;
  readonly colour: string;
  /** Whether it is meant to look like another piece, and so needs no letter to tell them apart. */
  readonly sharesColour?: boolean;
}

/** A kind of piece: how it looks and how it turns. */
export interface Form extends Coloured {
  /** The side of the square in which it turns. */
  readonly box: number;
  /** By orientation. */
  readonly shapes: readonly Shape[];
  readonly kicks: Kicks;
  /** Whether it can score a T-spin. */
  readonly spins: boolean;
}

/** The form of a drawing: centred in the smallest square that holds it, and turning rigidly. */
export function drawnForm(drawing: PieceDrawing, kicksFor: (box: number) => Kicks): Form {
  const { letter, colour, rows } = drawing;
  const shape = centredShape(drawnShape(rows, rows.length));
  const box = Math.max(shape.width, shape.height);
  const shapes = rigidTurns(shape, box);
  return { letter, colour, box, shapes, kicks: kicksFor(box), spins: false };
}

/** `pictures` are the orientations, repeating if fewer than four; `/` separates their rows. */
export function picturedForm(
  letter: string,
  colour: string,
  kicks: Kicks,
  pictures: string[],
): Form {
  const box = 4;
  const shapes = [0, 1, 2, 3].map((n) => drawnShape(pictures[n % pictures.length].split("/"), box));
  return { letter, colour, box, shapes, kicks, spins: false };
}

/** The empty rows of a form's box above its cells, in the spawn orientation. */
export function headroom({ box, shapes }: Form): number {
  return box - shapes[0].bottom - shapes[0].height;
}
