// How a game differs from its mode's usual one, which decides its score table.

import type { PieceDrawing, Setup } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { cropDrawing } from "../../engine/pieces/drawings.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { hex, said } from "../words.ts";
import { checksum } from "./checksum.ts";

/** Filled on first use: parsing the sets takes longer than verifying a short game. */
const BUILT_IN_NAMES = new Map<string, string>();

/** Such as `lines 20, 12x20`, and empty for the usual game. Handling makes no difference. */
export function variantOf({ mode, options, setup, width, height }: Rules): string {
  const usual = mode.options(mode.height);
  const parts = Object.keys(options)
    .filter((name) => !usual[name].sharesTable && options[name] !== usual[name].default)
    .map((name) => `${name} ${options[name]}`);
  if (setup.width !== undefined) parts.push(`${width}x${height}`);
  if (setup.pieces) parts.push(setName(setup.pieces));
  return [...parts, ...chosenStart(setup)].join(", ");
}

/** The ways in which a game does not start as its seed would have it. */
export function chosenStart({ queue, well, hold }: Setup): string[] {
  return said([queue && "chosen queue", well && "chosen position", hold && "chosen hold"]);
}

/** A set is known by its shapes, so new colours or letters do not start a new table. */
function setName(pieces: readonly PieceDrawing[]): string {
  if (BUILT_IN_NAMES.size === 0) {
    for (const [name, text] of BUILT_IN_SETS) {
      BUILT_IN_NAMES.set(shapesOf(parsePieceFile(text).drawings), name);
    }
  }
  const shapes = shapesOf(pieces);
  return BUILT_IN_NAMES.get(shapes) ?? `pieces ${hex(checksum(shapes))}`;
}

function shapesOf(pieces: readonly PieceDrawing[]): string {
  return pieces.map((drawing) => cropDrawing(drawing).rows.join("/")).sort().join(" ");
}
