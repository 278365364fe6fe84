import { ReplayFault } from "../../replay/format/fault.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { unwrapReplay } from "../../replay/share/unwrap.ts";
import { runReplay } from "../../replay/verify.ts";
import { type Update, updateReplay } from "../../replay/write/update.ts";
import { writeAtomically } from "../files/write_file.ts";
import { causeOf } from "../report/errors.ts";
import { type Source, type SourceReader, STDIN } from "../store/sources.ts";

/** Does `--update` to one file. Throws a `ReplayFault` if it cannot. */
export function updateFile(
  source: Source,
  reader: SourceReader,
  onProgress?: (share: number) => void,
): Update {
  const stored = source.file === STDIN ? null : reader.read(source);
  if (!stored || unwrapReplay(stored) !== stored) {
    throw new ReplayFault(
      "--update needs a replay file, not standard input, a share code or a page",
    );
  }
  // Closing a match, or correcting one of its games, would make up a result.
  if (startsAsMatch(stored)) return { bytes: stored, changes: [] };
  const update = updateReplay(stored, onProgress);
  if (update.changes.length === 0) return update;
  // Nothing is written that could not be read again, such as a file grown past the limit.
  runReplay(update.bytes);
  try {
    writeAtomically(source.file, update.bytes);
  } catch (error) {
    throw new ReplayFault(`cannot be updated: ${causeOf(error)}`);
  }
  return update;
}
