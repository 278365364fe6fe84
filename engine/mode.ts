import type { Button, PieceDrawing, Setup } from "./api.ts";
import type { Controller } from "./controller.ts";
import type { Dealer } from "./pieces/dealer.ts";
import type { Form } from "./pieces/form.ts";
import type { Randomizer } from "./pieces/randomizers.ts";
import type { Random } from "./random.ts";
import type { Well } from "./well.ts";

export interface OptionRange {
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** A word that is allowed besides the numbers. */
  readonly word?: string;
}

export type Options = Readonly<Record<string, number | string>>;

/** A game's rules as a value. Once released, one name and revision always plays the same. */
export interface Mode {
  readonly name: string;
  readonly revision: number;
  readonly summary: string;
  /** Which controller orders its frames. */
  readonly family: "arcade" | "guideline" | "cluster";
  readonly buttons: readonly Button[];
  readonly width: number;
  readonly height: number;
  readonly forms: readonly Form[];
  /** Makes a form of a custom drawing. Null if the mode's pieces and well are fixed. */
  readonly customForm: ((drawing: PieceDrawing) => Form) | null;
  readonly previews: number;
  /** What makes one game better than another. */
  readonly rankedBy: "score" | "level" | "time";
  /** The stretch of a game whose time is worth comparing. */
  readonly section: { readonly measure: "level" | "lines"; readonly size: number };
  /** The options, in a well with this many visible rows. */
  options(height: number): Readonly<Record<string, OptionRange>>;
  hiddenRows(forms: readonly Form[]): number;
  randomizer(forms: readonly Form[]): Randomizer;
  /** The rows to start with when the setup has none. */
  startingRows?(rules: Rules, random: Random): string[];
  start(rules: Rules, well: Well, dealer: Dealer): Controller;
}

/** A setup that has been checked, with everything looked up. A game and its clones share it. */
export interface Rules {
  readonly setup: Setup;
  readonly mode: Mode;
  readonly options: Options;
  readonly forms: readonly Form[];
  readonly width: number;
  /** Visible rows. */
  readonly height: number;
}
