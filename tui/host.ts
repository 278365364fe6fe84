// What the screens need from the world outside the terminal. `cli/` provides it, with the files.

import type { Options } from "../engine/mode.ts";
import type { Practice } from "../game/play/practice.ts";
import type { GameStore } from "../game/play/saving.ts";
import type { Series, SeriesHost } from "../game/play/series.ts";
import type { Score, Table } from "../game/scores/ranking.ts";
import type { Settings, SettingValue, VersusChoice } from "../game/settings.ts";
import type { Pair, Winner } from "../replay/match/file.ts";
import type { GameOrMatch } from "../replay/open.ts";
import type { Header } from "../replay/read/header.ts";
import type { VerdictError } from "../replay/verdict.ts";

export interface StoredScore extends Score {
  readonly file: string;
}

export interface StoredGame extends StoredScore {
  /** Why it is on no score table, or null if it is on one. */
  readonly unranked: string | null;
  readonly match?: MatchSummary;
}

export interface MatchSummary {
  readonly names: Pair<string>;
  /** Absent unless the match verifies. */
  readonly winner?: Winner;
}

export interface Scores {
  /** Whether the replay folder is still being checked, so that the lists may yet change. */
  readonly isIndexing: boolean;
  /** Every game in the replay folder that can be run, the newest first. */
  history(): readonly StoredGame[];
  /** Removes a game's file, and its place in every list. Returns what went wrong, or null. */
  delete(file: string): string | null;
  /** The fewest frames that each section has taken in a table's games. */
  bestSections(table: Table): readonly number[];
  /** The tables that have a game. */
  tables(): Table[];
  /** A table's games, the best first. */
  ranked(table: Table): readonly StoredScore[];
  /** The files in the replay folder that do not verify, each with its fault. */
  damaged(): { file: string; error: VerdictError }[];
}

/** A file's extension. A share code's is `txt`. */
export type ExportKind = "html" | "gif" | "blocky" | "match" | "cast" | "fumen" | "txt";

export type Exported = { readonly path: string } | { readonly warning: string };

export interface Host extends SeriesHost {
  readonly settings: Settings;
  /** The mode that a flag or the config names, or else the last one played. */
  readonly firstMode: string;
  /** Flags give its first values. */
  readonly practice: Practice;
  /** What the player should know of the flags and the config, such as a value that was rounded. */
  readonly notices: readonly string[];
  readonly scores: Scores;
  /** The rules and marks of a new game, with a fresh seed unless one was chosen. `options` override flags. */
  newGame(modeName: string, options?: Options): Header;
  readonly versus: VersusChoice;
  challengeBot(choice: VersusChoice): Promise<Series>;
  /** A path as short as it can be shown. */
  shortPath(path: string): string;
  /** Loads `store`, whose code would delay the first paint. No key is read until then. */
  load(): Promise<void>;
  readonly store: Store;
}

/** What the screens keep on the disk, and read back. */
export interface Store extends GameStore {
  /** Stores one setting, by the keys that lead to it in the config. Returns what went wrong, or null. */
  saveSetting(keys: readonly string[], value: SettingValue): string | null;
  /** Returns what went wrong if the replay cannot be read. */
  loadReplay(file: string): GameOrMatch | string;
  exportGame(
    game: GameOrMatch,
    kind: ExportKind,
    onProgress: (share: number) => void,
  ): Promise<Exported>;
}
