// Reading config.toml. Its libraries would delay the first paint, so each is loaded only if needed.

import { PREVIEW_RANGE, type Settings } from "../../game/settings.ts";
import { decodeText } from "../../replay/encoding.ts";
import { joinPath } from "../files/paths.ts";
import { readSmallFile } from "../files/read_file.ts";

export interface StoredSettings extends Settings {
  readonly mode?: string;
  /** Which handling was rounded, and to what. */
  readonly notices: readonly string[];
}

/** A mistake in a setting, by the keys that lead to it. */
export class SettingFault extends Error {
  constructor(readonly keys: readonly string[], cause: string) {
    super(cause);
  }
}

export function defaultSettings(): StoredSettings {
  return {
    theme: "auto",
    motion: true,
    ghost: true,
    previews: PREVIEW_RANGE.max,
    drop_guard: true,
    handling: {},
    keys: { arcade: {}, guideline: {} },
    notices: [],
  };
}

export function configIn(folder: string): string {
  return joinPath(folder, "config.toml");
}

/** Rejects with a `UserError` that names the line of the first mistake. */
export async function loadSettings(folder: string | null): Promise<StoredSettings> {
  const bytes = folder === null ? null : readSmallFile(configIn(folder));
  if (folder === null || !bytes) return defaultSettings();
  const text = decodeText(bytes);
  try {
    return (await import("./schema.ts")).parseSettings(text, configIn(folder));
  } catch (fault) {
    throw (await import("./edit.ts")).withLine(fault, text, configIn(folder));
  }
}
