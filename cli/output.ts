// What the commands tell people and programs: exit codes, errors, standard output and progress.

import { bytesOf } from "../replay/encoding.ts";
import { Failure } from "../replay/failure.ts";
import type { Verdict } from "../replay/verdict.ts";
import { escapeCharacter, leftToRight, printable, UNPRINTABLE } from "../replay/words.ts";
import type { Env } from "./store/folders.ts";

export const EXIT_OK = 0, EXIT_FALSE_CLAIM = 1, EXIT_BAD_INPUT = 2;

export const EXIT_CODES: Readonly<Record<Verdict["status"], number>> = {
  verified: EXIT_OK,
  mismatch: EXIT_FALSE_CLAIM,
  incomplete: EXIT_FALSE_CLAIM,
  invalid: EXIT_BAD_INPUT,
  unsupported: EXIT_BAD_INPUT,
};

const LONGEST_ECHO = 200, ECHO_END = 60;

/** An argument as an error shows it: without its middle if it is long. */
export function shortArgument(argument: string): string {
  if (argument.length <= LONGEST_ECHO) return argument;
  return `${argument.slice(0, ECHO_END / 2)}...${argument.slice(-ECHO_END)}`;
}

/** A message that may quote some of the arguments, with each of those shortened and made printable. */
export function safeToEcho(message: string, args: readonly string[]): string {
  const values = args.flatMap((word) => [word.trimStart(), word.replace(/^--[\w-]+=|^-\w/, "")]);
  for (const value of values) message = message.replaceAll(value, () => shortArgument(value));
  return message.split("\n").map(printable).join("\n");
}

/** Such as `game.blocky:12: unknown input`. */
export function located(file: string, line: number | undefined, cause: string): string {
  return `${printable(shortArgument(file))}${line === undefined ? "" : `:${line}`}: ${cause}`;
}

/** An error that names a file, and perhaps a line of it. */
export function fileError(file: string, cause: string, line?: number): Failure {
  return new Failure(located(file, line, cause));
}

/** The cause of a failed file operation, such as "permission denied", without Deno's details. */
export function causeOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof Deno.errors.NotFound) return "no such file or folder";
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder";
  if (error instanceof Deno.errors.NotCapable) {
    return "Deno's permissions do not allow access to it";
  }
  const message = error instanceof Error ? error.message : String(error);
  const cause = message.replace(/ \(os error .*/s, "");
  return printable(cause.replace(/^\w(?=[a-z])/, (letter) => letter.toLowerCase()));
}

/** Runs work on the operating system, and throws in place of any error one made from its cause. */
export function failingAs<Result>(errorFor: (cause: string) => Error, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw errorFor(causeOf(error));
  }
}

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
    throw new Failure(`standard output cannot be written: ${causeOf(error)}`);
  }
}

export function printLines(lines: readonly string[]): void {
  const text = lines.map((line) => `${line}\n`).join("");
  print(Deno.stdout.isTerminal() ? leftToRight(text) : text);
}

/** Several messages go in one write, since there may be thousands. */
export function warn(message: string | readonly string[]): void {
  if (message.length > 0) console.error("blocky: %s", [message].flat().join("\nblocky: "));
}

/** One line of JSON in which no character can act on a terminal. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(UNPRINTABLE, escapeCharacter)}\n`;
}

const SGR = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

export type Paint = (style: keyof typeof SGR, text: string) => string;

const HAS_COLOUR = Deno.stdout.isTerminal() && !Deno.noColor;

/** Styles text for standard output, if that shows colours. */
export const paint: Paint = (style, text) => HAS_COLOUR ? `\x1b[${SGR[style]}m${text}\x1b[m` : text;

export function hasUnicode(env: Env = (name) => Deno.env.get(name)): boolean {
  const locale = env("LC_ALL") || env("LC_CTYPE") || env("LANG") || "";
  return locale === "" || /utf-?8/i.test(locale);
}

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_COLUMNS = 30;

/** A bar on the last line of a terminal. It writes nothing if either stream is redirected. */
export class ProgressBar {
  private readonly visible = Deno.stdout.isTerminal() && Deno.stderr.isTerminal();
  private drawAt = performance.now() + QUIET_MS;
  private line = "";

  constructor(private readonly label: string, private readonly total: number) {}

  update(done: number): void {
    if (!this.visible || performance.now() < this.drawAt) return;
    this.drawAt = performance.now() + REDRAW_MS;
    const share = Math.min(1, done / this.total);
    const bar = "#".repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, ".");
    this.show(this.line = `${this.label} [${bar}] ${Math.floor(share * 100)}%`);
  }

  /** Takes the bar away while something else is printed. */
  interrupt(printSomething: () => void): void {
    if (this.line !== "") this.show("");
    printSomething();
    if (this.line !== "") this.show(this.line);
  }

  finish(): void {
    if (this.line !== "") this.show(this.line = "");
  }

  /** Takes the bar away before an error is printed, too. */
  [Symbol.dispose](): void {
    this.finish();
  }

  private show(line: string): void {
    writeAll(Deno.stderr, `\r${line}\x1b[K`);
  }
}

/** A write may take only part of what it is given. */
export function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  content: Uint8Array | string,
): void {
  const bytes = bytesOf(content);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}
