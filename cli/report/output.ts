// Standard output for people and for programs, and the progress bar.

import { escapeCharacter, UNPRINTABLE } from "../../replay/words.ts";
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

export function hasUnicode(env: (name: string) => string | undefined): boolean {
  const locale = env("LC_ALL") || env("LC_CTYPE") || env("LANG") || "";
  return locale === "" || /utf-?8/i.test(locale);
}

export function stdoutHasColour(): boolean {
  return Deno.stdout.isTerminal() && !Deno.noColor;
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
