// The player's own tries at entries, as the replay folder has them.

import { canRun, mayBeBy } from "../../game/scores/score_book.ts";
import type { FileSummary, GameSummary } from "../../game/scores/summary.ts";
import { orNull } from "../../replay/failure.ts";
import { withName } from "../../replay/open.ts";
import { fileNameOf, isSameFile, joinPath, statOrNull } from "../files/paths.ts";
import { writeAtomically } from "../files/write_file.ts";
import { replayFolderIn } from "./folders.ts";
import { openSaved } from "./open.ts";
import { readScoreBook } from "./replay_folder.ts";
import { fileDate } from "./saver.ts";
import { isInPlay, REPLAY_NAME } from "./sources.ts";
import { Summariser } from "./summaries.ts";

export class OwnTries {
  private readonly files: Map<string, FileSummary>;

  /** The file at `entryPath` is no try, even if it is in that folder. */
  static async read(dataFolder: string | null, entryPath: string): Promise<OwnTries> {
    const book = await readScoreBook(dataFolder);
    return new OwnTries(dataFolder && replayFolderIn(dataFolder), entryPath, book.files);
  }

  private constructor(
    private readonly folder: string | null,
    private readonly entryPath: string,
    known: readonly FileSummary[],
  ) {
    this.files = new Map(known.map((summary) => [summary.file, summary]));
  }

  /** Those that verify and suit, as of now: another blocky may have added some. */
  all(name: string, suits: (game: GameSummary) => boolean): GameSummary[] {
    this.catchUp();
    const entry = statOrNull(this.entryPath);
    return [...this.files.values()].filter(canRun).filter((game) => {
      const file = suits(game) && mayBeBy(game, name) && statOrNull(game.file);
      if (!file || entry && isSameFile(file, entry)) return false;
      // A friend's game that was put here lacks the name that blocky gives to a file.

      const wasSavedHere = game.date !== null &&
        fileNameOf(game.file).startsWith(fileDate(game.date));
      return wasSavedHere || Boolean(game.player && name);
    });
  }

  /** Gives a nameless try its name, so that no other player here can take it for theirs. */
  claim({ file }: GameSummary, name: string): void {
    orNull(() => writeAtomically(file, withName(openSaved(file).bytes, name).bytes));
    this.files.set(file, new Summariser(false).run({ file }));
  }

  private catchUp(): void {
    const { folder, files } = this;
    for (const { name, isFile } of folder && orNull(() => [...Deno.readDirSync(folder)]) || []) {
      const file = joinPath(folder!, name);
      if (!isFile || !REPLAY_NAME.test(name) || files.has(file)) continue;
      const summary = new Summariser(false).run({ file });
      if (!isInPlay(summary)) files.set(file, summary);
    }
  }
}
