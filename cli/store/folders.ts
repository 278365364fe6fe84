// Where blocky keeps things on each system.

import { isAbsolute, joinPath } from "../files/paths.ts";

type Env = (name: string) => string | undefined;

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

export function replayFolderIn(dataFolder: string): string {
  return joinPath(dataFolder, "replays");
}
