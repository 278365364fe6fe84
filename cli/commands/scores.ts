import { choiceOf, findMode, isOfChoice, newestMode } from "../../engine/modes.ts";
import { counted, printable } from "../../replay/words.ts";
import { loadLettering } from "../../tui/draw/lettering.ts";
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
import { judgeAll } from "../scores/judge_all.ts";
import { type Judged, type Row, tablesOf } from "../scores/standings.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import type { Judgement } from "../store/judge.ts";
import { resolveAnyNames } from "../store/names.ts";
import { ScoreBook } from "../store/score_book.ts";
import {
  findSources,
  isMissing,
  noReplayIn,
  passedOverNote,
  type Source,
} from "../store/sources.ts";

interface ScoresFlags {
  readonly mode?: string;
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
}

const BEST_GAMES = 10;

export async function scores(names: readonly string[], flags: ScoresFlags): Promise<number> {
  if (names.length > 0) return rankReplays(await resolveAnyNames(names, flags.mode), flags);
  await listOwnGames(flags);
  return EXIT_OK;
}

async function rankReplays(args: readonly string[], flags: ScoresFlags): Promise<number> {
  const { sources, empty, passedOver } = await findSources(args);
  const judged = await judgeSources(numberCodes(sources), flags);
  const tables = tablesOf(judged);
  const leftOut = leftOutLines(judged);
  warnAll([...empty.map(noReplayIn), ...leftOut]);

  const summary = `${counted(judged.length - leftOut.length, "game")} ranked, ` +
    `${leftOut.length} left out${passedOverNote(passedOver)}`;
  if (await printRecords(tables, flags)) warnAll(leftOut.length + passedOver > 0 ? [summary] : []);
  else if (judged.length > 0) {
    await loadLettering();
    const style = { paint: paintWith(stdoutHasColour()), nameOf: String, showsEntrants: true };
    printLines([...tables.flatMap((table) => [...tableLines(table, style), ""]), summary]);
  }
  // A bad entry is one of the results, but a PATH that leads nowhere is a mistake in the command.
  return empty.length > 0 || args.some(isMissing) ? EXIT_BAD_INPUT : EXIT_OK;
}

async function listOwnGames(flags: ScoresFlags): Promise<void> {
  const { mode, seed } = flags;
  const { data, home } = userFolders();
  const book = await ScoreBook.open(data);
  warnAll(
    book.damaged().map(({ file, error }) =>
      located(shortPath(file, home), error.line, `left out: ${error.message}`)
    ),
  );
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
    const sections = seed === undefined ? book.bestSections(table[0].score) : [];
    const lines = tableLines(table, { paint, nameOf, showsEntrants: false });
    printLines([...lines, ...bestSectionLines(sections, paint), ""]);
  }
  printLines([paint("dim", `The replays are in ${printable(shortPath(folder, home))}`)]);
}

function bestTables(book: ScoreBook, mode?: string): Row[][] {
  const judged = book.judgements().map(([file, found]): Judged => [file, inMode(found, mode)]);
  return tablesOf(judged).map((rows) => rows.slice(0, BEST_GAMES));
}

/** The index knows each game's seed, but not whether the game ranks once its seed is no fault. */
async function seedTables(book: ScoreBook, flags: ScoresFlags): Promise<Row[][]> {
  const dealt = book.judgements().filter(([, found]) => found.particulars?.seed === flags.seed);
  const judged = await judgeSources(dealt.map(([file]) => ({ file })), flags);
  warnAll(leftOutLines(judged));
  return tablesOf(judged);
}

async function judgeSources(
  sources: readonly Source[],
  { mode, seed, jobs }: ScoresFlags,
): Promise<Judged[]> {
  const judgements = await judgeAll(sources, { seed }, jobs);
  return sources.map(({ file }, index) => [file, inMode(judgements[index], mode)]);
}

function inMode(judgement: Judgement, mode?: string): Judgement {
  if (mode === undefined || !judgement.score || judgement.error) return judgement;
  const id = judgement.score.mode;
  if (isOfChoice(id, mode)) return judgement;
  return { ...judgement, unranked: `a game of ${choiceOf(findMode(id))}` };
}

/** All share codes have one name, and a table must tell them apart. */
function numberCodes(sources: readonly Source[]): Source[] {
  let codes = 0;
  return sources.map((source) =>
    source.code === undefined ? source : { ...source, file: `${source.file} (code ${++codes})` }
  );
}

function leftOutLines(judged: readonly Judged[]): string[] {
  return judged.filter(([, { unranked }]) => unranked !== null).map(([file, { unranked, error }]) =>
    located(file, error?.line, `left out: ${unranked}${error ? `: ${error.message}` : ""}`)
  );
}

/** Returns false, having printed nothing, unless the flags ask for JSON or CSV. */
async function printRecords(
  tables: readonly Row[][],
  { json, csv }: ScoresFlags,
): Promise<boolean> {
  if (csv) print((await import("../scores/csv.ts")).csvOf(recordsOf(tables)));
  else if (json) print(recordsOf(tables).map(jsonLine).join(""));
  return Boolean(csv || json);
}
