// `scores`: the tables of the player's own games or of other people's, and a league's standings.

import { choiceOf, findMode, newestMode } from "../../engine/modes.ts";
import { Circle } from "../../game/scores/friends.ts";
import { countedGames } from "../../game/scores/progress.ts";
import { compareResults, isSameTable, tableName } from "../../game/scores/result.ts";
import {
  canRun,
  damageOf,
  type ScoreBook,
  tablesOf,
  underName,
  withSharedRanks,
} from "../../game/scores/score_book.ts";
import {
  roundOf,
  type RoundResult,
  standingsOf,
  type WhyNot,
  whyNotInDailyRound,
  whyNotInRoundOfSeed,
} from "../../game/scores/standings.ts";
import type { FileSummary, GameSummary } from "../../game/scores/summary.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { counted, listed, printable } from "../../replay/words.ts";
import { storedName } from "../config/config.ts";
import { shortPath } from "../files/paths.ts";
import { gameOfAny, isOfAny, resolveInEach } from "../flags/modes.ts";
import { EXIT_BAD_INPUT, EXIT_OK, located, paint, printLines, warn } from "../output.ts";
import { sectionLines } from "../report/progress.ts";
import type { RecordFlags } from "../report/records.ts";
import {
  printGameRecords,
  printStandingRecords,
  standingsLines,
  tableLines,
  type Tables,
} from "../report/score_tables.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import { FRIENDS, readScoreBook } from "../store/replay_folder.ts";
import { readSent } from "../store/sent.ts";
import { isMissing } from "../store/sources.ts";

interface ScoresFlags extends RecordFlags {
  readonly mode?: readonly string[];
  readonly seed?: readonly number[];
  readonly standings?: boolean;
  readonly jobs?: number;
}

interface Ranking<Ranked = Tables> {
  readonly tables: Ranked;
  /** A line for each file that is on no table. */
  readonly leftOut: readonly string[];
}

const BEST_GAMES = 10;

export async function scores(names: readonly string[], flags: ScoresFlags): Promise<number> {
  if (names.length > 0) return rankSent(await resolveInEach(names, flags.mode), flags);
  await (flags.standings ? rankFriends(flags) : listOwnGames(flags));
  return EXIT_OK;
}

async function rankSent(args: readonly string[], flags: ScoresFlags): Promise<number> {
  const { files, empty, passedOver } = await readSent(args, flags.jobs);
  warn(empty.map((folder) => located(folder, undefined, "no game in this folder")));
  await printRanking(files, flags, passedOver);
  // A bad entry is one of the results, but a PATH that leads nowhere is a mistake in the command.
  return empty.length > 0 || args.some(isMissing) ? EXIT_BAD_INPUT : EXIT_OK;
}

/** The player among the friends whose games they have kept. Other games are not meant, so not reported. */
async function rankFriends(flags: ScoresFlags): Promise<void> {
  const { data } = userFolders();
  const [scores, friends] = [await readScoreBook(data), await readScoreBook(data, FRIENDS)];
  const circle = new Circle({ scores, friends, settings: { name: await storedName() } });
  const dailies = [...scores.entries(), ...friends.entries()].filter(({ kind }) => kind.day);
  const games = [...new Set(flags.seed ?? dailies.map(({ seed }) => seed))]
    .flatMap((seed) => circle.gamesOfSeed(seed)).filter(({ kind }) => flags.seed || kind.day)
    .map((game) => game.isOwn ? underName(game, "you") : game);
  if (games.length === 0) warn("no game of any round yet: play a daily game, or give a PATH");
  await printRanking(games, flags);
}

async function printRanking(
  files: readonly FileSummary[],
  flags: ScoresFlags,
  passedOver: number = 0,
): Promise<void> {
  const league = flags.standings ? rounds(files, flags) : undefined;
  const standings = league && standingsOf(league.tables);
  const { tables: inOrder, leftOut } = league ?? ranking(files, flags);
  const tables = inOrder.map((table) => withSharedRanks(table, compareResults));
  warn(leftOut);
  const summary = listed([
    `${counted(files.length - leftOut.length, "game")} ranked, ${leftOut.length} left out`,
    passedOver && `passed over ${counted(passedOver, "other file")}`,
  ], "; ");
  const printed = standings
    ? printStandingRecords(standings, flags)
    : printGameRecords(tables, flags);
  if (await printed) return warn(leftOut.length + passedOver > 0 ? [summary] : []);
  if (files.length === 0) return;
  const showsSeed = league ? flags.seed !== undefined : hasSeveralSeeds(flags);
  for (const table of tables) {
    printLines([...await tableLines(table, { showsSeed, showsPauses: true }), ""]);
  }
  if (standings?.length) printLines([...standingsLines(standings, tables.length), ""]);
  printLines([summary]);
}

