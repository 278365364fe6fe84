// Reading TOML as people type it.

import { parse, TomlError } from "smol-toml";
import { printable } from "../../replay/words/text.ts";
import { located, UserError } from "../report/errors.ts";

/** The text as TOML allows it: without lone carriage returns or no-break spaces. */
export function strictToml(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replaceAll("\u00a0", " ");
}

/** A parsed document with its keys and text in lower case. */
export function lowerCased(
  value: unknown,
  twice: (path: string[]) => Error,
  path: string[] = [],
): unknown {
  if (typeof value === "string") return value.toLowerCase();
  if (Array.isArray(value)) return value.map((item) => lowerCased(item, twice, path));
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const key = written.toLowerCase();
    if (entries.has(key)) throw twice([...path, key]);
    entries.set(key, lowerCased(item, twice, [...path, key]));
  }
  return Object.fromEntries(entries);
}

/** Throws a `UserError` that names the line. */
export function parseToml(text: string, file: string): unknown {
  try {
    return parse(strictToml(text));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = printable(error.message.split("\n")[0].replace("Invalid TOML document: ", ""));
    const hint = hintFor(text.split(/\r\n|\r|\n/)[error.line - 1] ?? "");
    throw new UserError(located(file, error.line, `${cause}; ${hint}`));
  }
}

/** The likely mend for a line that is not TOML. */
function hintFor(line: string): string {
  if (/^\s*(```|~~~)/.test(line)) return "remove this Markdown fence";
  if (/^[^#]*[\u2018-\u201e]/.test(line)) return 'use straight quotes, as in theme = "light"';
  const bare = /=\s*([a-z][\w+]*|[\d.]+ ?ms)\s*(#.*)?$/i.exec(line);
  return bare
    ? `did you mean "${bare[1]}", in quotes?`
    : 'expected a line such as das = 10 or theme = "light"';
}
