// Gives the screens what they need of the config, the replay folder and the scores.

import { FRESH_SEED, practiceMark } from "../replay/marks.ts";
import type { Score } from "../replay/ranking.ts";
import type { Header } from "../replay/read/header.ts";
import { encodeShareCode } from "../replay/share/code.ts";
import { printable } from "../replay/text.ts";
import { loadTimeline, type Timeline } from "../replay/timeline.ts";
import type { ThemeName } from "../tui/draw/theme_names.ts";
import type { Host, ReplaySink, Settings, SettingValue } from "../tui/host.ts";
import { Config } from "./config/config.ts";
import { describeResult } from "./describe.ts";
import { UserError } from "./errors.ts";
import { shortPath, userFolders } from "./files/folders.ts";
import { type RecordTarget, ReplayFile } from "./files/replay_file.ts";
import { ScoreBook } from "./files/score_book.ts";
import { openReplay } from "./files/sources.ts";
import { type GameFlags, GameMaker, handlingOf, randomSeed } from "./game_flags.ts";

export interface ScreenFlags extends GameFlags {
  readonly theme?: ThemeName;
}

export class FileHost implements Host {
  readonly settings: Settings;
  readonly scores: ScoreBook;
  /** What to print on leaving: the recorded game, the last one, and any that was not saved. */
  private readonly reports: { lines: string[]; lasting: boolean }[] = [];
  private readonly config: Config;
  private readonly maker: GameMaker;

  /** Throws a `UserError` for a mistake in the config or the flags. */
  constructor(private readonly flags: ScreenFlags, private target: RecordTarget | null = null) {
    const folders = userFolders();
    this.config = new Config(folders.config);
    this.scores = new ScoreBook(folders.data);
    this.maker = new GameMaker(flags);
    const stored = this.config.load();
    this.settings = {
      mode: flags.mode ?? stored.mode,
      theme: flags.theme ?? stored.theme,
      handling: { ...stored.handling, ...handlingOf(flags) },
      keys: stored.keys,
    };
    this.maker.strictRules(this.settings.mode, 0, this.settings.handling);
  }

  readonly shortPath = shortPath;

  saveSetting(table: string, key: string, value: SettingValue): string | null {
    return this.config.save(table, key, value);
  }

  newGame(modeName: string): Header {
    const { seed } = this.flags;
    const rules = this.maker.lenientRules(modeName, seed ?? randomSeed(), this.settings.handling);
    return { rules, meta: seed === undefined ? FRESH_SEED : practiceMark("chosen seed") };
  }

  createReplay(modeName: string, header: string): ReplaySink {
    const stamp = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
    const file = new ReplayFile(
      this.scores.replayFolder,
      `${stamp}-${modeName}`,
      this.target,
      header,
    );
    this.target = null;
    return file;
  }

  gameEnded(replay: ReplaySink, score: Score, ranks: boolean): void {
    if (ranks) this.scores.add(replay.path, score);
    const path = printable(replay.path), { warning } = replay;
    const where = warning === null ? [`Replay: ${path}`] : [
      `The replay could not be saved as ${path}: ${warning}. This is its share code:`,
      encodeShareCode(loadTimeline(replay.bytes)),
    ];
    if (this.reports.at(-1)?.lasting === false) this.reports.pop();
    const lasting = warning !== null || !replay.isInReplayFolder;
    this.reports.push({ lines: [describeResult(score), ...where], lasting });
  }

  loadReplay(file: string): Timeline | string {
    try {
      return openReplay(file).timeline;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  }

  partingLines(): string[] {
    return this.reports.flatMap(({ lines }) => lines);
  }
}
