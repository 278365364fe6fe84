// The text form of a piece set, as docs/piece-sets.md describes it.

import type { PieceDrawing } from "../api.ts";

export class PieceFileError extends Error {
  override name = "PieceFileError";

  constructor(message: string, readonly line: number) {
    super(message);
  }
}

export interface PieceFile {
  readonly drawings: PieceDrawing[];
  /** For each drawing, the number of its `piece` line. */
  readonly lines: number[];
}

/** Reads the layout of the text. Whether its drawings are valid is judged with the setup. */
export function parsePieceFile(text: string): PieceFile {
  const drawings: PieceDrawing[] = [];
  const lines: number[] = [];
  let rows: string[] | null = null;
  let firstIndent = 0;

  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim();
    const words = line.split(/\s+/);
    const fault = (cause: string): PieceFileError => new PieceFileError(cause, index + 1);
    // A blank line ends a drawing, so that a rule of `#####` below it cannot become a row.
    if (line === "" && rows?.length) rows = null;
    if (line === "" || isComment(line)) continue;

    if (words[0].toLowerCase() === "piece") {
      if (words.length !== 3) throw fault('expected a letter and a colour, as in "piece T purple"');
      const colour = words[2].toLowerCase().replace("gray", "grey");
      drawings.push({ letter: words[1].toUpperCase(), colour, rows: rows = [] });
      lines.push(index + 1);
    } else if (/[^#.\s]/.test(line)) {
      throw fault('expected a line such as "piece T purple", or a row of # and .');
    } else if (rows === null) {
      throw fault('a drawing needs a line such as "piece T purple" above it');
    } else {
      // Uneven spaces may be meant as empty cells or as nothing, and a guess would change the form.
      const indent = raw.replaceAll("\t", "").search(/[#.]/);
      if (rows.length === 0) firstIndent = indent;
      if (words.length > 1 || indent !== firstIndent) {
        throw fault("draw an empty cell with a dot, not a space");
      }
      rows.push(line);
    }
  }
  return { drawings, lines };
}

/** `#` also draws a cell, so a comment is a `#` with a space and then words after it. */
function isComment(line: string): boolean {
  return /^#+\s/.test(line) && /[^#.\s]/.test(line);
}
