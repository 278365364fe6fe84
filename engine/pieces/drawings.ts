// What makes a custom piece set valid, whether it comes from a file, a replay or a program.

import type { PieceDrawing } from "../api.ts";
import { SetupError } from "../setup_error.ts";
import { drawnShape, MAX_SIDE } from "./shape.ts";

// deno-fmt-ignore
export const COLOUR_NAMES = [
  "red", "orange", "yellow", "lime", "green", "teal", "cyan", "blue", "purple", "magenta", "pink",
  "brown", "white", "grey",
] as const;

export type ColourName = typeof COLOUR_NAMES[number];

/** Throws at the first drawing that is malformed, or that cannot turn in a well of this size. */
export function checkDrawings(
  drawings: readonly PieceDrawing[],
  width: number,
  height: number,
): void {
  if (drawings.length === 0) throw new SetupError("the piece set has no piece", "pieces");
  drawings.forEach(({ letter, colour, rows }, index) => {
    const fault = (cause: string): SetupError => new SetupError(cause, "pieces", index);
    if (!/^[A-Z]$/.test(letter)) throw fault("a piece's name must be one letter, A to Z");
    if (drawings.findIndex((other) => other.letter === letter) < index) {
      throw fault(`the letter ${letter} is already taken by another piece`);
    }
    if (!COLOUR_NAMES.includes(colour as ColourName) && !/^#[0-9a-f]{6}$/.test(colour)) {
      const unknown = { word: colour, choices: [...COLOUR_NAMES, "#rrggbb"] };
      throw new SetupError("unknown colour", "pieces", index, unknown);
    }
    const marks = rows.join("");
    if (/[^#.]/.test(marks)) throw fault(`piece ${letter} must be drawn with only # and .`);
    if (!marks.includes("#")) throw fault(`piece ${letter} is empty: draw its cells with #`);
    const tooLarge = `piece ${letter} is larger than the limit of ${MAX_SIDE}x${MAX_SIDE}`;
    if (marks.replaceAll(".", "").length > MAX_SIDE ** 2) throw fault(tooLarge);
    const shape = drawnShape(rows, rows.length);
    const side = Math.max(shape.width, shape.height);
    if (side > MAX_SIDE) throw fault(tooLarge);
    if (side > Math.min(width, height)) {
      throw fault(`piece ${letter} is ${side} cells long: too large for a ${width}x${height} well`);
    }
  });
}

/** A valid drawing without its empty margins, which mean nothing. */
export function cropDrawing({ letter, colour, rows }: PieceDrawing): PieceDrawing {
  const { left, bottom, width, height } = drawnShape(rows, rows.length);
  const end = rows.length - bottom;
  const crop = (row: string): string => row.slice(left, left + width).padEnd(width, ".");
  return { letter, colour, rows: rows.slice(end - height, end).map(crop) };
}
