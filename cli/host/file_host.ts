// Gives the screens what they need of the flags, the config and the scores.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { findMode, MODE_NAMES, modeId, newestMode } from "../../engine/modes.ts";
import { handlingNotices, handlingOf } from "../../game/play/handling.ts";
import type { KeyLayout } from "../../game/play/keys.ts";
import { tableOf } from "../../game/scores/result.ts";
import { ScoreBook } from "../../game/scores/score_book.ts";
import { FIRST_TO, type Settings, type ThemeName, type VersusChoice } from "../../game/settings.ts";
import type { SystemSound } from "../../game/sound/sound.ts";
import { rulesFor } from "../../game/start/header.ts";
import { PRACTICE_MODE, practiceReason } from "../../game/start/practice.ts";
import { inMode } from "../../game/start/request.ts";
import type { Series } from "../../game/versus/series.ts";
import { Failure, orNull } from "../../replay/failure.ts";
import type { Host } from "../../tui/screens/screen.ts";
import { loadSettings, type StoredSettings } from "../config/config.ts";
import { shortPath, statOrNull } from "../files/paths.ts";
import { checkWritable } from "../files/write_file.ts";
import {
  checkEntryFlags,
  type GameFlags,
  hasPosition,
  randomSeed,
  requestOf,
  strictRules,
} from "../flags/game.ts";
import type { FileStore } from "../store/file_store.ts";
import {
  configIn,
  type Folders,
  readLastMode,
  replayFolderIn,
  userFolders,
} from "../store/folders.ts";
import type { Places } from "../store/saved_files.ts";

export interface ScreenFlags extends GameFlags {
  readonly theme?: ThemeName;
  readonly name?: string;
  readonly layout?: KeyLayout;
  readonly sound?: "on" | "off";
  readonly volume?: number;
  readonly taps?: number;
  readonly versus?: Partial<VersusChoice>;
  /** For plain `play`: someone with no config and no saved game is asked for a layout. */
  readonly greetsNewcomer?: boolean;
}

export class FileHost implements Host {
  readonly settings: Settings;
  request: Host["request"];
  readonly notices: readonly string[];
  readonly scores: ScoreBook = new ScoreBook();
  readonly friends: ScoreBook = new ScoreBook();
  readonly versus: Host["versus"];
  /** These two are undefined until `load` has ended. */
  asksLayout!: boolean;
  store!: FileStore;

  /** Rejects with a `Failure` for a mistake in the config or the flags. */
  static async open(
    flags: ScreenFlags,
    places: Places = {},
    folders: Folders = userFolders(),
  ): Promise<FileHost> {
    return new FileHost(flags, places, folders, await loadSettings(folders.config));
  }

  private constructor(
    private readonly flags: ScreenFlags,
    private places: Places,
    private readonly folders: Folders,
    { mode, notices, ...stored }: StoredSettings,
  ) {
    const { strength, firstTo = FIRST_TO.default } = flags.versus ?? {};
    this.versus = { strength, firstTo };
    if (flags.entry) checkEntryFlags(flags);
    this.settings = {
      ...stored,
      name: flags.name ?? stored.name,
      theme: flags.theme ?? stored.theme,
      layout: flags.layout ?? stored.layout,
      sound: flags.sound === undefined ? stored.sound : flags.sound === "on",
      volume: flags.volume ?? stored.volume,
      taps: flags.taps ?? stored.taps,
      handling: { ...stored.handling, ...handlingOf(flags) },
    };
    this.notices = [...notices, ...handlingNotices(flags)];
    const request = requestOf(flags, MODE_NAMES[0]);
    const inFirstMode = (name: string): Host["request"] => ({
      ...request,
      setup: { ...request.setup, mode: modeId(newestMode(name)) },
    });
    const suits = (name: string): boolean =>
      orNull(() => strictRules({ setup: inFirstMode(name).setup }, flags)) !== null;
    const last = readLastMode(folders.data);
    // What a command line means must not depend on what was played before it.
    const lastIfSuited = last && suits(last) ? last : undefined;
    // The trainer, a fumen and a hold need the modern rules.
    const needsPracticeMode = flags.trainer || hasPosition(flags);
    // `record` writes one replay, which a match is not; and an entry is of a mode that ranks.
    const habit = [mode, lastIfSuited].find((name) =>
      name !== undefined && !(places.target && newestMode(name).takesGarbage) &&
      !(flags.entry && newestMode(name).isPractice)
    );
    const usual = needsPracticeMode ? PRACTICE_MODE : habit ?? MODE_NAMES[0];
    this.request = inFirstMode(flags.mode ?? usual);
    const rules = strictRules(this.request, flags);
    if (flags.mode && rules.mode.takesGarbage && practiceReason(request.practice)) {
      throw new Failure(`${flags.mode} has no undo, trainer, queue or position`);
    }
  }

  /** For `record`, before `load`. Rejects with a `Failure` if its file may not be written. */
  async checkTarget(): Promise<void> {
    const { flags: { entry, seed, mode }, places: { target } } = this;
    if (!entry) return checkWritable(target!.path, target!.force);
    const { EntryFile } = await import("../store/entry_file.ts");
    const table = mode === undefined ? null : tableOf(rulesFor(this.request, this));
    const { data } = this.folders;
    const tries = await (await import("../store/own_tries.ts")).OwnTries.read(data, target!.path);
    const file = new EntryFile(target!, { seed: seed!, table, name: this.settings.name }, tries);
    this.places = { entry: file };
    if (file.table) this.request = inMode(this.request, findMode(file.table.mode));
  }

  async load(): Promise<void> {
    const { openStore } = await import("../store/file_store.ts");
    if (this.store) return;
    this.asksLayout = this.flags.greetsNewcomer === true && isNewcomer(this.folders);
    this.store = openStore(this.folders, this, this.places);
  }

  shortPath(path: string): string {
    return shortPath(path, this.folders.home);
  }

  nextSeed(): number {
    return this.flags.seed ?? randomSeed();
  }

  async openSound(onTrouble: () => void): Promise<SystemSound> {
    const { PipedSound } = await import("../sound/piped_sound.ts");
    return new PipedSound(this.settings, onTrouble);
  }

  async challengeBot({ strength, firstTo }: VersusChoice): Promise<Series> {
    const [{ botOpponent }, series] = await Promise.all([
      import("../bots/brains.ts"),
      import("../../game/versus/series.ts"),
    ]);
    const bot = await botOpponent({ strength: STRENGTHS[strength - 1] }, () => this.nextSeed());
    return new series.Series(this, bot, firstTo);
  }
}

function isNewcomer({ config, data }: Folders): boolean {
  if (config && statOrNull(configIn(config))) return false;
  return !data || !orNull(() => Deno.readDirSync(replayFolderIn(data)).next().value);
}
