// `scores`: the tables of the player's own games or of other people's, for people or for programs.

import { choiceOf, findMode, newestMode } from "../../engine/modes.ts";
import { highest } from "../../game/scores/numbers.ts";
import { countedGames } from "../../game/scores/progress.ts";
import { tableName } from "../../game/scores/result.ts";
import {
  canRun,
  damageOf,
  type RankedGame,
  type ScoreBook,
  tablesOf,
  withSharedRanks,
} from "../../game/scores/score_book.ts";
import type { FileSummary, GameSummary } from "../../game/scores/summary.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { scoreTable } from "../../game/words/result.ts";
import { plainName } from "../../replay/format/name.ts";
import { counted, listed, printable, shortened } from "../../replay/words.ts";
import { shortPath } from "../files/paths.ts";
import { gameOfAny, isOfAny, resolveInEach } from "../flags/modes.ts";
import {
  EXIT_BAD_INPUT,
  EXIT_OK,
  jsonLine,
  located,
  paint,
  print,
  printLines,
  warn,
} from "../output.ts";
import { sectionLines } from "../report/progress.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import { readScoreBook } from "../store/replay_folder.ts";
import {
  findSources,
  isMissing,
  noReplayIn,
  passedOverNote,
  type Source,
} from "../store/sources.ts";
import { summariseAll } from "../store/summaries.ts";

interface ScoresFlags {
  readonly mode?: readonly string[];
  readonly seed?: readonly number[];
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
}

type Tables = readonly (readonly RankedGame[])[];

const BEST_GAMES = 10;

export async function scores(names: readonly string[], flags: ScoresFlags): Promise<number> {
  if (names.length > 0) return rankReplays(await resolveInEach(names, flags.mode), flags);
  await listOwnGames(flags);
  return EXIT_OK;
}

async function rankReplays(args: readonly string[], flags: ScoresFlags): Promise<number> {
  const { sources, empty, passedOver } = await findSources(args);
  const files = await summariseAll(numberCodes(sources), false, flags.jobs);
  const { tables: inOrder, leftOut } = ranking(files, flags);
  const tables = inOrder.map(withSharedRanks);
  warn([...empty.map(noReplayIn), ...leftOut]);

  const summary = `${counted(files.length - leftOut.length, "game")} ranked, ` +
    `${leftOut.length} left out${passedOverNote(passedOver)}`;
  if (await printRecords(tables, flags)) warn(leftOut.length + passedOver > 0 ? [summary] : []);
  else if (files.length > 0) {
    // Its tables take long to load, and only the names of entrants need them.
    const { default: widthOfName } = await import("string-width");
    const style = { nameOf: String, widthOfName, showsSeed: hasSeveralSeeds(flags) };
    printLines([...tables.flatMap((table) => [...tableLines(table, style), ""]), summary]);
  }
  // A bad entry is one of the results, but a PATH that leads nowhere is a mistake in the command.
  return empty.length > 0 || args.some(isMissing) ? EXIT_BAD_INPUT : EXIT_OK;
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
  const tables = seed === undefined ? bestTables(book, mode) : seedTables(book, flags);
  if (await printRecords(tables, flags)) return;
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
    printLines([...tableLines(table, style), ...sections, ""]);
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
  const dealt = book.files.filter(canRun)
    .filter(({ seed, error, match }) => flags.seed!.includes(seed) && !error && !match);
  const { tables, leftOut } = ranking(dealt, flags);
  warn(leftOut);
  return tables;
}

/** The tables that the flags ask for, and a line for each file that is on none. */
function ranking(
  files: readonly FileSummary[],
  { mode, seed: seeds }: ScoresFlags,
): { tables: Tables; leftOut: string[] } {
  const whyNot = (game: GameSummary): string | null => {
    const isWanted = damageOf(game) || isOfAny(game.mode, mode);
    if (!isWanted) return `a game of ${choiceOf(findMode(game.mode))}`;
    const seed = seeds?.includes(game.seed) ? game.seed : seeds?.[0];
    const reason = whyUnranked(game, seed);
    const needsSeed = reason && seed === undefined && whyUnranked(game, game.seed) === null;
    return needsSeed ? `${reason}; --seed ${game.seed} ranks it` : reason;
  };
  const leftOut = files.flatMap((file) => {
    const [reason, error] = [canRun(file) ? whyNot(file) : file.status, damageOf(file)];
    const words = listed(["left out", reason, error?.message], ": ");
    return reason === null ? [] : located(file.file, error?.line, words);
  });
  const games = files.filter(canRun);
  const contests = seeds
    ? [...new Set(seeds)].map((seed) => games.filter((game) => game.seed === seed))
    : [games];
  return { tables: contests.flatMap((contest) => tablesOf(contest, whyNot)), leftOut };
}

