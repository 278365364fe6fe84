// Turns a command's flags into the request for a game.

import type { Mode, Rules } from "../../engine/mode.ts";
import { choiceOf, findMode, MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile, type PieceFile, PieceFileError } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import type { SetupError } from "../../engine/setup_error.ts";
import { handlingOf, type WrittenHandling } from "../../game/play/handling.ts";
import { rulesFor } from "../../game/start/header.ts";
import type { Practice } from "../../game/start/practice.ts";
import { readQueue, tidyQueue } from "../../game/start/queue.ts";
import { type GameRequest, withoutOwnSet } from "../../game/start/request.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { decodeText, toUtf8 } from "../../replay/encoding.ts";
import { explained, Failure, orError } from "../../replay/failure.ts";
import { foreignKind } from "../../replay/read/foreign_files.ts";
import { setUp, unknownWord } from "../../replay/suggest.ts";
import { counted } from "../../replay/words.ts";
import { statOrNull } from "../files/paths.ts";
import { readSmallFile } from "../files/read_file.ts";
import { fileError } from "../output.ts";
import { refuseFlags } from "./tree.ts";

export interface GameFlags extends WrittenHandling {
  readonly mode?: string;
  readonly seed?: number;
  readonly level?: number;
  readonly lines?: number;
  readonly pieces?: string;
  readonly width?: number;
  readonly height?: number;
  readonly entry?: boolean;
  readonly practice?: boolean;
  readonly trainer?: boolean;
  readonly queue?: string;
  readonly fumen?: string;
  readonly page?: number;
  /** The fumen's pages, once `withFumenRead` has read them. */
  readonly pages?: readonly StartingPosition[];
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** What the flags ask for, in a mode that they may not suit. */
export function requestOf(
  flags: GameFlags,
  modeName: string,
): GameRequest & { practice: Practice } {
  const { seed, width, height, level, lines } = flags;
  const { practice: isOn = false, trainer = false, queue = "", pages = [], page = 1 } = flags;
  const pieces = flags.pieces === undefined ? undefined : loadPieceSet(flags.pieces).drawings;
  const options = { ...level !== undefined && { level }, ...lines !== undefined && { lines } };
  return {
    setup: { mode: modeId(newestMode(modeName)), seed, width, height, pieces, options },
    practice: { isOn, trainer, queue: tidyQueue(queue), pages, page: page - 1 },
    isEntry: flags.entry,
  };
}

/** Throws a `Failure` unless every flag suits the request's mode. */
export function strictRules(request: GameRequest, flags: GameFlags): Rules {
  const { setup } = request;
  const mode = findMode(setup.mode);
  const handling = handlingOf(flags);
  // Without --mode a handling flag may be meant for a mode yet to be chosen.
  const options = { ...flags.mode !== undefined && handling, ...setup.options };
  const usual = withoutOwnSet({ ...setup, options });
  setUp(() => resolveRules(usual), (cause, error) => explain(cause, error, mode, flags));
  const player = { settings: { handling }, nextSeed: randomSeed };
  return explained(`in ${mode.name}`, () => rulesFor(request, player));
}

function explain(cause: string, error: SetupError, mode: Mode, { pieces }: GameFlags): Failure {
  const { field, at, unknown } = error;
  if (field === "options" && unknown) {
    const takers = MODE_NAMES.map(newestMode).filter((mode) => at in mode.options(mode.height));
    const hint = `it goes with --mode ${takers.map(({ name }) => name).join(", ")}`;
    return new Failure(`--${at} does not apply to ${choiceOf(mode)}; ${hint}`);
  }
  if (field === "options") return new Failure(`in ${choiceOf(mode)}, --${cause}`);
  if (field !== "pieces" || !mode.customForm) return new Failure(cause);
  const { name, lines } = loadPieceSet(pieces!);
  return fileError(name, cause, lines[Number(at)]);
}

/** A built-in set by its name, or else a file. `./cluster` names a file called that. */
function loadPieceSet(name: string): PieceFile & { name: string } {
  const builtIn = BUILT_IN_SETS.get(name.toLowerCase());
  if (builtIn !== undefined) return { name: name.toLowerCase(), ...parsePieceFile(builtIn) };
  const bytes = readSmallFile(name);
  if (!bytes) {
    const cause = unknownWord("no piece file or built-in set", name, [...BUILT_IN_SETS.keys()]);
    throw new Failure(cause);
  }
  const parsed = orError(PieceFileError, () => parsePieceFile(decodeText(bytes)));
  if (!(parsed instanceof PieceFileError)) return { name, ...parsed };
  const kind = foreignKind(toUtf8(bytes));
  if (kind) throw fileError(name, `this is ${kind}, not a piece set`);
  throw fileError(name, parsed.message, parsed.line);
}

/** Loads the library only for a command that has a fumen. */
export async function withFumenRead<Flags extends GameFlags>(flags: Flags): Promise<Flags> {
  const { fumen, page } = flags;
  if (fumen !== undefined) return { ...flags, pages: await readFumen(fumen, page, "--fumen") };
  refuseFlags(flags, ["page"], "picks a page of a --fumen, so it needs one");
  return flags;
}

/** A fumen's pages, of which there must be one numbered `page`. `name` is what an error calls it. */
export async function readFumen(
  fumen: string,
  page: number | undefined,
  name: string,
): Promise<StartingPosition[]> {
  const { positionsIn } = await import("../../import/fumen.ts");
  const { locatingFaults } = await import("../store/sources.ts");
  // `export` writes a fumen to a file, which is then the handiest way to give it back.
  const text = statOrNull(fumen)?.isFile ? decodeText(readSmallFile(fumen)!) : fumen;
  const pages = locatingFaults({ file: name }, () => positionsIn(text));
  if (page === undefined || page <= pages.length) return pages;
  const length = counted(pages.length, "page");
  throw new Failure(`--page ${page} is past the end: this fumen has ${length}`);
}

/** Whether the game starts from a page or with a piece in hold, which not every mode allows. */
export function hasPosition({ fumen, pages, queue = "" }: GameFlags): boolean {
  return readQueue(queue).hold !== undefined || (fumen ?? pages) !== undefined;
}

/** Throws a `Failure` unless `scores --seed` could rank a game with these flags. */
export function checkEntryFlags(flags: GameFlags): void {
  if (flags.seed === undefined) throw new Failure("--entry needs the --seed that everyone plays");
  const help = (["practice", "trainer", "queue", "fumen"] as const).find((name) => flags[name]);
  if (help) throw new Failure(`--${help} makes a game practice, so it does not go with --entry`);
  if (flags.mode && newestMode(flags.mode).isPractice) {
    throw new Failure(`games of ${flags.mode} do not rank, so they cannot be entries`);
  }
}
