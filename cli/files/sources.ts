// What a command's arguments name: files, folders, standard input and share codes.

import { ReplayFault } from "../../replay/fault.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../replay/limits.ts";
import { expandIfShareCode, isShareCode } from "../../replay/share/code.ts";
import { loadTimeline, type Timeline } from "../../replay/timeline.ts";
import { causeOf, located, UserError } from "../errors.ts";
import { BoundedReader } from "./bounded_reader.ts";
import { joinPath } from "./folders.ts";

export const STDIN = "-";

/** One replay to read. It can be sent to a worker. */
export interface Source {
  /** The path, or the name to show for what is not a file. */
  readonly file: string;
  readonly code?: string;
  /** Why it cannot be read, if that is known already. */
  readonly problem?: string;
}

function sourceOf(argument: string): Source {
  if (!isShareCode(argument)) return { file: argument };
  return { file: `${/blocky\d+:/i.exec(argument)![0]}...`, code: argument };
}

export function isFolder(path: string): boolean {
  try {
    return Deno.statSync(path).isDirectory;
  } catch {
    // Reading it will report the cause.
    return false;
  }
}

/** The replays that arguments name, in order, and the folders that had none. */
export async function findSources(
  args: readonly string[],
): Promise<{ sources: Source[]; empty: string[] }> {
  // Two workers would each get a part of it.
  if (args.indexOf(STDIN) !== args.lastIndexOf(STDIN)) {
    throw new UserError("standard input can be read only once, so give - only once");
  }
  const sources: Source[] = [], empty: string[] = [];
  for (const argument of args) {
    const namesFolder = argument !== STDIN && isFolder(argument);
    const found = namesFolder ? await searchFolder(argument) : [sourceOf(argument)];
    if (found.length === 0) empty.push(argument);
    for (const source of found) sources.push(source);
  }
  return { sources, empty };
}

export const NO_REPLAY = "no .blocky file in this folder";

export function noReplayIn(folder: string): string {
  return located(folder, undefined, NO_REPLAY);
}

/** Every `.blocky` file at any depth, by path in code-unit order. */
export async function searchFolder(root: string): Promise<Source[]> {
  const found: Source[] = [], folders = [root];
  for (const folder of folders) {
    try {
      // `readDirSync` holds every entry at once: 55 MB more for 100,000 files.
      for await (const entry of Deno.readDir(folder)) {
        const file = joinPath(folder, entry.name);
        if (entry.isDirectory) folders.push(file);
        else if (/\.blocky$/i.test(entry.name)) {
          found.push(...entry.isFile ? [{ file }] : oddEntry(file));
        }
      }
    } catch (error) {
      found.push({ file: folder, problem: `this folder cannot be read: ${causeOf(error)}` });
    }
  }
  return found.sort((a, b) => a.file < b.file ? -1 : 1);
}

/** A link to a folder is not followed, and a pipe is not opened, since that may never return. */
function oddEntry(file: string): Source[] {
  try {
    const { isFile, isDirectory } = Deno.statSync(file);
    return isDirectory ? [] : [isFile ? { file } : { file, problem: "this is not a regular file" }];
  } catch (error) {
    return [{ file, problem: `cannot be read: ${causeOf(error)}` }];
  }
}

/** Reads replays. The bytes that it returns last until its next read. */
export class SourceReader {
  private readonly reader = new BoundedReader(MAX_FILE_BYTES);

  /** Throws a `ReplayFault` if there is no replay to be had. */
  read(source: Source): Uint8Array {
    return expandIfShareCode(this.readAsStored(source));
  }

  readAsStored({ file, code, problem }: Source): Uint8Array {
    if (problem !== undefined) throw new ReplayFault(problem);
    if (code !== undefined) return new TextEncoder().encode(code);
    let bytes: Uint8Array | null;
    try {
      bytes = file === STDIN ? this.reader.readStream(Deno.stdin) : this.reader.readFile(file);
    } catch (error) {
      throw new ReplayFault(`cannot be read: ${causeOf(error)}`);
    }
    if (!bytes) throw new ReplayFault(FILE_TOO_LARGE);
    return bytes;
  }
}

/** Runs work on a replay, and turns a fault into an error that names the file and the line. */
export function blaming<Result>({ file }: Source, work: () => Result): Result {
  try {
    return work();
  } catch (fault) {
    if (!(fault instanceof ReplayFault)) throw fault;
    throw new UserError(located(file, fault.line, fault.message));
  }
}

export interface OpenReplay {
  readonly source: Source;
  readonly bytes: Uint8Array;
  readonly timeline: Timeline;
}

/** The one replay that a command takes. It may be a mismatch or incomplete, but it can be run. */
export function openReplay(argument: string): OpenReplay {
  const source = sourceOf(argument);
  return blaming(source, () => {
    const bytes = new SourceReader().read(source);
    return { source, bytes, timeline: loadTimeline(bytes) };
  });
}
