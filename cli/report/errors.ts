import type { Verdict } from "../../replay/verdict.ts";
import { printable } from "../../replay/words.ts";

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

const LONGEST_ECHO = 200, ECHO_END = 60;

/** An argument as an error shows it: without its middle if it is long. */
export function shortArgument(argument: string): string {
  if (argument.length <= LONGEST_ECHO) return argument;
  return `${argument.slice(0, ECHO_END / 2)}...${argument.slice(-ECHO_END)}`;
}

/** A message that may quote some of the arguments, with each of those shortened and made printable. */
export function safeToEcho(message: string, args: readonly string[]): string {
  const values = args.flatMap((word) => [word.trimStart(), word.replace(/^--[\w-]+=|^-\w/, "")]);
  const short = values.reduce(
    (text, value) => text.replaceAll(value, () => shortArgument(value)),
    message,
  );
  return short.split("\n").map(printable).join("\n");
}

/** Such as `game.blocky:12: unknown input`. */
export function located(file: string, line: number | undefined, cause: string): string {
  return `${printable(shortArgument(file))}${line === undefined ? "" : `:${line}`}: ${cause}`;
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
