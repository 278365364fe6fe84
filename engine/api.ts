// The types that the library promises. Everything here is exported by mod.ts.

/** The buttons of the game, a bit each. `flip` is a half turn. */
export const Button = {
  left: 1,
  right: 2,
  down: 4,
  drop: 8,
  ccw: 16,
  cw: 32,
  flip: 64,
  hold: 128,
} as const;

/** One of the values of {@linkcode Button}. */
export type Button = typeof Button[keyof typeof Button];

/** How the rules ended a game. */
export type Ending = "topout" | "complete";

/** A place in the well: the column from the left and the row from the floor, both from 0. */
export type Cell = readonly [x: number, y: number];

/** One form of a custom piece set. */
export interface PieceDrawing {
  /** A capital letter, A to Z, that no other form of the set has. */
  readonly letter: string;
  /** A colour's name, such as `red`, or `#rrggbb`. It never affects the game. */
  readonly colour: string;
  /** The rows from the top: `#` is a cell and `.` is none. */
  readonly rows: readonly string[];
}

/** All that a game depends on besides its inputs. It is what a replay's header holds. */
export interface Setup {
  /** A mode and its revision, such as `master@1`. A bare name means revision 1. */
  readonly mode: string;
  /** 0 to 4294967295. The default is 0. */
  readonly seed?: number;
  /** Letters of the pieces to deal before the randomizer starts. */
  readonly queue?: string;
  /** The letter of a piece that starts in hold, in the modes that have one. */
  readonly hold?: string;
  /** Starting rows, the floor last: `.` is empty, `#` is garbage, and a letter is a piece's cell. */
  readonly well?: readonly string[];
  /** Options of the mode, such as `{ das: 8, sdf: "instant" }`. */
  readonly options?: Readonly<Record<string, number | string>>;
  /** Columns, 4 to 30, in the modes that allow a choice. */
  readonly width?: number;
  /** Visible rows, 4 to 60, in the modes that allow a choice. */
  readonly height?: number;
  /** Forms to deal in place of the mode's own, in the modes that allow a choice. */
  readonly pieces?: readonly PieceDrawing[];
}

/** A piece as it stood at one moment. */
export interface Piece {
  /** The letter of its form. */
  readonly letter: string;
  /** Clockwise quarter turns from the spawn orientation, 0 to 3. */
  readonly orientation: number;
  /** The cells that it covers. */
  readonly cells: readonly Cell[];
  /** The rows that it can fall: 0 when it rests. */
  readonly room: number;
}

/** All that can be seen of a game. */
export interface GameView {
  /** The setup, with the mode's revision and every option filled in. */
  readonly setup: Setup;
  /** The buttons that the mode has. */
  readonly buttons: readonly Button[];
  /** The well's columns. */
  readonly width: number;
  /** The well's visible rows. A mode may have hidden rows above them. */
  readonly height: number;
  /** The frame that runs next, which is also the number of frames run. A second has 60. */
  readonly frame: number;
  /** The points so far. */
  readonly score: number;
  /** The level, as the mode counts it. */
  readonly level: number;
  /** The rows cleared. */
  readonly lines: number;
  /** The pieces locked. */
  readonly pieces: number;
  /** The grade, or null where there is none. */
  readonly grade: string | null;
  /** How the rules ended the game, or null while it goes on. An ended game ignores every call. */
  readonly ending: Ending | null;
  /** The piece under the player's control, or null between pieces and after the end. */
  readonly piece: Piece | null;
  /** The letters of the previews that the mode shows, the soonest first. */
  readonly next: string;
  /** The letter of the piece in hold, or null. */
  readonly stored: string | null;
  /** Whether a place holds a locked cell. Everything outside the well counts as filled. */
  isFilled(x: number, y: number): boolean;
  /** The locked cells as in {@linkcode Setup.well}, from the highest row that is not empty. */
  wellRows(): string[];
  /** A copy that shares no changing state with this game, and has the same future. */
  clone(): Game;
}

/** A game in progress or ended. It changes only when one of these methods is called. */
export interface Game extends GameView {
  /** Presses a button before frame {@linkcode GameView.frame} runs. Throws for any other value. */
  press(button: Button): void;
  /** Releases a button before frame {@linkcode GameView.frame} runs. Throws for any other value. */
  release(button: Button): void;
  /** Runs frames until {@linkcode GameView.frame} is `frame`, or the game ends. */
  advanceTo(frame: number): void;
}
