// The keys of a setup. One that is unknown or misplaced would silently give another game.

import type { PieceDrawing, Setup } from "./api.ts";
import { isObject, shown } from "./guard.ts";
import type { Mode } from "./mode.ts";
import { findMode } from "./modes.ts";
import { SetupError } from "./setup_error.ts";

// deno-fmt-ignore
const SETUP_KEYS: readonly string[] = [
  "mode", "seed", "queue", "hold", "well", "options", "width", "height", "pieces",
] satisfies (keyof Setup)[];
const PIECE_KEYS: readonly string[] = ["letter", "colour", "rows"] satisfies (keyof PieceDrawing)[];
const META_KEYS: readonly string[] = ["meta", "player", "date"];
const IN_META = `it belongs in the second argument: record(setup, { player: "ada" })`;

function optionNames(mode: Mode): string[] {
  return Object.keys(mode.options(mode.height));
}

/** Where a key belongs, with an example, if a game of this mode has a place for it. */
export function rightPlace(key: string, value: unknown, mode: Mode): string | undefined {
  const entry = `{ ${key}: ${isObject(value) ? "..." : shown(value)} }`;
  if (optionNames(mode).includes(key)) return `it belongs in the setup's options: ${entry}`;
  if (SETUP_KEYS.includes(key)) return `it belongs at the top of the setup: ${entry}`;
  if (PIECE_KEYS.includes(key)) return `it belongs in the setup's pieces: [${entry}]`;
}

/** Throws a `SetupError` for the first key, at any depth, that does not belong where it is. */
export function checkKeys(setup: Setup): void {
  const mode = findMode(setup.mode);
  const check = (
    part: unknown,
    keys: readonly string[],
    lack: string,
    field: keyof Setup,
  ): void => {
    // A part of the wrong type has an error of its own.
    if (!isObject(part) || Array.isArray(part)) return;
    const word = Object.keys(part).find((key) => !keys.includes(key));
    if (word === undefined) return;
    const place = META_KEYS.includes(word) ? IN_META : rightPlace(word, part[word], mode);
    if (place) throw new SetupError(`${lack} ${shown(word)}; ${place}`, field);
    throw new SetupError(lack, field, word, { word, choices: keys });
  };
  check(setup, SETUP_KEYS, `a setup of ${mode.name} has no key`, "mode");
  check(setup.options, optionNames(mode), `${mode.name} has no option`, "options");
  if (!Array.isArray(setup.pieces)) return;
  for (const [index, piece] of setup.pieces.entries()) {
    check(piece, PIECE_KEYS, `pieces[${index}] has no key`, "pieces");
  }
}
