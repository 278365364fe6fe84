// Opens the game or match that a command names: a file, a code, `last`, `best`, or a name in the
// replay folder. It may be a mismatch or incomplete, but it can be run.

import { findMode, isOfChoice, modeId, newestMode } from "../../engine/modes.ts";
import { type Table, tableName } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { decodeText, toUtf8 } from "../../replay/encoding.ts";
import { Failure, orError, orNull } from "../../replay/failure.ts";
import { ReplayFault, TOO_LONG_TO_KEEP } from "../../replay/format/fault.ts";
import { verdictOn } from "../../replay/match/verify.ts";
import {
  framesOf,
  type GameOrMatch,
  gamesOf,
  isMatch,
  isPlainText,
  type Opened,
  readReplay,
} from "../../replay/open.ts";
import { foreignKind, TETRIO_KIND } from "../../replay/read/foreign_files.ts";
import { startsAsReplay } from "../../replay/read/header.ts";
import { gameTime } from "../../replay/time.ts";
import type { MatchVerdict, Verdict } from "../../replay/verdict.ts";
import type { Timeline } from "../../replay/verify.ts";
import { isAbsolute, joinPath, pathWithin, statOrNull } from "../files/paths.ts";
import { fileError, ProgressBar } from "../output.ts";
import { ownReplayFolder } from "./folders.ts";
import {
  isPattern,
  locatingFaults,
  type Source,
  sourceNamed,
  SourceReader,
  STDIN,
  throwLocated,
} from "./sources.ts";

interface OpenedSource extends Opened {
  readonly source: Source;
}

/** Takes a short name too. */
export async function sourceCalled(argument: string, mode?: string): Promise<Source> {
  const paths = await resolveNames([argument], mode);
  if (paths.length > 1) throw fileError(argument, `this matches ${paths.length} files: name one`);
  return sourceNamed(paths[0]);
}

/** Throws a `Failure` that names the file and the line. */
export async function openReplay(argument: string, mode?: string): Promise<OpenedSource> {
  const source = await sourceCalled(argument, mode);
  return openSource(source).catch((fault) => throwLocated(source, fault));
}

/** A TETR.IO replay comes as the one that `import` would write. Throws a `ReplayFault`. */
export async function openSource(source: Source, stored?: Uint8Array): Promise<OpenedSource> {
  stored ??= new SourceReader().read(source);
  const isTetrio = /\.ttrm?$/i.test(source.file)
    ? !startsAsReplay(stored)
    : foreignKind(toUtf8(stored)) === TETRIO_KIND;
  if (!isTetrio) return load(source, stored);
  const { convertTtr } = await import("../../import/ttr/convert.ts");
  return load(source, convertTtr(stored));
}

/** The whole file's verdict, and as much as can be run: all of it, or what precedes a bad line. */
export async function openUpToFault(
  source: Source,
): Promise<{ verdict: Verdict | MatchVerdict; replay: GameOrMatch | null }> {
  let stored: Uint8Array | undefined;
  try {
    const { replay } = await openSource(source, stored = new SourceReader().read(source));
    return { verdict: replay.verdict, replay };
  } catch (fault) {
    if (!(fault instanceof ReplayFault)) throw fault;
    return { verdict: verdictOn(fault), replay: stored ? partBefore(fault, stored) : null };
  }
}

/** Null unless a piece is placed in it. */
function partBefore({ line, message }: ReplayFault, stored: Uint8Array): GameOrMatch | null {
  if (line === undefined || message === TOO_LONG_TO_KEEP || !isPlainText(toUtf8(stored))) {
    return null;
  }
  const lines = decodeText(stored).split(/\r\n|\r|\n/, line - 1);
  const part = orError(ReplayFault, () => readReplay(`${lines.join("\n")}\n`).replay);
  return part instanceof ReplayFault || gamesOf(part)[0].game.pieces === 0 ? null : part;
}

/** For a file of blocky's own, which needs no importer to be loaded. Throws a `Failure`. */
export function openSaved(file: string): Opened {
  const source = { file };
  return locatingFaults(source, () => load(source, new SourceReader().read(source)));
}

