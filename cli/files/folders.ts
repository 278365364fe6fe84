// Where blocky keeps things on each system.

type Env = (name: string) => string | undefined;

export interface Folders {
  /** Null if the environment names no home. */
  readonly data: string | null;
  readonly config: string | null;
}

/** XDG's variables win on every system. One that is not an absolute path is ignored, as XDG asks. */
export function foldersFor(os: typeof Deno.build.os, env: Env): Folders {
  const under = (name: string, rest: string = ""): string | null => {
    const base = env(name) ?? "";
    return /^([a-z]:)?[\\/]/i.test(base) ? joinPath(base, `${rest}blocky`, os) : null;
  };
  const usual = (windows: string, unix: string): string | null =>
    os === "windows"
      ? under(windows)
      : under("HOME", os === "darwin" ? "Library/Application Support/" : unix);
  return {
    data: under("XDG_DATA_HOME") ?? usual("LOCALAPPDATA", ".local/share/"),
    config: under("XDG_CONFIG_HOME") ?? usual("APPDATA", ".config/"),
  };
}

export function userFolders(): Folders {
  return foldersFor(Deno.build.os, (name) => Deno.env.get(name));
}

// `node:path` would do these, but loading it takes longer than verifying a hundred games.

export function joinPath(folder: string, name: string, os: string = Deno.build.os): string {
  const separator = os === "windows" ? "\\" : "/";
  return folder.endsWith("/") || folder.endsWith(separator)
    ? folder + name
    : folder + separator + name;
}

/** A path with `~` for the home folder. */
export function shortPath(path: string): string {
  const home = Deno.env.get("HOME") ?? "";
  return home.length > 1 && path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
