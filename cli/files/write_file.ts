// Writing files without losing what they held.

import { decodeText, toUtf8 } from "../../replay/encoding.ts";
import { Failure, orError, orNull } from "../../replay/failure.ts";
import { failingAs, fileError, writeAll } from "../output.ts";
import { folderOf, followLinks, joinPath, statOrNull } from "./paths.ts";

type Content = Uint8Array | string;

/** The flags of a command that may write what it makes. */
export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
}

function temporaryBeside(path: string): string {
  return joinPath(folderOf(path), `.blocky-${crypto.randomUUID()}.tmp`);
}

function writeInto(file: Deno.FsFile, content: Content): Deno.FsFile {
  try {
    writeAll(file, content);
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Leaves the file open. If the content cannot all be written, nothing is left behind. */
function writeNew(path: string, content: Content, mode?: number): Deno.FsFile {
  const file = Deno.openSync(path, { write: true, createNew: true, mode });
  try {
    writeInto(file, content);
  } catch (error) {
    Deno.removeSync(path);
    throw error;
  }
  // The mode given at creation is narrowed by the umask.
  if (mode !== undefined && file.statSync().mode !== mode) Deno.chmodSync(path, mode);
  return file;
}

/** Writes a new file and leaves it open. Returns null if the name is taken. */
export function createFile(path: string, content: Content): Deno.FsFile | null {
  const file = orError(Deno.errors.AlreadyExists, () => writeNew(path, content));
  return file instanceof Error ? null : file;
}

/** The paths `folder/stem.extension`, `folder/stem-2.extension` and so on. */
export interface NumberedPaths {
  readonly folder: string | null;
  readonly stem: string;
  readonly extension: string;
}

export const NO_HOME = "neither HOME nor XDG_DATA_HOME is set";

/** Makes the folder, and offers each path in turn until one is claimed. */
export function claimNumbered<Claimed>(
  { folder, stem, extension }: NumberedPaths,
  claim: (path: string) => Claimed | null,
): Claimed {
  if (folder === null) throw new Error(NO_HOME);
  Deno.mkdirSync(folder, { recursive: true });
  for (let copy = 1;; copy++) {
    const claimed = claim(joinPath(folder, `${stem}${copy === 1 ? "" : `-${copy}`}.${extension}`));
    if (claimed !== null) return claimed;
  }
}

/** Returns the path of a new file with these bytes, or of the one that has them already. */
export function writeOnce(paths: NumberedPaths, bytes: Uint8Array): string {
  return claimNumbered(paths, (path) => {
    const file = createFile(path, bytes);
    file?.close();
    return file || holdsBytes(path, bytes) ? path : null;
  });
}

function holdsBytes(path: string, bytes: Uint8Array): boolean {
  const isAsLong = statOrNull(path)?.size === bytes.length;
  return isAsLong && Deno.readFileSync(path).every((byte, at) => byte === bytes[at]);
}

/**
 * Readers see the old file or the new one, never a part, even after a power cut. A link and the
 * permissions are kept, and the file is left open.
 */
export function replaceFile(path: string, content: Content): Deno.FsFile {
  const old = statOrNull(path);
  if (old && !old.isFile) return writeInto(Deno.openSync(path, { write: true }), content);
  // A rename would replace even a file that may not be written, so opening it asks first.
  if (old) Deno.openSync(path, { write: true }).close();
  const target = followLinks(path);
  const temporary = temporaryBeside(target);
  const file = writeNew(temporary, content, old?.mode ?? undefined);
  try {
    // Otherwise a power cut could leave the new name on a file that is still empty.
    file.syncDataSync();
    Deno.renameSync(temporary, target);
    return file;
  } catch (error) {
    file.close();
    Deno.removeSync(temporary);
    throw error;
  }
}

export function writeAtomically(path: string, content: Content): void {
  replaceFile(path, content).close();
}

function writingTo<Result>(path: string, work: () => Result): Result {
  return failingAs((cause) => fileError(path, `cannot be written: ${cause}`), work);
}

/** Not by the name itself, which another program may be about to take. */
function probeFolderOf(path: string): void {
  const probe = temporaryBeside(path);
  writeNew(probe, "").close();
  Deno.removeSync(probe);
}

/** Refuses, before any work is done, a path that exists or cannot be written. It changes nothing. */
export function checkWritable(path: string, mayExist?: boolean): void {
  // Elsewhere `-` is standard input, so a file of that name could not be named again.
  if (path === "-") throw new Failure("the output must be a file, so give it a name, not -");
  const existing = statOrNull(path, Deno.lstatSync);
  writingTo(path, () => {
    const found = statOrNull(path);
    if (!found) probeFolderOf(followLinks(path));
    // Closing a pipe would tell its reader that the output had ended.
    else if (found.isDirectory || mayExist && !found.isFifo) {
      Deno.openSync(path, { write: true }).close();
    }
  });
  if (existing && !mayExist) throw alreadyThere(path);
}

/** Makes a folder for a command's files, or says why none could be written there. */
export function makeFolder(path: string): void {
  writingTo(path, () => {
    Deno.mkdirSync(path, { recursive: true });
    probeFolderOf(joinPath(path, "any"));
  });
}

function alreadyThere(path: string): Failure {
  return fileError(path, "exists already; --force overwrites it");
}

/** Writes what a command has made, or says why it cannot. */
export function writeOutput(path: string, content: Content, mayExist?: boolean): void {
  const write = mayExist ? replaceFile : createFile;
  const file = writingTo(path, () => write(path, content));
  if (!file) throw alreadyThere(path);
  file.close();
}

/** Adds all the lines to a text file or none, whoever else is adding theirs. */
export function appendLines(path: string, lines: readonly string[]): void {
  using file = Deno.openSync(path, { read: true, append: true, create: true });
  // Where a file system has no locks, one write to the end of a file is still whole.
  orNull(() => file.lockSync(true));
  const { size } = file.statSync();
  const [start, end] = [0, Math.max(0, size - 2)].map((at) => {
    const bytes = new Uint8Array(2);
    file.seekSync(at, Deno.SeekMode.Start);
    return bytes.subarray(0, file.readSync(bytes) ?? 0);
  });
  const text = lines.map((line) => `${line}\n`).join("");
  // An editor may have saved it as UTF-16, or without its last newline.
  if (toUtf8(start) !== start) {
    return writeAtomically(path, `${decodeText(Deno.readFileSync(path)).trimEnd()}\n${text}`);
  }
  try {
    writeAll(file, size === 0 || decodeText(end).endsWith("\n") ? text : `\n${text}`);
  } catch (error) {
    file.truncateSync(size);
    throw error;
  }
}