async function listOwnGames(flags: ScoresFlags): Promise<void> {
  const { mode, seed } = flags;
  const { data, home } = userFolders();
  const book = await readScoreBook(data);
  warn(book.files.flatMap((file) => {
    const error = damageOf(file);
    if (!error) return [];
    return located(shortPath(file.file, home), error.line, `left out: ${error.message}`);
  }));
  const name = await storedName();
  const tables = (seed === undefined ? bestTables(book, mode) : seedTables(book, flags))
    .map((games) => games.map((game) => underName(game, name)));
  if (await printGameRecords(tables, flags)) return;
  const unranked = mode?.filter((choice) => newestMode(choice).isPractice) ?? [];
  printLines(unranked.map((choice) => `Games of ${choice} do not rank.`));
  if (unranked.length === mode?.length) return;
  const entryNote = seed === undefined ? entryLines(book, mode) : [];
  if (tables.length === 0) {
    const dealt = seed ? ` from seed ${seed.join(" or ")}` : "";
    return printLines([`No ranked ${gameOfAny(mode)}${dealt} yet: go and play one!`, ...entryNote]);
  }
  const folder = replayFolderIn(data!);
  const nameOf = (file: string): string => file.slice(folder.length + 1);
  const style = { nameOf, showsSeed: hasSeveralSeeds(flags) };
  for (const table of tables) {
    const sections = seed === undefined ? sectionLines(countedGames(book.ranked(table[0]))) : [];
    printLines([...await tableLines(table, style), ...sections, ""]);
  }
  const where = paint("dim", `The replays are in ${printable(shortPath(folder, home))}`);
  printLines([...entryNote, where]);
}

/** Says where the player's entries are ranked, if there are any. */
function entryLines(book: ScoreBook, modes?: readonly string[]): string[] {
  const latest = book.entries().findLast((game) => isOfAny(game.mode, modes));
  if (!latest) return [];
  return [`Daily games and other entries rank by their seed: blocky scores --seed ${latest.seed}`];
}

function bestTables(book: ScoreBook, modes?: readonly string[]): Tables {
  return book.tables().filter(([best]) => isOfAny(best.mode, modes))
    .map((games) => games.slice(0, BEST_GAMES));
}

function seedTables(book: ScoreBook, flags: ScoresFlags): Tables {
  const dealt = [...new Set(flags.seed)].flatMap((seed) => book.bySeed().get(seed) ?? []);
  const { tables, leftOut } = ranking(dealt, flags);
  warn(leftOut);
  return tables;
}

/** The tables that the flags ask for. */
function ranking(files: readonly FileSummary[], flags: ScoresFlags): Ranking {
  const whyNot = termsOf(flags, whyUnranked, whyUnranked);
  const games = files.filter(canRun);
  const contests = flags.seed ? gamesOfEach(flags.seed, games) : [games];
  const tables = contests.flatMap((contest) => tablesOf(contest, whyNot));
  return { tables, leftOut: leftOutOf(files, whyNot) };
}

/** A league's rounds: the seeds in the order of their flags, or else the days. */
function rounds(files: readonly FileSummary[], flags: ScoresFlags): Ranking<RoundResult[][]> {
  const whyNot = termsOf(flags, whyNotInRoundOfSeed, whyNotInDailyRound);
  const games = files.filter(canRun);
  const seeds = flags.seed ?? games.map(({ seed }) => seed).sort((a, b) => a - b);
  const tables = gamesOfEach(seeds, games).map((contest) => roundOf(contest, whyNot))
    .filter((round) => round.length > 0);
  const winners = new Map(tables.map(([winner]) => [winner.seed, winner]));
  const whyInOtherTable: WhyNot = (game) => {
    const winner = winners.get(game.seed)!;
    return isSameTable(game, winner)
      ? null
      : `a game of ${tableName(game)}, in a round of ${tableName(winner)}`;
  };
  return { tables, leftOut: leftOutOf(files, (game) => whyNot(game) ?? whyInOtherTable(game)) };
}

function gamesOfEach(seeds: readonly number[], games: readonly GameSummary[]): GameSummary[][] {
  const bySeed = Map.groupBy(games, ({ seed }) => seed);
  return Array.from(new Set(seeds), (seed) => bySeed.get(seed) ?? []);
}

/** Why a game is left out: for its mode, or else by one test with `--seed` and another without. */
function termsOf(
  { mode, seed: seeds }: ScoresFlags,
  withSeed: (game: GameSummary, seed: number) => string | null,
  withoutSeed: WhyNot,
): WhyNot {
  return (game) => {
    const isWanted = damageOf(game) || isOfAny(game.mode, mode);
    if (!isWanted) return `a game of ${choiceOf(findMode(game.mode))}`;
    if (seeds) return withSeed(game, seeds.includes(game.seed) ? game.seed : seeds[0]);
    const reason = withoutSeed(game);
    const needsSeed = reason && withSeed(game, game.seed) === null;
    return needsSeed ? `${reason}; --seed ${game.seed} ranks it` : reason;
  };
}

function leftOutOf(files: readonly FileSummary[], whyNot: WhyNot): string[] {
  return files.flatMap((file) => {
    const [reason, error] = [canRun(file) ? whyNot(file) : file.status, damageOf(file)];
    const words = listed(["left out", reason, error?.message], ": ");
    return reason === null ? [] : located(file.file, error?.line, words);
  });
}

function hasSeveralSeeds({ seed }: ScoresFlags): boolean {
  return new Set(seed).size > 1;
}
