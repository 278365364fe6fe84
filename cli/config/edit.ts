// Finds and changes a value in config.toml, whatever the letter case of its keys.

import { parse, parseDocument, patch } from "@decimalturn/toml-patch";
import type { SettingValue } from "../../game/settings.ts";
import { decodeText } from "../../replay/encoding.ts";
import { Failure } from "../../replay/failure.ts";
import { readSmallFile } from "../files/read_file.ts";
import { writeAtomically } from "../files/write_file.ts";
import { failingAs, fileError } from "../output.ts";
import { configIn } from "../store/folders.ts";
import { parseSettings, SettingFault, strictToml } from "./schema.ts";

/**
 * Changes one value and leaves the rest of the file as it is, comments included. A file with a
 * mistake in it is left alone.
 */
export function saveSetting(
  folder: string | null,
  keys: readonly string[],
  value: SettingValue,
): void {
  if (folder === null) throw new Failure("neither HOME nor XDG_CONFIG_HOME is set");
  const path = configIn(folder);
  failingAs((cause) => new Failure(cause), () => {
    const text = decodeText(readSmallFile(path) ?? new Uint8Array());
    check(text);
    // Writing it back would lose the characters that could not be read.
    if (text.includes("\ufffd")) {
      throw new Failure("config.toml is not UTF-8, so change it by hand");
    }
    const edited = withValue(text, keys, value);
    // Another game may have changed the file since this one read it.
    check(edited);
    Deno.mkdirSync(folder, { recursive: true });
    writeAtomically(path, edited);
  });
}

function check(text: string): void {
  try {
    parseSettings(text, "config.toml");
  } catch (fault) {
    throw withLine(fault, text, "config.toml");
  }
}

type TomlTable = Record<string, unknown>;

interface Place {
  /** The full name, in lower case, of the table that a line opens or of the key that it sets. */
  readonly keys: readonly string[];
  /** The heading that it stands under, or its own. Empty above the first. */
  readonly table: string;
  readonly loc: { readonly start: { line: number }; readonly end: { line: number } };
}

function placesIn(text: string): Place[] {
  const lower = (keys: string[]): string[] => keys.map((key) => key.toLowerCase());
  return parseDocument(text).cst.flatMap((block): Place[] => {
    if (block.type === "Comment") return [];
    if (block.type === "KeyValue") {
      return [{ keys: lower(block.key.value), table: "", loc: block.loc }];
    }
    const keys = lower(block.key.item.value);
    const table = keys.join(".");
    const rows = block.items.flatMap((row) => row.type === "KeyValue" ? [row] : []);
    return [
      { keys, table, loc: block.key.loc },
      ...rows.map(({ key, loc }) => ({ keys: [...keys, ...lower(key.value)], table, loc })),
    ];
  });
}

/** A `SettingFault` as a `Failure` that names its line. Any other error stays as it is. */
export function withLine(fault: unknown, text: string, file: string): unknown {
  if (!(fault instanceof SettingFault)) return fault;
  return fileError(file, fault.message, lineOfKey(text, fault.keys));
}

/** The line, from 1, that sets a key or else comes nearest to doing so. */
function lineOfKey(text: string, path: readonly string[]): number | undefined {
  const places = placesIn(strictToml(text));
  for (let depth = path.length; depth > 0; depth--) {
    const within = places.filter(({ keys }) =>
      path.slice(0, depth).every((key, index) => key === keys[index])
    );
    const place = within.findLast(({ keys }) => keys.length === depth) ?? within[0];
    if (place) return place.loc.start.line;
  }
}

/** The text with one value set. Comments, and the spelling of keys, stay as they were. */
function withValue(text: string, path: readonly string[], value: unknown): string {
  const set = (table: TomlTable, [key, ...rest]: readonly string[]): TomlTable => {
    const spelt = Object.keys(table).find((written) => written.toLowerCase() === key) ?? key;
    const inner = rest.length > 0 ? set((table[spelt] ?? {}) as TomlTable, rest) : value;
    return { ...table, [spelt]: inner };
  };
  const patched = (part: string): string =>
    patch(part, set(parse(part), path), { inlineTableStart: 2, trailingNewline: 1 });
  const old = strictToml(text);
  const table = path.slice(0, -1).join(".");
  const places = placesIn(old);
  const end = places.findLast((place) => place.table === table)?.loc.end.line;
  if (table !== "" && end !== undefined) {
    // Given the rest too, the library puts a new key below the comment on the next table.
    const lines = old.split(/(?<=\n)/);
    return patched(lines.slice(0, end).join("")) + lines.slice(end).join("");
  }
  // Such as `handling = { das = 7 }` or `handling.das = 7`.
  const isInline = places.some(({ keys }) =>
    keys.slice(0, path.length - 1).every((key, index) => key === path[index])
  );
  if (table === "" || isInline) return patched(old);
  // A new table gets a heading, as the manual shows it.
  const newline = old.includes("\r\n") ? "\r\n" : "\n";
  const above = old.trim() === "" ? "" : old.trimEnd() + newline + newline;
  return patched(`${above}[${table}]${newline}`);
}
