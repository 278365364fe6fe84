// A setup as a program gives it, which may have any keys and types.

import type { Setup } from "./api.ts";
import { isObject, shown } from "./guard.ts";
import type { Rules } from "./mode.ts";
import { resolveRules } from "./rules.ts";
import { SetupError } from "./setup_error.ts";
import { checkKeys } from "./setup_keys.ts";

function isText(value: unknown): boolean {
  return typeof value === "string";
}

/** The entries of a `Map` are no keys, and would be passed over. */
function isPlain(value: unknown): boolean {
  return isObject(value) && !(Symbol.iterator in value);
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}

function isDrawing(value: unknown): boolean {
  return isObject(value) && isText(value.letter) && isText(value.colour) &&
    isListOf(value.rows, isText);
}

/** The types that `resolveRules` takes on trust. */
function checkTypes(setup: Setup): void {
  const { queue = "", well = [], options, pieces } = setup;
  if (!isText(queue)) throw new SetupError("the queue must be a string of letters", "queue");
  if (!isText(setup.hold ?? "")) throw new SetupError("the hold must be a piece's letter", "hold");
  if (!isListOf(well, isText)) throw new SetupError("the well must be an array of strings", "well");
  if (options && !isPlain(options)) {
    throw new SetupError("the options must be an object, such as { das: 8 }", "options");
  }
  if (pieces && !isListOf(pieces, isDrawing)) {
    throw new SetupError("the pieces must be an array of { letter, colour, rows }", "pieces");
  }
}

/** Like `resolveRules`, but an error says everything in its message. */
export function checkedRules(setup: Setup): Rules {
  if (!isObject(setup) || !isText(setup.mode)) {
    throw new SetupError(`a setup must name its mode, as in { mode: "sprint" }`, "mode");
  }
  try {
    checkKeys(setup);
    checkTypes(setup);
    return resolveRules(setup);
  } catch (error) {
    if (!(error instanceof SetupError) || !error.unknown) throw error;
    const { word, choices } = error.unknown;
    const known = choices.length > 0 ? `the choices are ${choices.join(", ")}` : "it takes none";
    throw new SetupError(`${error.message} ${shown(word)}; ${known}`, error.field, error.at);
  }
}
