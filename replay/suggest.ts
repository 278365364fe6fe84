// "Did you mean". It is apart from words.ts, which main.ts loads before any library may run.

import { closestMatch } from "leven";
import { SetupError } from "../engine/setup_error.ts";
import { Failure, orError } from "./failure.ts";
import { quote } from "./words.ts";

/** Such as `unknown input "lfet"; did you mean "left"?`. With no near miss it lists the choices. */
export function unknownWord(what: string, word: string, choices: readonly string[]): string {
  const maxDistance = Math.min(2, word.length - 1);
  // Swapped letters count as two edits, so "sede" would be as near to "mode" as to "seed".
  const letters = (text: string): string => [...text].sort().join("");
  const near = choices.find((choice) => letters(choice) === letters(word)) ??
    (maxDistance > 0 ? closestMatch(word, choices, { maxDistance }) : undefined);
  if (near) return `${what} ${quote(word)}; did you mean "${near}"?`;
  const expected = choices.length > 0 ? `; expected one of: ${choices.join(" ")}` : "";
  return `${what} ${quote(word)}${expected}`;
}

/** Does work that the engine may refuse. The refusal is thrown as the caller's own failure. */
export function setUp<Result>(
  work: () => Result,
  failure: (cause: string, error: SetupError) => Error = (cause) => new Failure(cause),
): Result {
  const result = orError(SetupError, work);
  if (!(result instanceof SetupError)) return result;
  const { message, unknown } = result;
  throw failure(unknown ? unknownWord(message, unknown.word, unknown.choices) : message, result);
}