function hasSeveralSeeds({ seed }: ScoresFlags): boolean {
  return new Set(seed).size > 1;
}

/** All share codes have one name, and a table must tell them apart. */
function numberCodes(sources: readonly Source[]): Source[] {
  let codes = 0;
  return sources.map((source) =>
    source.code === undefined ? source : { ...source, file: `${source.file} (code ${++codes})` }
  );
}

/** Returns false, having printed nothing, unless the flags ask for JSON or CSV. */
async function printRecords(tables: Tables, { json, csv }: ScoresFlags): Promise<boolean> {
  if (csv) print(await csvOf(rowsOf(tables)));
  else if (json) print(rowsOf(tables).map(jsonLine).join(""));
  return Boolean(csv || json);
}

const NAME_COLUMNS = 24;

interface TableStyle {
  nameOf(file: string): string;
  readonly showsSeed: boolean;
  /** Present for a table that says who played, and how often they paused, where the replays tell. */
  widthOfName?(name: string): number;
}

function tableLines(games: readonly RankedGame[], style: TableStyle): string[] {
  const { nameOf, widthOfName, showsSeed } = style;
  const columns = [scoreTable(games)];
  if (widthOfName && games.some(({ pauses }) => pauses !== null)) {
    const counts = ["pauses", ...games.map(({ pauses }) => `${pauses ?? "-"}`)];
    columns.push(counts.map((count) => count.padStart("pauses".length)));
  }
  const players = games.map(({ player }) => plainName(player ?? ""));
  if (widthOfName && players.some(Boolean)) {
    const names = players.map((player) => shortened(printable(player || "-"), NAME_COLUMNS));
    columns.push(padded(["player", ...names], widthOfName));
  }
  const cells = (line: number): string => columns.map((column) => column[line]).join("   ");
  return [
    paint("bold", listed([tableName(games[0]), showsSeed && `seed ${games[0].seed}`])),
    paint("dim", `  ${cells(0)}   replay`),
    ...games.map(({ file, kind, duplicateOf, tooFast }, index) =>
      listed([
        `  ${cells(index + 1)}`,
        paint("dim", printable(nameOf(file))),
        kind.isLate && paint("yellow", "[late]"),
        duplicateOf && paint("yellow", `[copy of ${printable(nameOf(duplicateOf))}]`),
        tooFast && paint("yellow", "[too fast for a hand]"),
      ], "   ")
    ),
  ];
}

function padded(cells: readonly string[], widthOf: (text: string) => number): string[] {
  const widths = cells.map((cell) => widthOf(cell));
  const widest = highest(widths);
  return cells.map((cell, index) => cell + " ".repeat(widest - widths[index]));
}

/** The keys of `--json`, which are also the columns of `--csv`. */
// deno-fmt-ignore
const RECORD_KEYS = [
  "mode", "variant", "rank", "score", "level", "lines", "pieces", "grade", "frames", "end", "date",
  "file", "seed", "player", "pauses", "duplicateOf", "tooFast", "line", "rankedFrames", "late",
] as const;

type ScoreRecord = Record<typeof RECORD_KEYS[number], string | number | boolean | null>;

function rowsOf(tables: Tables): ScoreRecord[] {
  return tables.flatMap((games) =>
    games.map((game, index) => {
      const { sharedRank: rank = index + 1, duplicateOf = null, kind: { isLate = false } } = game;
      const values = { ...game, rank, duplicateOf, late: isLate };
      return Object.fromEntries(RECORD_KEYS.map((key) => [key, values[key]])) as ScoreRecord;
    })
  );
}

/**
 * The library guards a cell's first character. But a spreadsheet may trim a cell, and where a comma
 * is the decimal mark it starts a new one at each semicolon, even inside our quotes.
 */
const HIDDEN_FORMULA = /(^(?=[\s"])|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Nothing in it can act as a formula in a spreadsheet, or as a control code on a terminal. */
async function csvOf(records: readonly ScoreRecord[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const rows = records.map(({ player, ...rest }) => {
    const cells = { ...rest, player: player && plainName(`${player}`) };
    return RECORD_KEYS.map((key) => cells[key]);
  });
  return stringify([[...RECORD_KEYS], ...rows], {
    // Without it Excel does not read the file as UTF-8.
    bom: true,
    escape_formulas: true,
    quoted_match: ";",
    cast: { string: (text) => printable(text).replace(HIDDEN_FORMULA, "$&'"), boolean: String },
  });
}
