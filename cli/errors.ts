import { printable } from "../replay/text.ts";
import type { Verdict } from "../replay/verdict.ts";

export const EXIT_OK = 0, EXIT_FALSE_CLAIM = 1, EXIT_BAD_INPUT = 2;

export const EXIT_CODES: Readonly<Record<Verdict["status"], number>> = {
  verified: EXIT_OK,
  mismatch: EXIT_FALSE_CLAIM,
  incomplete: EXIT_FALSE_CLAIM,
  invalid: EXIT_BAD_INPUT,
  unsupported: EXIT_BAD_INPUT,
};

/** A failure that the user can mend. It is shown as one line, with no stack trace. */
export class UserError extends Error {
  override name = "UserError";

  constructor(message: string, readonly exitCode: number = EXIT_BAD_INPUT) {
    super(message);
  }
}

/** Such as `game.blocky:12: unknown input`. */
export function located(file: string, line: number | undefined, cause: string): string {
  return `${printable(file)}${line === undefined ? "" : `:${line}`}: ${cause}`;
}

/** The cause of a failed file operation, such as "permission denied", without Deno's details. */
export function causeOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "no such file or folder";
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder";
  if (error instanceof Deno.errors.NotCapable) {
    return "Deno's permissions do not allow access to it";
  }
  const message = error instanceof Error ? error.message : String(error);
  return printable(
    message.replace(/ \(os error .*/s, "").replace(
      /^\w(?=[a-z])/,
      (letter) => letter.toLowerCase(),
    ),
  );
}
