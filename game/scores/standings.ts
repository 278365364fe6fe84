// A league: each round ranks its players' best tries, and the standings add up their points.

import { nameKey, plainName } from "../../replay/format/name.ts";
import { describeKind, whyUnranked } from "../words/kind.ts";
import { sum } from "./numbers.ts";
import { compareResults } from "./result.ts";
import { type RankedGame, tablesOf, withSharedRanks } from "./score_book.ts";
import type { GameSummary } from "./summary.ts";

/** A player's best try in a round. */
export interface RoundResult extends RankedGame {
  readonly sharedRank: number;
  readonly points: number;
}

export interface Standing {
  readonly rank: number;
  readonly player: string;
  readonly isOwn: boolean;
  readonly points: number;
  readonly rounds: number;
  /** A first place that is shared counts too. */
  readonly wins: number;
}

/** Why a game is in no round, or null if it is in one. */
export type WhyNot = (game: GameSummary) => string | null;

/** The same for all the games of one player. No name can pass for the player at this machine. */
export function playerKey({ player, isOwn }: GameSummary): string {
  return isOwn ? "own" : `named ${nameKey(player ?? "")}`;
}

export function hasPlayer({ player, isOwn }: GameSummary): boolean {
  return isOwn === true || plainName(player ?? "") !== "";
}

export function whyNotInRoundOfSeed(game: GameSummary, seed: number): string | null {
  return whyUnranked(game, seed) ?? (hasPlayer(game) ? null : "no name");
}

export function whyNotInDailyRound(game: GameSummary): string | null {
  const { kind, seed } = game;
  const isOfItsDay = kind.name === "daily" && !kind.isLate;
  return whyNotInRoundOfSeed(game, seed) ??
    (isOfItsDay ? null : describeKind({ ...kind, try: undefined }));
}

function bestOfEachPlayer(table: readonly RankedGame[]): RankedGame[] {
  return Array.from(Map.groupBy(table, playerKey).values(), ([best]) => best);
}

/**
 * The round of some games of one seed, the best first. Only games of one table can be compared, so it
 * is that of the table with the most players. A try earns 1 point, and 1 for each player that it beats.
 */
export function roundOf(games: readonly GameSummary[], whyNot: WhyNot): RoundResult[] {
  const [best = []] = tablesOf(games, whyNot).map(bestOfEachPlayer)
    .sort((a, b) => b.length - a.length);
  const places = Map.groupBy(withSharedRanks(best, compareResults), ({ sharedRank }) => sharedRank);
  return [...places].flatMap(([rank, equals]) => {
    const beaten = best.length - (rank - 1) - equals.length;
    return equals.map((game) => ({ ...game, points: 1 + beaten }));
  });
}

/** A name is spelled as in its first round. Equal points share a rank, with the most wins first. */
export function standingsOf(rounds: readonly (readonly RoundResult[])[]): Standing[] {
  const rows = Array.from(Map.groupBy(rounds.flat(), playerKey).values(), (results) => ({
    player: plainName(results[0].player ?? ""),
    isOwn: results[0].isOwn === true,
    points: sum(results.map(({ points }) => points)),
    rounds: results.length,
    wins: results.filter(({ sharedRank }) => sharedRank === 1).length,
  })).sort((a, b) => b.points - a.points || b.wins - a.wins);
  return withSharedRanks(rows, (a, b) => b.points - a.points)
    .map(({ sharedRank, ...row }) => ({ rank: sharedRank, ...row }));
}
