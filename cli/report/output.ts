// Standard output, for people and for programs.

import { escapeCharacter, UNPRINTABLE } from "../../replay/words/text.ts";
import { writeAll } from "../files/write_all.ts";
import { causeOf, UserError } from "./errors.ts";

/** What a shell reports for a program that SIGPIPE ended. */
const EXIT_BROKEN_PIPE = 141;

export function print(text: string): void {
  printWith(() => writeAll(Deno.stdout, text));
}

/** Ends the program quietly if the reader has gone, as after `| head`. */
export function printWith(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(EXIT_BROKEN_PIPE);
    // Left to crash, a full disk would exit with 1, which means a false claim.
    throw new UserError(`standard output cannot be written: ${causeOf(error)}`);
  }
}

export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${line}\n`).join(""));
}

export function warn(message: string): void {
  console.error("blocky: %s", message);
}

/** In one write, since there may be thousands. */
export function warnAll(messages: readonly string[]): void {
  if (messages.length > 0) warn(messages.join("\nblocky: "));
}

/** One line of JSON in which no character can act on a terminal. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(UNPRINTABLE, escapeCharacter)}\n`;
}

const SGR = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

export type Paint = (style: keyof typeof SGR, text: string) => string;

export function paintWith(colour: boolean): Paint {
  return (style, text) => colour ? `\x1b[${SGR[style]}m${text}\x1b[m` : text;
}

export function stdoutHasColour(): boolean {
  return Deno.stdout.isTerminal() && !Deno.noColor;
}
