// Turns a command's flags into the rules of a game.

import type { Setup } from "../../engine/api.ts";
import type { Handling } from "../../engine/handling_options.ts";
import type { Options, Rules } from "../../engine/mode.ts";
import { MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { resolveRules } from "../../engine/rules.ts";
import { SetupError } from "../../engine/setup_error.ts";
import { handlingOf, type WrittenHandling } from "../../game/play/handling.ts";
import { describeSetupError } from "../../replay/words/text.ts";
import { loadPieceSet, type PieceSet } from "../files/piece_set.ts";
import { located, UserError } from "../report/errors.ts";
import type { PracticeFlags } from "./practice.ts";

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
    try {
      return resolveRules(
        this.changes(modeName).reduce(merge, merge(plain, { options: demanded })),
      );
    } catch (error) {
      throw error instanceof SetupError ? this.explain(error, modeName) : error;
    }
  }

  suits(modeName: string): boolean {
    try {
      return Boolean(this.strictRules(modeName, 0, {}));
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  /** For a mode that was chosen on the welcome screen: with those flags that suit it. */
  lenientRules(modeName: string, seed: number, handling: Handling, options: Options): Rules {
    let setup = plainSetup(modeName, seed, handling);
    for (const change of [...this.changes(modeName), { options }]) {
      try {
        resolveRules(merge(setup, change));
        setup = merge(setup, change);
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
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
    return new UserError(located(pieceSet.name, pieceSet.lines[Number(at)], cause));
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
