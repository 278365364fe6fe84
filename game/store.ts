// What is kept on the disk, as a game and its screens see it. `cli/store/` provides it.

import type { Mode } from "../engine/mode.ts";
import type { GameOrMatch } from "../replay/open.ts";
import type { DrillRecords } from "./drills/record.ts";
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

export type Exported = { readonly path: string } | { readonly warning: string };

export interface Store {
  readonly drills: DrillRecords;
  /** What to say of the file that holds an entry's best try. Null unless `record` was asked for one. */
  readonly entryNote: { readonly text: string; readonly isWarning: boolean } | null;
  /**
   * A replay, or a match if the mode is played against an opponent. Its first save creates it.
   * `suffix` goes into its name. A game that is aside is not for the FILE of `record`, and the
   * welcome screen will not start on its mode.
   */
  createFile(mode: Mode, start: Date, options: { suffix?: string; isAside?: boolean }): LiveFile;
  /** Closes a file and lists its game. `trouble` is why an opponent left, if that ended it. */
  finishFile(file: LiveFile, replay: GameOrMatch, trouble?: string | null): void;
  /** Deletes a finished game, unless it was asked for. */
  discardFile(file: LiveFile): void;
  /** Stores one setting, by the keys that lead to it in the config. Returns what went wrong, or null. */
  saveSetting(keys: readonly string[], value: SettingValue): string | null;
  /** Returns what went wrong if the replay cannot be read. */
  loadReplay(file: string): GameOrMatch | string;
  /** Removes a game's file, and its place in every list. Returns what went wrong, or null. */
  deleteGame(file: string): string | null;
  /** The formats that can hold a replay. */
  exportChoices(replay: GameOrMatch): readonly ExportChoice[];
  exportReplay(
    replay: GameOrMatch,
    extension: string,
    options: ExportOptions,
  ): Promise<Exported>;
}
