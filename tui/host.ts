// What the screens need from the world outside the terminal. `cli/` provides it, with the files.

import type { Options } from "../engine/mode.ts";
import type { Practice } from "../game/play/practice.ts";
import type { Series, SeriesHost } from "../game/play/series.ts";
import type { ScoreBook } from "../game/scores/score_book.ts";
import type { Settings, VersusChoice } from "../game/settings.ts";
import type { Header } from "../replay/read/header.ts";

export interface Host extends SeriesHost {
  readonly settings: Settings;
  /** The mode that a flag or the config names, or else the last one played. */
  readonly firstMode: string;
  /** Flags give its first values. */
  readonly practice: Practice;
  /** What the player should know of the flags and the config, such as a value that was rounded. */
  readonly notices: readonly string[];
  readonly scores: ScoreBook;
  /** The rules and marks of a new game, with a fresh seed unless one was chosen. `options` override flags. */
  newGame(modeName: string, options?: Options): Header;
  readonly versus: VersusChoice;
  challengeBot(choice: VersusChoice): Promise<Series>;
  /** A path as short as it can be shown. */
  shortPath(path: string): string;
  /** Loads the store, whose code would delay the first paint. No key is read until then. */
  load(): Promise<void>;
}
