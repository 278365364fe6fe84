// What is kept on the disk, as a game and its screens see it. `cli/store/` provides it.

import type { GameOrMatch } from "../replay/open.ts";
import type { Header } from "../replay/read/header.ts";
import type { DrillRecords } from "./drills/record.ts";
import type { GameSummary } from "./scores/summary.ts";
import type { SettingValue } from "./settings.ts";

/** A file that is saved again as its game goes on. A failure sets `warning`, and is never thrown. */
export interface LiveFile {
  readonly path: string;
  /** Its path as the score tables know it, or null if they will not find it. */
  readonly pathInReplayFolder: string | null;
  /** Whether it is the game for the FILE of `record`. */
  readonly wasAskedFor: boolean;
  readonly warning: string | null;
  /**
   * The whole text is `start` and then `lines`. From one save to the next, `start` may change in any
   * way, and `lines` may only grow or be cut at their end.
   */
  save(start: string, lines?: string): void;
  close(): void;
}

/** A format, as the share screen offers it. */
export interface ExportChoice {
  readonly extension: string;
  readonly name: string;
  readonly use: string;
  readonly useForMatch?: string;
  /** Whether it is the share code, which also goes to the clipboard. */
  readonly isCode?: boolean;
  /** The flags that choose a part of the replay, as far as they apply to it. */
  readonly takes?: readonly ("from" | "to" | "speed")[];
}

/** A part of a replay, in frames. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface ExportOptions {
  /** A name for a replay that lacks one. */
  readonly name?: string;
  readonly stretch?: Stretch;
  /** What to write in place of the format's own content. */
  readonly text?: string;
  onProgress(share: number): void;
}

/** The files of the games that are played. */
export interface GameFiles {
  /** What to say of the file that holds an entry's best try. Null unless `record` was asked for one. */
  readonly entryNote: { readonly text: string; readonly isWarning: boolean } | null;
  /** A replay, or a match if it is one side's header. Its first save creates it. `suffix` goes into its name. */
  create(header: Header, suffix?: string): LiveFile;
  /** Closes a file and lists its game. `trouble` is why an opponent left, if that ended it. */
  finish(file: LiveFile, replay: GameOrMatch, trouble?: string | null): void;
  /** Deletes a finished game, unless it was asked for. */
  discard(file: LiveFile): void;
}

/** A friend's game that verifies, and its plain text. */
export interface SentGame {
  readonly summary: GameSummary;
  readonly bytes: Uint8Array;
}

export interface FriendsGames {
  /** Returns the games with their files. One that is there already is not kept twice. */
  keep(sent: readonly SentGame[]): GameSummary[];
  delete(file: string): void;
}

/** Each of its functions may throw a `Failure`. */
export interface Store {
  readonly games: GameFiles;
  readonly drills: DrillRecords;
  /** Deleting a game also takes it out of every list. */
  readonly replays: { delete(file: string): void };
  readonly friends: FriendsGames;
  readFile(path: string): Uint8Array;
  openReplay(file: string): GameOrMatch;
  /** Stores one setting, by the keys that lead to it in the config. */
  saveSetting(keys: readonly string[], value: SettingValue): void;
  /** The formats that can hold a replay. */
  exportChoices(replay: GameOrMatch): readonly ExportChoice[];
  /** Resolves to the path that it wrote. */
  exportReplay(replay: GameOrMatch, extension: string, options: ExportOptions): Promise<string>;
}
