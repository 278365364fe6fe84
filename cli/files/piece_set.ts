import type { PieceDrawing } from "../../engine/api.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile, PieceFileError } from "../../engine/pieces/piece_file.ts";
import { decodeText, toUtf8 } from "../../replay/read/encoding.ts";
import { foreignKind } from "../../replay/read/foreign_files.ts";
import { unknownWord } from "../../replay/words/text.ts";
import { located, UserError } from "../report/errors.ts";
import { readSmallFile } from "./small_file.ts";

export interface PieceSet {
  readonly name: string;
  readonly drawings: readonly PieceDrawing[];
  /** For each drawing, its line in the file. */
  readonly lines: readonly number[];
}

/** A built-in set by its name, or else a file. `./cluster` names a file called that. */
export function loadPieceSet(name: string): PieceSet {
  const builtIn = BUILT_IN_SETS.get(name.toLowerCase());
  if (builtIn !== undefined) return { name: name.toLowerCase(), ...parsePieceFile(builtIn) };
  const bytes = readSmallFile(name);
  if (!bytes) {
    const cause = unknownWord("no piece file or built-in set", name, [...BUILT_IN_SETS.keys()]);
    throw new UserError(cause);
  }
  try {
    return { name, ...parsePieceFile(decodeText(bytes)) };
  } catch (error) {
    if (!(error instanceof PieceFileError)) throw error;
    const kind = foreignKind(toUtf8(bytes));
    if (kind) throw new UserError(located(name, undefined, `this is ${kind}, not a piece set`));
    throw new UserError(located(name, error.line, error.message));
  }
}
