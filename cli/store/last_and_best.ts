// Which games the words `last` and `best` stand for.

import { findMode, isOfChoice, modeId, newestMode } from "../../engine/modes.ts";
import { type Table, tableName } from "../../game/scores/ranking.ts";
import type { StoredGame } from "../../tui/host.ts";
import { UserError } from "../report/errors.ts";
import { ScoreBook } from "./score_book.ts";

/** Returns the game's path. Throws a `UserError` if there is no such game. */
export async function gameCalled(
  word: string,
  dataFolder: string | null,
  mode?: string,
): Promise<string> {
  const book = await ScoreBook.open(dataFolder);
  const games = book.history().filter((game) => mode === undefined || isOfChoice(game.mode, mode));
  if (games.length === 0) {
    const what = mode === undefined ? "game" : `game of ${mode}`;
    throw new UserError(`there is no ${word} ${what}: none has been saved in the replay folder`);
  }
  if (word === "last") return games[0].file;
  const table = mode === undefined
    ? games.find(hasTable) ?? games[0]
    : mainTable(book, mode, games);
  const [best] = book.ranked(table);
  if (best) return best.file;
  throw new UserError(`there is no ranked game of ${tableName(table)}; --mode picks another`);
}

function hasTable({ mode }: StoredGame): boolean {
  return !findMode(mode).isPractice;
}

/** The mode's usual game, or for a player who has only played variants, the latest of those. */
function mainTable(book: ScoreBook, mode: string, newestFirst: readonly StoredGame[]): Table {
  const usual = { mode: modeId(newestMode(mode)), variant: "" };
  if (book.ranked(usual).length > 0) return usual;
  return newestFirst.find(({ unranked }) => unranked === null) ?? usual;
}
