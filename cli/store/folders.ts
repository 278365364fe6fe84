// Where blocky keeps things on each system, and its note of the mode that was played last.

import { MODE_NAMES } from "../../engine/modes.ts";
import { orNull } from "../../replay/failure.ts";
import { isAbsolute, joinPath } from "../files/paths.ts";
import { createFile } from "../files/write_file.ts";

export type Env = (name: string) => string | undefined;

export interface Folders {
  /** Null if the environment names no home. */
  readonly data: string | null;
  readonly config: string | null;
  readonly home: string | null;
}

/** XDG's variables win on every system. One that is not an absolute path is ignored, as XDG asks. */
export function foldersFor(os: typeof Deno.build.os, env: Env): Folders {
  const under = (name: string, rest: string = ""): string | null => {
    const base = env(name) ?? "";
    return isAbsolute(base) ? joinPath(base, `${rest}blocky`, os) : null;
  };
  const usual = (windows: string, unix: string): string | null =>
    os === "windows"
      ? under(windows)
      : under("HOME", os === "darwin" ? "Library/Application Support/" : unix);
  return {
    data: under("XDG_DATA_HOME") ?? usual("LOCALAPPDATA", ".local/share/"),
    config: under("XDG_CONFIG_HOME") ?? usual("APPDATA", ".config/"),
    home: env("HOME") ?? null,
  };
}

export function userFolders(): Folders {
  return foldersFor(Deno.build.os, (name) => Deno.env.get(name));
}

export const REPLAY_FOLDER = "replays";

export function replayFolderIn(dataFolder: string): string {
  return joinPath(dataFolder, REPLAY_FOLDER);
}

/** Null if the environment names no home. */
export function ownReplayFolder(): string | null {
  const { data } = userFolders();
  return data && replayFolderIn(data);
}

const LAST_MODE_FILE = "last-mode";

/** Losing the note costs nothing, so no failure is reported. */
export function readLastMode(dataFolder: string | null): string | undefined {
  const name = dataFolder &&
    orNull(() => Deno.readTextFileSync(joinPath(dataFolder, LAST_MODE_FILE)));
  return MODE_NAMES.find((known) => known === name?.trim());
}

export function writeLastMode(dataFolder: string | null, name: string): void {
  if (dataFolder === null || readLastMode(dataFolder) === name) return;
  orNull(() => Deno.mkdirSync(dataFolder, { recursive: true }));
  const path = joinPath(dataFolder, LAST_MODE_FILE);
  // A game waits for this, and replacing a file would wait for the disk.
  orNull(() => Deno.removeSync(path));
  orNull(() => createFile(path, `${name}\n`)?.close());
}

export function configIn(folder: string): string {
  return joinPath(folder, "config.toml");
}
