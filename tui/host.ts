// What the screens need from the world outside the terminal. `cli/` provides it, with the files.

import type { Options } from "../engine/mode.ts";
import type { Practice } from "../game/play/practice.ts";
import type { Entrant } from "../game/play/round.ts";
import type { Series } from "../game/play/series.ts";
import type { Score, Table } from "../game/scores/ranking.ts";
import type { Settings, SettingValue, VersusChoice } from "../game/settings.ts";
import type { Pair, Winner } from "../replay/match/file.ts";
import type { Match } from "../replay/match/verify.ts";
import type { GameOrMatch } from "../replay/open.ts";
import type { Header } from "../replay/read/header.ts";
import type { Timeline } from "../replay/timeline.ts";
import type { VerdictError } from "../replay/verdict.ts";

/** A replay file that is being written. A failure sets `warning`, and is never thrown. */
export interface ReplaySink {
  readonly path: string;
  /** Its path as the score tables know it, or null if they will not find it. */
  readonly pathInReplayFolder: string | null;
  readonly warning: string | null;
  append(lines: string): void;
  replace(header: Header, lines: string): void;
  close(): void;
}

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

/** A round's file, which is written again as it grows. A failure sets `warning`, and is never thrown. */
export interface MatchSink {
  readonly path: string;
  readonly warning: string | null;
  save(text: string): void;
  close(text: string): void;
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

export interface Host {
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
  /** The player, as they enter a round that starts now. */
  entrant(start: Date): Entrant;
  /** A path as short as it can be shown. */
  shortPath(path: string): string;
  /** Loads `store`, whose code would delay the first paint. No key is read until then. */
  load(): Promise<void>;
  readonly store: Store;
}

/** What the screens keep on the disk, and read back. */
export interface Store {
  /** Stores one setting, by the keys that lead to it in the config. Returns what went wrong, or null. */
  saveSetting(keys: readonly string[], value: SettingValue): string | null;
  createReplay(header: Header, start: Date): ReplaySink;
  /** Deletes an attempt that a later one has replaced, unless `record` was asked for it. */
  discardReplay(replay: ReplaySink): void;
  gameEnded(replay: ReplaySink, timeline: Timeline, score: Score): void;
  /** Returns what went wrong if the replay cannot be read. */
  loadReplay(file: string): GameOrMatch | string;
  createMatch(start: Date): MatchSink;
  /** `trouble` is why the opponent left, if that ended it. */
  roundEnded(sink: MatchSink, match: Match, trouble: string | null): void;
  exportGame(
    game: GameOrMatch,
    kind: ExportKind,
    onProgress: (share: number) => void,
  ): Promise<Exported>;
}
