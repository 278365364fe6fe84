// Puts together what the screens keep: games, settings, drills' records and exports.

import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { Store } from "../../game/store.ts";
import { saveSetting } from "../config/edit.ts";
import { canHold, EXPORT_FORMATS } from "../export/formats.ts";
import { DrillFile } from "./drill_file.ts";
import { saveExport } from "./export_folder.ts";
import type { Folders } from "./folders.ts";
import { openSaved } from "./open.ts";
import { ReplayFolder } from "./replay_folder.ts";
import { type Places, SavedFiles } from "./saved_files.ts";

export interface FileStore extends Store {
  readonly games: SavedFiles;
  readonly replays: ReplayFolder;
  readonly drills: DrillFile;
}

export function openStore(folders: Folders, scores: ScoreBook, places: Places): FileStore {
  const replays = new ReplayFolder(folders.data, scores);
  return {
    games: new SavedFiles(folders.data, replays, places),
    drills: new DrillFile(folders),
    replays,
    openReplay: (file) => openSaved(file).replay,
    saveSetting: (keys, value) => saveSetting(folders.config, keys, value),
    exportChoices: (replay) => EXPORT_FORMATS.filter((format) => canHold(format, replay)),
    exportReplay: (...what) => saveExport(folders.data, ...what),
  };
}
