// Finding and changing a value in TOML text. The parser keeps neither places nor comments.

import { parse, stringify } from "smol-toml";

type Document = Record<string, unknown>;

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

interface Place {
  readonly index: number;
  /** The full dotted name of the table that the line opens, or of the key that it sets. */
  readonly name: string;
  readonly isTable: boolean;
}

function placesIn(lines: readonly string[]): Place[] {
  const plain = (name: string): string => name.replace(/["'\s]/g, "").toLowerCase();
  let table = "";
  return lines.flatMap((line, index): Place[] => {
    const header = /^\s*\[([^\]]+)\]\s*(#.*)?$/.exec(line), key = /^\s*([^#=[,]+)=/.exec(line);
    if (header) return [{ index, name: table = plain(header[1]), isTable: true }];
    return key ? [{ index, name: dotted(table, plain(key[1])), isTable: false }] : [];
  });
}

function dotted(table: string, key: string): string {
  return table === "" ? key : `${table}.${key}`;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** The line, from 1, that sets a key or else comes nearest to doing so. */
export function lineOfKey(text: string, path: readonly string[]): number | undefined {
  const places = placesIn(linesOf(text));
  for (let depth = path.length; depth > 0; depth--) {
    const wanted = path.slice(0, depth).join(".");
    const place = places.findLast(({ name }) => name === wanted) ??
      places.find(({ name }) => name.startsWith(`${wanted}.`));
    if (place) return place.index + 1;
  }
}

function parseOrNull(text: string): Document | null {
  try {
    return lowerCased(parse(text), () => new Error("a key is set twice")) as Document;
  } catch {
    return null;
  }
}

/** The text with one value set. Null if that cannot be done by changing whole lines. */
export function withValue(text: string, table: string, key: string, value: unknown): string | null {
  const lines = linesOf(text), places = placesIn(lines), name = dotted(table, key);
  if (lines.at(-1) === "") lines.pop();
  const assignment = stringify({ [key]: value }).trim();
  const existing = places.find((place) => !place.isTable && place.name === name);
  const header = places.find((place) => place.isTable && place.name === table);

  if (existing) replaceValue(lines, existing.index, assignment);
  else if (table === "" || header) {
    const start = header?.index ?? -1;
    let end = places.find((place) => place.isTable && place.index > start)?.index ?? lines.length;
    // Blank lines and comments above the next table belong to it.
    while (end > start + 1 && /^\s*(#|$)/.test(lines[end - 1])) end--;
    lines.splice(end, 0, assignment);
  } else lines.push(...(lines.length > 0 ? [""] : []), `[${table}]`, assignment);

  const stored = name.split(".").reduce<unknown>(
    (parent, part) => (parent as Document | null | undefined)?.[part],
    parseOrNull(lines.join("\n")),
  );
  if (JSON.stringify(stored) !== JSON.stringify(value)) return null;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  return lines.join(newline) + newline;
}

/** The old value may take several lines. The key's spelling and a comment after it are kept. */
function replaceValue(lines: string[], start: number, assignment: string): void {
  let end = start + 1;
  while (end < lines.length && !parseOrNull(lines.slice(start, end).join("\n"))) end++;
  const old = lines.slice(start, end).join("\n");
  const comment = [...old.matchAll(/\s*#/g)].find(({ index }) => parseOrNull(old.slice(0, index)));
  const kept = old.slice(0, old.indexOf("=")), value = assignment.slice(assignment.indexOf("="));
  lines.splice(start, end - start, kept + value + (comment ? old.slice(comment.index) : ""));
}
