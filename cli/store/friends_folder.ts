// Friends' games, which are kept apart from the player's own.

import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import type { FriendsGames, SentGame } from "../../game/store.ts";
import { findMode } from "../../engine/modes.ts";
import { Failure } from "../../replay/failure.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { nameKey } from "../../replay/format/name.ts";
import { hex, listed } from "../../replay/words.ts";
import { writeOnce } from "../files/write_file.ts";
import { causeOf } from "../output.ts";
import { FRIENDS, ReplayFolder } from "./replay_folder.ts";

const LONGEST_NAME_IN_A_PATH = 20;

export class FriendsFolder extends ReplayFolder implements FriendsGames {
  constructor(dataFolder: string | null, book: ScoreBook) {
    super(dataFolder, book, FRIENDS);
  }

  keep(sent: readonly SentGame[]): GameSummary[] {
    const kept: GameSummary[] = [];
    try {
      for (const game of sent) {
        const paths = { folder: this.path, stem: stemOf(game), extension: "blocky" };
        kept.push({ ...game.summary, file: writeOnce(paths, game.bytes) });
      }
      return kept;
    } catch (error) {
      throw new Failure(`Not kept: ${causeOf(error)}`);
    } finally {
      this.list(kept);
    }
  }
}

/** The same game has the same name each time that it is sent. Any system can hold these letters. */
function stemOf({ summary: { kind, mode, player }, bytes }: SentGame): string {
  const name = nameKey(player ?? "").replace(/[^a-z\d]/g, "").slice(0, LONGEST_NAME_IN_A_PATH);
  return listed([kind.day, findMode(mode).name, name, hex(checksum(bytes))], "-");
}
