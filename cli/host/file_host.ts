// Gives the screens what they need of the flags, the config and the scores.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Options } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { handlingNotices, handlingOf } from "../../game/play/handling.ts";
import { tableOf } from "../../game/scores/result.ts";
import { ScoreBook } from "../../game/scores/score_book.ts";
import { FIRST_TO, type Settings, type ThemeName, type VersusChoice } from "../../game/settings.ts";
import { describePractice, type Practice, PRACTICE_MODE } from "../../game/start/practice.ts";
import type { Entrant } from "../../game/versus/round.ts";
import type { Series } from "../../game/versus/series.ts";
import {
  dateMark,
  entryMark,
  FRESH_SEED,
  playerMark,
  practiceMark,
} from "../../replay/format/marks.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Host } from "../../tui/screens/screen.ts";
import { loadSettings, type StoredSettings } from "../config/config.ts";
import { shortPath } from "../files/paths.ts";
import { checkWritable } from "../files/write_file.ts";
import {
  checkedPractice,
  checkEntryFlags,
  type GameFlags,
  GameMaker,
  practiceOf,
  randomSeed,
} from "../flags/game.ts";
import { UserError } from "../output.ts";
import type { FileStore, Places } from "../store/file_store.ts";
import { type Folders, readLastMode, userFolders } from "../store/folders.ts";

export interface ScreenFlags extends GameFlags {
  readonly theme?: ThemeName;
  readonly name?: string;
  readonly entry?: boolean;
  readonly versus?: Partial<VersusChoice>;
}

export class FileHost implements Host {
  readonly settings: Settings;
  firstMode: string;
  readonly practice: Practice;
  readonly notices: readonly string[];
  readonly scores: ScoreBook = new ScoreBook();
  readonly versus: Host["versus"];
  /** Undefined until `load` has ended. */
  store!: FileStore;
  private readonly maker: GameMaker;

  /** Rejects with a `UserError` for a mistake in the config or the flags. */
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
    this.maker = new GameMaker(flags);
    if (flags.entry) checkEntryFlags(flags);
    this.settings = {
      ...stored,
      name: flags.name ?? stored.name,
      theme: flags.theme ?? stored.theme,
      handling: { ...stored.handling, ...handlingOf(flags) },
    };
    const last = readLastMode(folders.data);
    // What a command line means must not depend on what was played before it.
    const lastIfSuited = last && this.maker.suits(last) ? last : undefined;
    this.notices = [...notices, ...handlingNotices(flags)];
    this.practice = practiceOf(flags);
    // The trainer and a fumen need the modern rules.
    const needsPracticeMode = flags.trainer || flags.pages !== undefined;
    // `record` writes one replay, which a match is not; and an entry is of a mode that ranks.
    const habit = [mode, lastIfSuited].find((name) =>
      name !== undefined && !(places.target && newestMode(name).takesGarbage) &&
      !(flags.entry && newestMode(name).isPractice)
    );
    const usual = needsPracticeMode ? PRACTICE_MODE : habit ?? MODE_NAMES[0];
    this.firstMode = flags.mode ?? usual;
    const rules = this.maker.strictRules(this.firstMode, 0, this.settings.handling);
    checkedPractice({ rules, meta: {} }, this.practice);
    if (flags.mode && rules.mode.takesGarbage && describePractice(this.practice) !== "") {
      throw new UserError(`${flags.mode} has no undo, trainer, queue or position`);
    }
  }

  /** For `record`, before `load`. Rejects with a `UserError` if its file may not be written. */
  async checkTarget(): Promise<void> {
    const { flags: { entry, seed, mode }, places: { target } } = this;
    if (!entry) return checkWritable(target!.path, target!.force);
    const { EntryFile } = await import("../store/entry_file.ts");
    const table = mode === undefined ? null : tableOf(this.newGame(mode).rules);
    const file = new EntryFile(target!, { seed: seed!, table, name: this.settings.name });
    this.places = { entry: file };
    this.firstMode = file.table?.mode ?? this.firstMode;
  }

  async load(): Promise<void> {
    const { FileStore } = await import("../store/file_store.ts");
    this.store ??= new FileStore(this.folders, this.scores, this.places);
  }

  shortPath(path: string): string {
    return shortPath(path, this.folders.home);
  }

  newGame(modeName: string, options: Options = {}): Header {
    const { seed, entry } = this.flags;
    const rules = this.maker.lenientRules(
      modeName,
      this.nextSeed(),
      this.settings.handling,
      options,
    );
    if (entry && !rules.mode.isPractice) return { rules, meta: entryMark(1) };
    return { rules, meta: seed === undefined ? FRESH_SEED : practiceMark("chosen seed") };
  }

  nextSeed(): number {
    return this.flags.seed ?? randomSeed();
  }

  async challengeBot({ strength, firstTo }: VersusChoice): Promise<Series> {
    const [{ botOpponent }, series] = await Promise.all([
      import("../bots/brains.ts"),
      import("../../game/versus/series.ts"),
    ]);
    const bot = await botOpponent({ strength: STRENGTHS[strength - 1] }, () => this.nextSeed());
    return new series.Series(this, bot, firstTo);
  }

  entrant(start: Date): Entrant {
    const meta = { ...playerMark(this.settings.name), ...dateMark(start) };
    return { options: this.settings.handling, meta };
  }
}
