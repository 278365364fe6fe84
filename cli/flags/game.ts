// Turns a command's flags into the rules of a game, and a way to practise it.

import type { PieceDrawing, Setup } from "../../engine/api.ts";
import type { Handling } from "../../engine/handling_options.ts";
import type { Options, Rules } from "../../engine/mode.ts";
import { MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile, PieceFileError } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import { SetupError } from "../../engine/setup_error.ts";
import { handlingOf, type WrittenHandling } from "../../game/play/handling.ts";
import { type Practice, withPractice } from "../../game/start/practice.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { decodeText, toUtf8 } from "../../replay/encoding.ts";
import { orError } from "../../replay/failure.ts";
import { foreignKind } from "../../replay/read/foreign_files.ts";
import type { Header } from "../../replay/read/header.ts";
import { describeSetupError, unknownWord } from "../../replay/suggest.ts";
import { counted } from "../../replay/words.ts";
import { statOrNull } from "../files/paths.ts";
import { readSmallFile } from "../files/read_file.ts";
import { fileError, UserError } from "../output.ts";

export interface GameFlags extends WrittenHandling, PracticeFlags {
  readonly mode?: string;
  readonly seed?: number;
  readonly level?: number;
  readonly lines?: number;
  readonly pieces?: string;
  readonly width?: number;
  readonly height?: number;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function defined<Values extends object>(
  values: Values,
): { [Key in keyof Values]?: NonNullable<Values[Key]> } {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as never;
}

export class GameMaker {
  private readonly pieceSet: PieceSet | null;

  constructor(private readonly flags: GameFlags) {
    this.pieceSet = flags.pieces === undefined ? null : loadPieceSet(flags.pieces);
  }

  /** Throws a `UserError` unless every flag suits the mode. */
  strictRules(modeName: string, seed: number, handling: Handling): Rules {
    // Without --mode a handling flag may be meant for a mode yet to be chosen.
    const demanded = this.flags.mode === undefined ? {} : handlingOf(this.flags);
    const plain = plainSetup(modeName, seed, handling);
    const setup = this.changes(modeName).reduce(merge, merge(plain, { options: demanded }));
    const rules = orError(SetupError, () => resolveRules(setup));
    if (rules instanceof SetupError) throw this.explain(rules, modeName);
    return rules;
  }

  suits(modeName: string): boolean {
    return !(orError(UserError, () => this.strictRules(modeName, 0, {})) instanceof UserError);
  }

  /** For a mode that was chosen on the welcome screen: with those flags that suit it. */
  lenientRules(modeName: string, seed: number, handling: Handling, options: Options): Rules {
    let setup = plainSetup(modeName, seed, handling);
    for (const change of [...this.changes(modeName), { options }]) {
      const changed = merge(setup, change);
      if (!(orError(SetupError, () => resolveRules(changed)) instanceof SetupError)) {
        setup = changed;
      }
    }
    return resolveRules(setup);
  }

  private changes(modeName: string): Partial<Setup>[] {
    const { width, height, level, lines } = this.flags;
    // `cluster`'s own set is no custom one, and must not rank apart.
    const isOwnSet = this.pieceSet?.name === modeName && BUILT_IN_SETS.has(modeName);
    const pieces = isOwnSet ? undefined : this.pieceSet?.drawings;
    return [
      defined({ width, height }),
      defined({ pieces }),
      { options: defined({ level }) },
      { options: defined({ lines }) },
    ];
  }

