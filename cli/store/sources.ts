// What a command's arguments name: files, folders, standard input and share codes.

import { bytesOf } from "../../replay/encoding.ts";
import { Failure } from "../../replay/failure.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, ReplayFault } from "../../replay/format/fault.ts";
import { hasShareCode, shareCodeName } from "../../replay/share/envelope.ts";
import type { Verdict } from "../../replay/verdict.ts";
import { counted } from "../../replay/words.ts";
import { joinPath, statOrNull } from "../files/paths.ts";
import { BoundedReader, isInUse } from "../files/read_file.ts";
import { causeOf, fileError, located, shortArgument } from "../output.ts";

export const STDIN = "-";
export const REPLAY_NAME = /\.(blocky|match)$/i;
/** What friends send: replays, saved chats and pages. */
export const SENT_NAME = /\.(blocky|match|txt|html?)$/i;

/** One replay to read. It can be sent to a worker. */
export interface Source {
  /** The path, or the name to show for what is not a file. */
  readonly file: string;
  readonly code?: string;
  /** Why it cannot be read, if that is known already. */
  readonly problem?: string;
  /** The folder in whose search it was found. */
  readonly folder?: string;
}

export function sourceNamed(argument: string): Source {
  if (statOrNull(argument, Deno.lstatSync)) return { file: argument };
  if (hasShareCode(argument)) return { file: shareCodeName(argument), code: argument };
  if (shortArgument(argument) === argument) {
    return { file: argument, ...isPattern(argument) && { problem: "no file matches this" } };
  }
  return { file: shortArgument(argument), problem: "this is neither a file nor a share code" };
}

export function isPattern(argument: string): boolean {
  return /[*?]/.test(argument) && !hasShareCode(argument);
}

/** Whether an argument is neither a file, a folder, a share code nor standard input. */
export function isMissing(argument: string): boolean {
  return argument !== STDIN && !hasShareCode(argument) && !statOrNull(argument);
}

interface Found {
  readonly sources: Source[];
  /** The folders that had no replay. */
  readonly empty: string[];
  /** How many files in the folders were not named as replays. */
  readonly passedOver: number;
}

/** The replays that arguments name, in order. */
export async function findSources(args: readonly string[], names?: RegExp): Promise<Found> {
  // Two workers would each get a part of it.
  if (args.indexOf(STDIN) !== args.lastIndexOf(STDIN)) {
    throw new Failure("standard input can be read only once, so give - only once");
  }
  const sources: Source[] = [];
  const empty: string[] = [];
  let passedOver = 0;
  for (const argument of args) {
    const info = argument === STDIN ? null : statOrNull(argument);
    const found = info?.isDirectory
      ? await searchFolder(argument, names, () => passedOver++)
      : [info ? { file: argument } : sourceNamed(argument)];
    if (found.length === 0) empty.push(argument);
    for (const source of found) sources.push(source);
  }
  return { sources, empty, passedOver };
}

/** The end of a summary, so that a replay saved under another name is not missed in silence. */
export function passedOverNote(count: number): string {
  return count === 0 ? "" : `; passed over ${counted(count, "file")} not named .blocky or .match`;
}

export const NO_REPLAY = "no .blocky or .match file in this folder";

export function noReplayIn(folder: string): string {
  return located(folder, undefined, NO_REPLAY);
}

/** Every file with such a name at any depth, by path in code-unit order. */
export async function searchFolder(
  root: string,
  names: RegExp = REPLAY_NAME,
  onOtherFile?: () => void,
): Promise<Source[]> {
  const found: Source[] = [];
  const folders = [root];
  for (const folder of folders) {
    try {
      // `readDirSync` holds every entry at once: 55 MB more for 100,000 files.
      for await (const entry of Deno.readDir(folder)) {
        const file = joinPath(folder, entry.name);
        if (entry.isDirectory) folders.push(file);
        else if (names.test(entry.name)) {
          found.push(...entry.isFile ? [{ file, folder: root }] : oddEntry(file, root));
        } else onOtherFile?.();
      }
    } catch (error) {
      const problem = `this folder cannot be read: ${causeOf(error)}`;
      found.push({ file: folder, folder: root, problem });
    }
  }
  return found.sort((a, b) => a.file < b.file ? -1 : 1);
}

/** A link to a folder is not followed, and a pipe is not opened, since that may never return. */
function oddEntry(file: string, folder: string): Source[] {
  try {
    const { isFile, isDirectory } = Deno.statSync(file);
    if (isDirectory) return [];
    return [{ file, folder, ...!isFile && { problem: "this is not a regular file" } }];
  } catch (error) {
    return [{ file, folder, problem: `cannot be read: ${causeOf(error)}` }];
  }
}

/** Reads replays. The bytes that it returns last until its next read. */
export class SourceReader {
  private readonly reader = new BoundedReader(MAX_FILE_BYTES);

  /** The bytes as they are stored, which may be a share code. Throws a `ReplayFault` if there are none. */
  read({ file, code, problem }: Source): Uint8Array {
    if (problem !== undefined) throw new ReplayFault(problem);
    if (code !== undefined) return bytesOf(code);
    let bytes: Uint8Array | null;
    try {
      bytes = file === STDIN ? this.reader.readStream(Deno.stdin) : this.reader.readFile(file);
    } catch (error) {
      // Deno lists such a file with U+FFFD for each bad byte, and then cannot find it by that name.
      const isMisnamed = error instanceof Deno.errors.NotFound && file.includes("\ufffd");
      const cause = isMisnamed ? "its name is not UTF-8; rename it" : causeOf(error);
      throw new ReplayFault(`cannot be read: ${cause}`);
    }
    if (!bytes) throw new ReplayFault(FILE_TOO_LARGE);
    return bytes;
  }
}

/** Runs work on a replay, and turns a fault into an error that names the file and the line. */
export function locatingFaults<Result>(source: Source, work: () => Result): Result {
  try {
    return work();
  } catch (fault) {
    throwLocated(source, fault);
  }
}

/** Any other error is thrown as it is. */
export function throwLocated({ file }: Source, fault: unknown): never {
  throw fault instanceof ReplayFault ? fileError(file, fault.message, fault.line) : fault;
}

const STILL_IN_PLAY = "it is still being played";

/** A game that has no end yet is not damaged while its blocky is still writing it. This says so. */
export function withPlayNoted<Found extends Pick<Verdict, "status">>(
  file: string,
  found: Found,
): Found {
  const isBeingWritten = found.status !== "verified" && isInUse(file);
  return isBeingWritten ? { ...found, error: { message: STILL_IN_PLAY } } : found;
}

/** Whether `withPlayNoted` found it so. */
export function isInPlay({ error }: Pick<Verdict, "error">): boolean {
  return error?.message === STILL_IN_PLAY;
}

/** Any error as one file's result, so that the other files can go on. */
export function asFault(error: unknown): ReplayFault {
  if (error instanceof ReplayFault) return error;
  return new ReplayFault(`blocky failed on this file: ${causeOf(error)}`);
}

/** One share of a set: number `index`, from 1, of `count`. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Dealt like cards, so shares differ by at most one file, and neighbours of like size part. */
export function shardOf(sources: readonly Source[], { index, count }: Shard): Source[] {
  return sources.filter((_, position) => position % count === index - 1);
}
