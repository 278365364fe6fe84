// Reading and changing config.toml.

import { decodeText, encodeLike } from "../../replay/read/encoding.ts";
import type { Settings, SettingValue } from "../../tui/host.ts";
import { causeOf, UserError } from "../errors.ts";
import { joinPath } from "../files/folders.ts";
import { readSmallFile } from "../files/small_file.ts";
import { writeAtomically } from "../files/write_file.ts";
import { parseSettings } from "./schema.ts";
import { withValue } from "./toml_text.ts";

export class Config {
  constructor(private readonly folder: string | null) {}

  /** Throws a `UserError` that names the line of the first mistake. */
  load(): Settings {
    const path = this.path, bytes = path === null ? null : readSmallFile(path);
    return parseSettings(bytes ? decodeText(bytes) : "", path ?? "");
  }

  /**
   * Changes one value and leaves the rest of the file as it is, comments included. A file with a
   * mistake in it is left alone. Returns what went wrong, or null.
   */
  save(table: string, key: string, value: SettingValue): string | null {
    const path = this.path;
    if (path === null) return "neither HOME nor XDG_CONFIG_HOME is set";
    try {
      const old = readSmallFile(path) ?? new Uint8Array(), text = decodeText(old);
      parseSettings(text, "config.toml");
      const edited = text.includes("\ufffd") ? null : withValue(text, table, key, value);
      if (edited === null) return `config.toml is written in a way that must be changed by hand`;
      // Another game may have changed the file since this one read it.
      parseSettings(edited, "config.toml");
      Deno.mkdirSync(this.folder!, { recursive: true });
      writeAtomically(path, encodeLike(old, new TextEncoder().encode(edited)));
      return null;
    } catch (error) {
      return error instanceof UserError ? error.message : causeOf(error);
    }
  }

  private get path(): string | null {
    return this.folder && joinPath(this.folder, "config.toml");
  }
}
