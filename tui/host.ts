// What the screens need from the world outside the terminal. `cli/` provides it, with the files.

import type { Score, Table } from "../replay/ranking.ts";
import type { Header } from "../replay/read/header.ts";
import type { Timeline } from "../replay/timeline.ts";
import type { ThemeName } from "./draw/theme_names.ts";
import type { Bindings, KeySet } from "./keys/bindings.ts";

export type Handling = {
  das?: number;
  arr?: number;
  sdf?: number | "instant";
};

/** What the player has chosen. Whatever is absent takes its default. */
export interface Settings {
  mode: string;
  theme: ThemeName;
  handling: Handling;
  keys: Record<KeySet, Bindings>;
}

export type SettingValue = string | number | readonly string[];

/** A replay file that is being written. A failure sets `warning`, and is never thrown. */
export interface ReplaySink {
  readonly path: string;
  readonly isInReplayFolder: boolean;
  readonly warning: string | null;
  /** The whole replay so far, whether or not the disk took it. */
  readonly bytes: Uint8Array;
  append(lines: string): void;
  replaceHeader(header: string): void;
  close(): void;
}

export interface StoredScore extends Score {
  readonly file: string;
}

export interface Scores {
  /** The tables that have a game. */
  tables(): Table[];
  /** A table's games, the best first. */
  ranked(table: Table): readonly StoredScore[];
}

export interface Host {
  readonly settings: Settings;
  readonly scores: Scores;
  /** Stores one setting, by its table and key in the config. Returns what went wrong, or null. */
  saveSetting(table: string, key: string, value: SettingValue): string | null;
  /** The rules and marks of a new game, with a fresh seed unless one was chosen. */
  newGame(modeName: string): Header;
  createReplay(modeName: string, header: string): ReplaySink;
  gameEnded(replay: ReplaySink, score: Score, ranks: boolean): void;
  /** Returns what went wrong if the replay cannot be read. */
  loadReplay(file: string): Timeline | string;
  /** A path as short as it can be shown. */
  shortPath(path: string): string;
}
