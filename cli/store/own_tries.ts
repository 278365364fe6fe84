// The player's own tries at entries, as the replay folder has them.

import { canRun } from "../../game/scores/score_book.ts";
import type { FileSummary, GameSummary } from "../../game/scores/summary.ts";
import { orNull } from "../../replay/failure.ts";
import type { Header } from "../../replay/read/header.ts";
import { isSameFile, joinPath, statOrNull } from "../files/paths.ts";
import { replayFolderIn } from "./folders.ts";
import { readScoreBook } from "./replay_folder.ts";
import { stemOf } from "./saver.ts";
import { Summariser } from "./summaries.ts";

export class OwnTries {
  /** The file at `entryPath` is no try, even if it is in that folder. */
  static async read(dataFolder: string | null, entryPath: string): Promise<OwnTries> {
    const book = await readScoreBook(dataFolder);
    return new OwnTries(dataFolder && replayFolderIn(dataFolder), book.entries(), entryPath);
  }

  private constructor(
    private readonly folder: string | null,
    private readonly known: readonly GameSummary[],
    private readonly entryPath: string,
  ) {}

  /** Those that verify. */
  all(): GameSummary[] {
    return this.known.filter((game) => !game.error && !this.isEntryFile(game.file));
  }

  /** Whether a game is one of them, or has been played here since, perhaps in another blocky. */
  has(game: GameSummary, header: Header): boolean {
    const { folder } = this;
    const isSame = (other: FileSummary): boolean =>
      canRun(other) && other.fingerprint === game.fingerprint;
    const listing = folder && orNull(() => [...Deno.readDirSync(folder)]) || [];
    const namesakes = listing.filter(({ name }) => name.startsWith(stemOf(header))).map((
      { name },
    ) => joinPath(folder!, name));
    return this.all().some(isSame) ||
      namesakes.some((file) =>
        !this.isEntryFile(file) && isSame(new Summariser(false).run({ file }))
      );
  }

  private isEntryFile(path: string): boolean {
    const [file, entry] = [statOrNull(path), statOrNull(this.entryPath)];
    return file !== null && entry !== null && isSameFile(file, entry);
  }
}
