// The player among their friends: who did best at a game that they share, and over a week of them.

import { dailySetup, isDay } from "../../replay/format/daily.ts";
import { RACE } from "../../replay/format/marks.ts";
import { dailyRules, weekOf } from "../start/daily.ts";
import { bestTry, isBetterTry, isSameTable, type Table, tableName, tableOf } from "./result.ts";
import { mayBeBy, type ScoreBook, underName } from "./score_book.ts";
import {
  hasPlayer,
  playerKey,
  roundOf,
  type RoundResult,
  type Standing,
  standingsOf,
  type WhyNot,
  whyNotInDailyRound,
  whyNotInRoundOfSeed,
} from "./standings.ts";
import type { GameSummary } from "./summary.ts";

/** A game that several people can play: a day's, or any other seed in one table. */
export interface Contest extends Table {
  readonly seed: number;
  readonly day?: string;
}

/** A row of a contest's table. Its try either counts in the round, or has a remark on why not. */
export type Entrant = RoundResult | GameSummary & { readonly remark: string };

export function dailyContest(day: string): Contest {
  return { ...tableOf(dailyRules(day)), seed: dailySetup(day).seed!, day };
}

/** A race against a daily game has no mark of its day, but it is the same game. */
export function contestOf({ mode, variant, seed, kind }: GameSummary): Contest {
  const day = `${seed}`.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const daily = isDay(day) && dailyContest(day);
  const isDaily = daily && (kind.day === day || isSameTable(daily, { mode, variant }));
  return isDaily ? daily : { mode, variant, seed };
}

export function contestKey({ mode, variant, seed, day }: Contest): string {
  return day ?? `${seed} ${mode} ${variant}`;
}

/** In a word or two. */
function shortReason(game: GameSummary, whyNot: WhyNot): string {
  const { isLate, reason } = game.kind;
  const why = whyNot(game);
  if (why === null) return tableName(game);
  return isLate ? "late" : reason === RACE ? RACE : why;
}

/** The player's games and their friends'. */
export interface Books {
  readonly scores: ScoreBook;
  readonly friends: ScoreBook;
  readonly settings: { readonly name?: string };
}

export class Circle {
  constructor(private readonly books: Books) {}

  /** Some, and all that a friend has played: the daily games, the latest first, and then the others. */
  contests(some: readonly Contest[]): Contest[] {
    // `contestOf` looks up rules, so it is asked once for all the games that are alike.
    const alike = Map.groupBy(
      [...this.books.friends.bySeed().values()].flat(),
      ({ seed, mode, variant, kind }) => `${seed} ${mode} ${variant} ${kind.day}`,
    );
    const all = Array.from(alike.values(), ([game]) => contestOf(game)).concat(some);
    return Array.from(Map.groupBy(all, contestKey).values(), ([contest]) => contest)
      .sort((a, b) => (b.day ? b.seed : 0) - (a.day ? a.seed : 0));
  }

  /** The player's own games and their friends', of one seed. */
  gamesOfSeed(seed: number): GameSummary[] {
    const { scores, friends, settings: { name } } = this.books;
    const own = (scores.bySeed().get(seed) ?? []).map((game) => {
      const isOwn = mayBeBy(game, name) && game.kind.name !== "bot";
      return { ...underName(game, name), isOwn };
    });
    const theirs = friends.bySeed().get(seed) ?? [];
    // A friend who forgot their name sends the game again, and is then no copier of the first.
    const named = new Set(theirs.filter(hasPlayer).map(({ fingerprint }) => fingerprint));
    return [...own, ...theirs.filter((game) => hasPlayer(game) || !named.has(game.fingerprint))];
  }

  /** Each player's best try that counts, and any better one that does not. The best comes first. */
  table(contest: Contest): Entrant[] {
    const key = contestKey(contest);
    const games = this.gamesOfSeed(contest.seed)
      .filter((game) => contestKey(contestOf(game)) === key);
    const whyNot: WhyNot = contest.day
      ? whyNotInDailyRound
      : (game) => whyNotInRoundOfSeed(game, contest.seed);
    const round = roundOf(games, whyNot);
    const counted = new Map(round.map((result) => [playerKey(result), result]));
    const byPlayer = Map.groupBy(games, (game) => hasPlayer(game) ? playerKey(game) : game.file);
    const others = [...byPlayer].flatMap(([player, tries]) => {
      const best = bestTry([counted.get(player) ?? null, ...tries])!;
      return "points" in best ? [] : { ...best, remark: shortReason(best, whyNot) };
    });
    return [...round, ...others]
      .sort((a, b) => Number(isBetterTry(b, a)) - Number(isBetterTry(a, b)));
  }

  /** Of the week that a day is in. */
  standings(day: string): Standing[] {
    const seeds = weekOf(day).map((one) => dailySetup(one).seed!);
    return standingsOf(seeds.map((seed) => roundOf(this.gamesOfSeed(seed), whyNotInDailyRound)));
  }

  /** Whether a friend's game is one of the player's own, come back in a chat. */
  isEcho({ seed, fingerprint, player }: GameSummary): boolean {
    const { scores, settings: { name } } = this.books;
    return (scores.bySeed().get(seed) ?? []).some((own) =>
      own.fingerprint === fingerprint && mayBeBy(underName(own, name), player)
    );
  }
}
