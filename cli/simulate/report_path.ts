import { holdsGame } from "../files/holds_game.ts";
import { isSameFile, statOrNull } from "../files/paths.ts";
import { REPLAY_NAME, SourceReader } from "../files/sources.ts";
import { checkWritable } from "../files/write_file.ts";
import { located, UserError } from "../report/errors.ts";

/** An old report is overwritten unasked, so `--junit *.txt` must not be taken at its word. */
export function checkReportPath(path: string, inputs: readonly string[], force: boolean): void {
  const refuse = (what: string): never => {
    const cause = `--junit needs the name of a report, not of ${what}; --force overwrites it`;
    throw new UserError(located(path, undefined, cause));
  };
  const old = statOrNull(path);
  if (!force && (REPLAY_NAME.test(path) || old?.isFile && mayBeGame(path))) refuse("a replay");
  const isInput = (input: string): boolean => {
    const found = statOrNull(input);
    return old !== null && found !== null && old.isFile && isSameFile(old, found);
  };
  if (!force && inputs.some(isInput)) refuse("an input");
  checkWritable(path, true);
}

/** A file that cannot be read may be one, for all that is known. */
function mayBeGame(path: string): boolean {
  try {
    return holdsGame(new SourceReader().read({ file: path }));
  } catch {
    return true;
  }
}
