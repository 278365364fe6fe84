import { decodeText } from "../../replay/read/encoding.ts";
import type { SettingValue } from "../../tui/host.ts";
import { readSmallFile } from "../files/small_file.ts";
import { writeAtomically } from "../files/write_file.ts";
import { causeOf, UserError } from "../report/errors.ts";
import { configIn } from "./config.ts";
import { parseSettings } from "./schema.ts";
import { withLine, withValue } from "./toml.ts";

/**
 * Changes one value and leaves the rest of the file as it is, comments included. A file with a
 * mistake in it is left alone. Returns what went wrong, or null.
 */
export function saveSetting(
  folder: string | null,
  keys: readonly string[],
  value: SettingValue,
): string | null {
  if (folder === null) return "neither HOME nor XDG_CONFIG_HOME is set";
  const path = configIn(folder);
  try {
    const text = decodeText(readSmallFile(path) ?? new Uint8Array());
    check(text);
    // Writing it back would lose the characters that could not be read.
    if (text.includes("\ufffd")) return "config.toml is not UTF-8, so change it by hand";
    const edited = withValue(text, keys, value);
    // Another game may have changed the file since this one read it.
    check(edited);
    Deno.mkdirSync(folder, { recursive: true });
    writeAtomically(path, new TextEncoder().encode(edited));
    return null;
  } catch (error) {
    return error instanceof UserError ? error.message : causeOf(error);
  }
}

function check(text: string): void {
  try {
    parseSettings(text, "config.toml");
  } catch (fault) {
    throw withLine(fault, text, "config.toml");
  }
}
