import type { Button, PieceDrawing, Setup } from "./api.ts";
import type { Controller } from "./controller.ts";
import type { Dealer } from "./pieces/dealer.ts";
import type { Coloured, Form } from "./pieces/form.ts";
import type { Randomizer } from "./pieces/randomizers.ts";
import type { Random } from "./random.ts";
import type { Ranking } from "./ranking.ts";
import type { FullView } from "./view.ts";
import type { Well } from "./well.ts";

export interface OptionRange {
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** What the menu calls it. Handling has no label, and is set elsewhere. */
  readonly label?: string;
  /** Added since the mode's release: at its default it is left out of a setup, and so of a replay. */
  readonly isAddition?: boolean;
  /** Whether games that differ in it still rank together. */
  readonly sharesTable?: boolean;
  /** A word that is allowed besides the numbers. */
  readonly word?: string;
}

export type Options = Readonly<Record<string, number | string>>;

/** A figure that every screen knows how to word. */
export type CommonFigure =
  | "grade"
  | "nextGrade"
  | "score"
  | "level"
  | "lines"
  | "pieces"
  | "time"
  | "piecesPerSecond"
  | "keysPerPiece"
  | "attackPerMinute"
  | "tetrisRate"
  | "drought"
  | "burn"
  | "transitionScore"
  | "level29Score";

/** What can be heard. `game/sound/` says when each comes, and how it sounds. */
// deno-fmt-ignore
export type SoundName =
  | "move" | "turn" | "drop" | "hold" | "next" | "initialTurn" | "land" | "lock"
  | "clear" | "tetris" | "fall" | "spin" | "combo" | "backToBack" | "perfect"
  | "garbage" | "danger" | "level" | "section" | "grade" | "count" | "go" | "finish" | "topout";

/** A figure that one mode alone has. */
export interface OwnFigure {
  readonly label: string;
  /** Null leaves the figure out. */
  read(game: FullView): number | string | null;
}

/** Something that a game had to achieve. If it was missed, the text says by how much. */
export interface Condition {
  readonly text: string;
  readonly isMet: boolean;
}

/** How a mode is played well. `bot/judges.ts` has a judge of each name, since no rule uses a bot. */
export type JudgeName = "arcade" | "classic" | "dig" | "attack" | "score" | "sprint";

/** Which of the player's two sets of keys a mode is played with. */
export type KeySet = "arcade" | "guideline";

/**
 * A game's rules as a value, and all that the rest of the program may know of how modes differ.
 * Once released, one name and revision always plays the same.
 */
export interface Mode {
  readonly name: string;
  readonly revision: number;
  /** For the menu, in words that need no other game than Tetris: a heading and a paragraph. */
  readonly group: string;
  readonly description: string;
  /** For someone who is sent a game. It goes on from "A game of Tetris,". */
  readonly explanation: string;
  readonly buttons: readonly Button[];
  readonly keySet: KeySet;
  /** Whether, at some levels, down locks a piece only if it was let go since the last one. */
  readonly downNeedsRelease?: boolean;
  /** Whether `drop` locks the piece, or only lands it. */
  readonly dropLocks: boolean;
  /**
   * Present where quick taps would beat the rules' own repeat. A slide then holds its button, and a
   * terminal's taps of one direction come this many frames apart. A tap of down lasts `downFrames`.
   */
  readonly taps?: { readonly repeatFrames: number; readonly downFrames: number };
  readonly width: number;
  readonly height: number;
  readonly forms: readonly Form[];
  /** The forms' colours at each level from 0, going round, in place of their own. */
  readonly levelColours?: readonly (readonly Coloured[])[];
  /** Makes a form of a custom drawing. Null if the mode's pieces and well are fixed. */
  readonly customForm: ((drawing: PieceDrawing) => Form) | null;
  readonly previews: number;
  /** Where the next piece is shown. Any after it are always at the side. */
  readonly previewPlace: "above" | "side";
  /** Whether a piece appears in the hidden rows, which must then be drawn. */
  readonly spawnsAboveWell: boolean;
  /** What stands beside the well, from the top. */
  readonly figures: readonly (CommonFigure | OwnFigure)[];
  /** Figures that a game gets only at some point. They stand on the well's other side. */
  readonly milestones?: readonly CommonFigure[];
  /** A mode with this also shows the count of each piece, where the window has room for both. */
  dasCharge?(game: FullView): { readonly frames: number; readonly full: number };
  readonly sounds: readonly SoundName[];
  /** What the rules keep from the player, and a viewer may ask to see. */
  readonly secrets?: readonly OwnFigure[];
  /** For game over: what they lead to, and at most four of 46 characters. None if it was far off. */
  readonly conditions?: { readonly heading: string; of(game: FullView): readonly Condition[] };
  /** A sentence for a viewer, for as long as the game looks wrong without it. */
  explainNow?(game: FullView): string | null;
  /** What its players call a clear that empties the well. */
  readonly perfectClearName: string;
  /** What a player is called who ends with one of these grades. */
  readonly titles?: Readonly<Record<string, string>>;
  /** Whether only a top-out or the player can end a game. */
  readonly isEndless: boolean;
  /** Whether no game of it ranks. Played alone, each is practice. */
  readonly isPractice?: boolean;
  /** Whether it is played against an opponent, whose attacks are `garbage` lines. */
  readonly takesGarbage?: boolean;
  /** What the bot and its hints go by, with the mode's own pieces and well. */
  readonly judge?: JudgeName;
  readonly ranking: Ranking;
  /** The stretch of a game that is worth comparing. */
  readonly section: {
    readonly measure: "level" | "lines";
    readonly size: number;
    /** Where the last one ends, if that is the same in every game. */
    readonly last?: number;
    /** Whether its score is what counts, and not its time. */
    readonly isForScore?: boolean;
  };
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
  /** Every option of the mode, and the names of those that the setup gave. */
  readonly options: Options;
  readonly givenOptions: readonly string[];
  readonly forms: readonly Form[];
  readonly width: number;
  /** Visible rows. */
  readonly height: number;
}
