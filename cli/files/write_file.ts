// Writing files without losing what they held.

import { causeOf, located, UserError } from "../errors.ts";

function statOrNull(
  path: string,
  stat: typeof Deno.statSync = Deno.statSync,
): Deno.FileInfo | null {
  try {
    return stat(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** Readers see the old file or the new one, never a part. A link and the permissions are kept. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  const old = statOrNull(path);
  if (old && !old.isFile) return Deno.writeFileSync(path, bytes);
  // A rename would replace even a file that may not be written, so opening it asks first.
  if (old) Deno.openSync(path, { write: true }).close();
  const target = old ? Deno.realPathSync(path) : path;
  const temporary = target.replace(/[^\\/]*$/, `.blocky-${crypto.randomUUID()}.tmp`);
  try {
    Deno.writeFileSync(temporary, bytes, { createNew: true, mode: old?.mode ?? undefined });
    Deno.renameSync(temporary, target);
  } catch (error) {
    if (statOrNull(temporary)) Deno.removeSync(temporary);
    throw error;
  }
}

function unwritable(path: string, error: unknown): UserError {
  return new UserError(located(path, undefined, `cannot be written: ${causeOf(error)}`));
}

/** Refuses, before any work is done, a path that exists or cannot be written. It changes nothing. */
export function checkWritable(path: string, mayExist: boolean): void {
  // Elsewhere `-` is standard input, so a file of that name could not be named again.
  if (path === "-") throw new UserError("the output must be a file, so give it a name, not -");
  let existing: Deno.FileInfo | null;
  try {
    existing = statOrNull(path, Deno.lstatSync);
    // Closing a pipe would tell its reader that the output had ended.
    if (!existing || existing.isDirectory || mayExist && !statOrNull(path)?.isFifo) {
      Deno.openSync(path, { write: true, createNew: !existing }).close();
    }
    if (!existing) Deno.removeSync(path);
  } catch (error) {
    throw unwritable(path, error);
  }
  if (existing && !mayExist) {
    throw new UserError(located(path, undefined, "exists already; --force overwrites it"));
  }
}

/** Writes what a command has made, or says why it cannot. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    writeAtomically(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  } catch (error) {
    throw unwritable(path, error);
  }
}
