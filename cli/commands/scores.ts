import { choiceOf, findMode, isOfChoice, newestMode } from "../../engine/modes.ts";
import {
  canRun,
  damageOf,
  type RankedGame,
  type ScoreBook,
  tablesOf,
} from "../../game/scores/score_book.ts";
import type { FileSummary } from "../../game/scores/summary.ts";
import { counted, printable } from "../../replay/words.ts";
import { shortPath } from "../files/paths.ts";
import { EXIT_BAD_INPUT, EXIT_OK, located } from "../report/errors.ts";
import {
  jsonLine,
  paintWith,
  print,
  printLines,
  stdoutHasColour,
  warnAll,
} from "../report/output.ts";
import { bestSectionLines } from "../report/progress.ts";
import { recordsOf, tableLines } from "../report/scores.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import { resolveAnyNames } from "../store/names.ts";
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
  readonly mode?: string;
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
}

type Tables = readonly (readonly RankedGame[])[];

const BEST_GAMES = 10;

export async function scores(names: readonly string[], flags: ScoresFlags): Promise<number> {
  if (names.length > 0) return rankReplays(await resolveAnyNames(names, flags.mode), flags);
  await listOwnGames(flags);
  return EXIT_OK;
}

async function rankReplays(args: readonly string[], flags: ScoresFlags): Promise<number> {
  const { sources, empty, passedOver } = await findSources(args);
  const files = await summariseSources(numberCodes(sources), flags);
  const tables = tablesOf(files);
  const leftOut = leftOutLines(files);
  warnAll([...empty.map(noReplayIn), ...leftOut]);

  const summary = `${counted(files.length - leftOut.length, "game")} ranked, ` +
    `${leftOut.length} left out${passedOverNote(passedOver)}`;
  if (await printRecords(tables, flags)) warnAll(leftOut.length + passedOver > 0 ? [summary] : []);
  else if (files.length > 0) {
    // Its tables take long to load, and only the names of entrants need them.
    const { default: widthOfName } = await import("string-width");
    const style = { paint: paintWith(stdoutHasColour()), nameOf: String, widthOfName };
    printLines([...tables.flatMap((table) => [...tableLines(table, style), ""]), summary]);
  }
  // A bad entry is one of the results, but a PATH that leads nowhere is a mistake in the command.
  return empty.length > 0 || args.some(isMissing) ? EXIT_BAD_INPUT : EXIT_OK;
}

async function listOwnGames(flags: ScoresFlags): Promise<void> {
  const { mode, seed } = flags;
  const { data, home } = userFolders();
  const book = await readScoreBook(data);
  warnAll(book.files.flatMap((file) => {
    const error = damageOf(file);
    return error
      ? located(shortPath(file.file, home), error.line, `left out: ${error.message}`)
      : [];
  }));
  const tables = seed === undefined ? bestTables(book, mode) : await seedTables(book, flags);
  if (await printRecords(tables, flags)) return;
  if (mode !== undefined && newestMode(mode).isPractice) {
    return printLines([`Games of ${mode} do not rank.`]);
  }
  if (tables.length === 0) {
    const which = (mode ? ` of ${mode}` : "") + (seed === undefined ? "" : ` from seed ${seed}`);
    return printLines([`No ranked game${which} yet: go and play one!`]);
  }
  const folder = replayFolderIn(data!);
  const paint = paintWith(stdoutHasColour());
  const nameOf = (file: string): string => file.slice(folder.length + 1);
  for (const table of tables) {
    const sections = seed === undefined ? book.bestSections(table[0]) : [];
    const lines = tableLines(table, { paint, nameOf });
    printLines([...lines, ...bestSectionLines(sections, paint), ""]);
  }
  printLines([paint("dim", `The replays are in ${printable(shortPath(folder, home))}`)]);
}

function bestTables(book: ScoreBook, mode?: string): Tables {
  return book.tables().filter(([best]) => mode === undefined || isOfChoice(best.mode, mode))
    .map((games) => games.slice(0, BEST_GAMES));
}

/** The index knows each game's seed, but not whether the game ranks once its seed is no fault. */
async function seedTables(book: ScoreBook, flags: ScoresFlags): Promise<Tables> {
  const dealt = book.files.filter(canRun).filter(({ fingerprint, seed }) =>
    fingerprint !== null && seed === flags.seed
  );
  const files = await summariseSources(dealt.map(({ file }) => ({ file })), flags);
  warnAll(leftOutLines(files));
  return tablesOf(files);
}

async function summariseSources(
  sources: readonly Source[],
  { mode, seed, jobs }: ScoresFlags,
): Promise<FileSummary[]> {
  return (await summariseAll(sources, { seed }, jobs)).map((file) =>
    mode === undefined || !canRun(file) || damageOf(file) || isOfChoice(file.mode, mode)
      ? file
      : { ...file, unranked: `a game of ${choiceOf(findMode(file.mode))}` }
  );
}

/** All share codes have one name, and a table must tell them apart. */
function numberCodes(sources: readonly Source[]): Source[] {
  let codes = 0;
  return sources.map((source) =>
    source.code === undefined ? source : { ...source, file: `${source.file} (code ${++codes})` }
  );
}

function leftOutLines(files: readonly FileSummary[]): string[] {
  return files.flatMap((file) => {
    const [reason, error] = [canRun(file) ? file.unranked : file.status, damageOf(file)];
    if (reason === null) return [];
    return located(
      file.file,
      error?.line,
      `left out: ${reason}${error ? `: ${error.message}` : ""}`,
    );
  });
}

/** Returns false, having printed nothing, unless the flags ask for JSON or CSV. */
async function printRecords(
  tables: Tables,
  { json, csv }: ScoresFlags,
): Promise<boolean> {
  if (csv) print((await import("../report/csv.ts")).csvOf(recordsOf(tables)));
  else if (json) print(recordsOf(tables).map(jsonLine).join(""));
  return Boolean(csv || json);
}
