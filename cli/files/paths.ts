// Paths, and what they lead to. `node:path` takes longer to load than a hundred games to verify.

import { orNull } from "../../replay/failure.ts";

export function joinPath(folder: string, name: string, os: string = Deno.build.os): string {
  const separator = os === "windows" ? "\\" : "/";
  return folder.endsWith("/") || folder.endsWith(separator)
    ? folder + name
    : folder + separator + name;
}

const LAST_NAME = Deno.build.os === "windows" ? /[^\\/]*$/ : /[^/]*$/;

export function folderOf(path: string): string {
  return path.replace(LAST_NAME, "") || ".";
}

export function fileNameOf(path: string): string {
  return LAST_NAME.exec(path)![0];
}

export function isAbsolute(path: string): boolean {
  return /^([a-z]:)?[\\/]/i.test(path);
}

/** A path with `~` for the home folder. */
export function shortPath(path: string, home: string | null): string {
  return home && home !== "/" && path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

/** Null if nothing can be found there. Using the path will report the cause. */
export function statOrNull(
  path: string,
  stat: typeof Deno.statSync = Deno.statSync,
): Deno.FileInfo | null {
  return orNull(() => stat(path));
}

export function isFolder(path: string): boolean {
  return statOrNull(path)?.isDirectory ?? false;
}

export type FileIdentity = Pick<Deno.FileInfo, "dev" | "ino" | "size" | "mtime" | "birthtime">;

/** Some file systems do not number their files. There, a file is known by its size and times. */
export function isSameFile(a: FileIdentity, b: FileIdentity): boolean {
  const marksOf = ({ dev, ino, size, mtime, birthtime }: FileIdentity): string =>
    (ino ? [dev, ino] : [dev, size, mtime?.getTime(), birthtime?.getTime()]).join();
  return marksOf(a) === marksOf(b);
}

/** A file's path as a search of `folder` would spell it, or null if it is elsewhere. */
export function pathWithin(folder: string, path: string): string | null {
  if (!isFolder(folder) || !isFolder(folderOf(path))) return null;
  const root = joinPath(Deno.realPathSync(folder), "");
  const real = joinPath(Deno.realPathSync(folderOf(path)), fileNameOf(path));
  return real.startsWith(root) ? joinPath(folder, real.slice(root.length)) : null;
}

const MOST_LINKS = 40;

/** Where a write to a path lands, even if it is a link to a file that is not there yet. */
export function followLinks(path: string): string {
  for (let links = 0; statOrNull(path, Deno.lstatSync)?.isSymlink; links++) {
    if (links === MOST_LINKS) throw new Error("too many levels of symbolic links");
    const target = Deno.readLinkSync(path);
    path = isAbsolute(target) ? target : joinPath(folderOf(path), target);
  }
  return path;
}
