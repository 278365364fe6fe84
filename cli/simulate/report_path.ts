import { holdsGame } from "../files/holds_game.ts";
import { type FileIdentity, isSameFile, statOrNull } from "../files/paths.ts";
import { checkWritable } from "../files/write_file.ts";
import { located, UserError } from "../report/errors.ts";
import { REPLAY_NAME, SourceReader, STDIN } from "../store/sources.ts";

/** An old report is overwritten unasked, so `--junit *.txt` must not be taken at its word. */
export async function checkReportPath(
  path: string,
  inputs: readonly string[],
  force: boolean,
): Promise<void> {
  const refuse = (what: string): never => {
    const cause = `--junit needs the name of a report, not of ${what}; --force overwrites it`;
    throw new UserError(located(path, undefined, cause));
  };
  const old = statOrNull(path);
  if (!force && (REPLAY_NAME.test(path) || old?.isFile && mayBeGame(path))) refuse("a replay");
  if (!force && old?.isFile && await isAmong(old, inputs)) refuse("an input");
  checkWritable(path, true);
}

async function isAmong(file: Deno.FileInfo, inputs: readonly string[]): Promise<boolean> {
  for (const input of inputs) {
    const found = input === STDIN ? await statOfStdin() : statOrNull(input);
    if (found && isSameFile(file, found)) return true;
  }
  return false;
}

/** `Deno.stdin` has no `stat`, and `/dev/stdin` needs every permission. */
async function statOfStdin(): Promise<FileIdentity | null> {
  const { fstatSync } = await import("node:fs");
  try {
    return fstatSync(0);
  } catch {
    return null;
  }
}

/** A file that cannot be read may be one, for all that is known. */
function mayBeGame(path: string): boolean {
  try {
    return holdsGame(new SourceReader().read({ file: path }));
  } catch {
    return true;
  }
}
