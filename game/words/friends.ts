// The player beside their friends, in words.

import { listed } from "../../replay/words.ts";
import type { Contest, Entrant } from "../scores/friends.ts";
import { bestTry, isBetterTry, isSameTable, tableName } from "../scores/result.ts";
import type { ScoreBook } from "../scores/score_book.ts";
import type { GameSummary } from "../scores/summary.ts";
import { headline, nameCell } from "./result.ts";

export function contestName(contest: Contest): string {
  return listed([
    tableName(contest),
    contest.day ? `daily ${contest.day}` : `seed ${contest.seed}`,
  ]);
}

/** Such as `Ada`, `Ada (you)` or `you`. */
export function nameAmongFriends({ player, isOwn }: Pick<GameSummary, "player" | "isOwn">): string {
  if (!isOwn) return nameCell(player);
  return player ? `${nameCell(player)} (you)` : "you";
}

/** How a friend's game compares with the player's best at the same game, or else in its table. */
export function comparison(theirs: GameSummary, rows: readonly Entrant[], own: ScoreBook): string {
  const name = nameCell(theirs.player, "Your friend");
  const tries = rows.filter((row) => row.isOwn && isSameTable(row, theirs));
  const best = bestTry(tries.filter((row) => "points" in row)) ?? bestTry(tries);
  if (!best) {
    const [usual] = own.ranked(theirs);
    const yours = usual ? `Your best with other pieces is ${headline(usual)}.` : "";
    return listed([`${name}: ${headline(theirs)}. You have not played this game.`, yours], " ");
  }
  const [mine, other] = [headline(best, theirs), headline(theirs, best)];
  if (isBetterTry(best, theirs)) {
    return `You beat ${nameCell(theirs.player, "them")}: ${mine} to ${other}.`;
  }
  return isBetterTry(theirs, best)
    ? `${name} beats you: ${other} to ${mine}.`
    : `${name} and you are level: ${mine}.`;
}