  private explain(error: SetupError, modeName: string): UserError {
    const { field, at, unknown } = error;
    const { pieceSet } = this;
    if (field === "options" && unknown) {
      const takers = MODE_NAMES.map(newestMode).filter((mode) => at in mode.options(mode.height));
      const hint = `it goes with --mode ${takers.map(({ name }) => name).join(", ")}`;
      return new UserError(`--${at} does not apply to ${modeName}; ${hint}`);
    }
    const cause = describeSetupError(error);
    if (field === "options") return new UserError(`in ${modeName}, --${cause}`);
    if (field !== "pieces" || !pieceSet || !newestMode(modeName).customForm) {
      return new UserError(cause);
    }
    return fileError(pieceSet.name, cause, pieceSet.lines[Number(at)]);
  }
}

function plainSetup(modeName: string, seed: number, handling: Handling): Setup {
  const mode = newestMode(modeName);
  const takesHandling = "das" in mode.options(mode.height);
  return { mode: modeId(mode), seed, options: takesHandling ? defined(handling) : {} };
}

function merge(setup: Setup, change: Partial<Setup>): Setup {
  return { ...setup, ...change, options: { ...setup.options, ...change.options } };
}

interface PieceSet {
  readonly name: string;
  readonly drawings: readonly PieceDrawing[];
  /** For each drawing, its line in the file. */
  readonly lines: readonly number[];
}

/** A built-in set by its name, or else a file. `./cluster` names a file called that. */
function loadPieceSet(name: string): PieceSet {
  const builtIn = BUILT_IN_SETS.get(name.toLowerCase());
  if (builtIn !== undefined) return { name: name.toLowerCase(), ...parsePieceFile(builtIn) };
  const bytes = readSmallFile(name);
  if (!bytes) {
    const cause = unknownWord("no piece file or built-in set", name, [...BUILT_IN_SETS.keys()]);
    throw new UserError(cause);
  }
  const parsed = orError(PieceFileError, () => parsePieceFile(decodeText(bytes)));
  if (!(parsed instanceof PieceFileError)) return { name, ...parsed };
  const kind = foreignKind(toUtf8(bytes));
  if (kind) throw fileError(name, `this is ${kind}, not a piece set`);
  throw fileError(name, parsed.message, parsed.line);
}

interface PracticeFlags {
  readonly practice?: boolean;
  readonly trainer?: boolean;
  readonly queue?: string;
  readonly fumen?: string;
  readonly page?: number;
  /** The fumen's pages, once `withFumenRead` has read them. */
  readonly pages?: readonly StartingPosition[];
}

/** Loads the library only for a command that has a fumen. */
export async function withFumenRead<Flags extends PracticeFlags>(flags: Flags): Promise<Flags> {
  const { fumen, page } = flags;
  if (fumen === undefined) {
    if (page !== undefined) {
      throw new UserError("--page picks a page of a --fumen, so it needs one");
    }
    return flags;
  }
  return { ...flags, pages: await readFumen(fumen, page, "--fumen") };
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
  if (page !== undefined && page > pages.length) {
    throw new UserError(
      `--page ${page} is past the end: this fumen has ${counted(pages.length, "page")}`,
    );
  }
  return pages;
}

export function queueOf(typed: string): string {
  return typed.replace(/[\s,]/g, "").toUpperCase();
}

export function practiceOf(
  { practice, trainer, queue = "", pages = [], page = 1 }: PracticeFlags,
): Practice {
  return {
    isOn: practice ?? false,
    trainer: trainer ?? false,
    queue: queueOf(queue),
    pages,
    page: page - 1,
  };
}

/** Throws a `UserError` if the mode cannot be practised so. */
export function checkedPractice(header: Header, practice: Practice): Header {
  const result = withPractice(header, practice);
  if (typeof result === "string") throw new UserError(`in ${header.rules.mode.name}: ${result}`);
  return result;
}

/** Throws a `UserError` unless `scores --seed` could rank a game with these flags. */
export function checkEntryFlags(flags: GameFlags): void {
  if (flags.seed === undefined) throw new UserError("--entry needs the --seed that everyone plays");
  const help = (["practice", "trainer", "queue", "fumen"] as const).find((name) => flags[name]);
  if (help) throw new UserError(`--${help} makes a game practice, so it does not go with --entry`);
  if (flags.mode && newestMode(flags.mode).isPractice) {
    throw new UserError(`games of ${flags.mode} do not rank, so they cannot be entries`);
  }
}
