// Puts together what the screens keep: games, settings, drills' records and exports.

import type { Books } from "../../game/scores/friends.ts";
import type { Store } from "../../game/store.ts";
import { saveSetting } from "../config/edit.ts";
import { canHold, EXPORT_FORMATS } from "../export/formats.ts";
import { statOrNull } from "../files/paths.ts";
import { fileError } from "../output.ts";
import { DrillFile } from "./drill_file.ts";
import { saveExport } from "./export_folder.ts";
import type { Folders } from "./folders.ts";
import { FriendsFolder } from "./friends_folder.ts";
import { openSaved } from "./open.ts";
import { ReplayFolder } from "./replay_folder.ts";
import { type Places, SavedFiles } from "./saved_files.ts";
import { locatingFaults, SourceReader } from "./sources.ts";

export interface FileStore extends Store {
  readonly games: SavedFiles;
  readonly replays: ReplayFolder;
  readonly friends: FriendsFolder;
  readonly drills: DrillFile;
}

export function openStore(folders: Folders, books: Books, places: Places): FileStore {
  const replays = new ReplayFolder(folders.data, books.scores);
  return {
    games: new SavedFiles(folders.data, replays, places),
    drills: new DrillFile(folders),
    replays,
    friends: new FriendsFolder(folders.data, books.friends),
    readFile: (path) => {
      const source = { file: path.replace(/^~(?=\/)/, () => folders.home ?? "~") };
      // Reading a pipe might never return.
      if (!statOrNull(source.file)?.isFile) throw fileError(path, "there is no such file");
      return locatingFaults(source, () => new SourceReader().read(source));
    },
    openReplay: (file) => openSaved(file).replay,
    saveSetting: (keys, value) => saveSetting(folders.config, keys, value),
    exportChoices: (replay) => EXPORT_FORMATS.filter((format) => canHold(format, replay)),
    exportReplay: (...what) => saveExport(folders.data, ...what),
  };
}
