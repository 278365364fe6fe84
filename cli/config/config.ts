// Reading config.toml. Its libraries would delay the first paint, so each is loaded only if needed.

import { defaultSettings, type Settings } from "../../game/settings.ts";
import { decodeText } from "../../replay/encoding.ts";
import { readSmallFile } from "../files/read_file.ts";
import { configIn, userFolders } from "../store/folders.ts";

export interface StoredSettings extends Settings {
  readonly mode?: string;
  /** Which handling was rounded, and to what. */
  readonly notices: readonly string[];
}

/** Rejects with a `Failure` that names the line of the first mistake. */
export async function loadSettings(folder: string | null): Promise<StoredSettings> {
  const bytes = folder === null ? null : readSmallFile(configIn(folder));
  if (folder === null || !bytes) return { ...defaultSettings(), notices: [] };
  const text = decodeText(bytes);
  try {
    return (await import("./schema.ts")).parseSettings(text, configIn(folder));
  } catch (fault) {
    throw (await import("./edit.ts")).withLine(fault, text, configIn(folder));
  }
}

/** A mistake in the config stops a game from starting, but not an export or a report. */
export function storedName(): Promise<string | undefined> {
  return loadSettings(userFolders().config).then(({ name }) => name, () => undefined);
}