function load(source: Source, content: string | Uint8Array): OpenedSource {
  using progress = new ProgressBar("reading", 1);
  return { source, ...readReplay(content, (share) => progress.update(share)) };
}

/** Throws a `Failure` for a match. `refusal` says why it will not do. */
export function oneGameOf({ source, replay }: OpenedSource, refusal: string): Timeline {
  if (!isMatch(replay)) return replay;
  throw fileError(source.file, refusal);
}

/** Throws a `Failure` unless the replay reaches the frame that `--from` gives. */
export function checkFrom(replay: GameOrMatch, from: number): void {
  const frames = framesOf(replay);
  if (from > frames) throw new Failure(`--from is past the replay's end, ${gameTime(frames)}`);
}

/** Whether it is in the replay folder, and so taken for the player's own. */
export function isSaved({ file, code }: Source): boolean {
  const folder = ownReplayFolder();
  // Otherwise these would be taken for files in the working folder.
  if (code !== undefined || file === STDIN) return false;
  return folder !== null && pathWithin(folder, file) !== null;
}

export const GAME_WORDS: readonly string[] = ["last", "best"];

/** Arguments with each short name as its path. A real file comes first, and needs no home folder. */
export async function resolveNames(args: readonly string[], mode?: string): Promise<string[]> {
  if (mode !== undefined && !args.some((argument) => GAME_WORDS.includes(argument))) {
    throw new Failure(`--mode says which "last" or "best" game, so it needs one of those words`);
  }
  return await resolveAnyNames(args, mode);
}

/** The same, for a command in which `--mode` has a use of its own. */
export async function resolveAnyNames(args: readonly string[], mode?: string): Promise<string[]> {
  const paths: string[] = [];
  for (const argument of args) {
    if (argument === STDIN || statOrNull(argument, Deno.lstatSync)) paths.push(argument);
    else if (isPattern(argument)) {
      for (const path of await filesMatching(argument)) paths.push(path);
    } else paths.push(isAbsolute(argument) ? argument : await pathOf(argument, mode));
  }
  return paths;
}

/** The shells of Windows leave wildcards to the program. One that matches nothing stays as it is. */
async function filesMatching(pattern: string): Promise<string[]> {
  const { globSync } = await import("node:fs");
  const paths = orNull(() => globSync(pattern).sort());
  return paths?.length ? paths : [pattern];
}

/** The path of the game that a name stands for, or else the name, whose reader will refuse it. */
async function pathOf(name: string, mode?: string): Promise<string> {
  if (GAME_WORDS.includes(name)) {
    const { readScoreBook } = await import("./replay_folder.ts");
    return gameCalled(name, await readScoreBook(), mode);
  }
  const folder = ownReplayFolder();
  // `./name` and `../name` say where to look.
  if (folder === null || /(^|[\\/])\.\.?[\\/]/.test(name)) return name;
  const path = joinPath(folder, name);
  return [path, `${path}.blocky`, `${path}.match`].find((file) => statOrNull(file)?.isFile) ?? name;
}

/** Returns the game's path. Throws a `Failure` if there is no such game. */
function gameCalled(word: string, book: ScoreBook, mode?: string): string {
  const games = book.history().filter((game) => isOfChoice(game.mode, mode));
  if (games.length === 0) {
    const what = mode === undefined ? "game" : `game of ${mode}`;
    throw new Failure(`there is no ${word} ${what}: none has been saved in the replay folder`);
  }
  if (word === "last") return games[0].file;
  const latest = games.find((game) => !findMode(game.mode).isPractice) ?? games[0];
  const table = mode === undefined ? latest : mainTable(book, mode, games);
  const [best] = book.ranked(table);
  if (best) return best.file;
  throw new Failure(`there is no ranked game of ${tableName(table)}; --mode picks another`);
}

/** The mode's usual game, or for a player who has only played variants, the latest of those. */
function mainTable(book: ScoreBook, mode: string, newestFirst: readonly GameSummary[]): Table {
  const usual = { mode: modeId(newestMode(mode)), variant: "" };
  if (book.ranked(usual).length > 0) return usual;
  return newestFirst.find((game) => whyUnranked(game) === null) ?? usual;
}
