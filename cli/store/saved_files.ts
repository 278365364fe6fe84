// Where each game that is played goes, and what is said of the games on leaving.

import type { GameFiles, LiveFile } from "../../game/store.ts";
import { describeReplay } from "../../game/words/replay.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { listed, printable, said } from "../../replay/words.ts";
import type { EntryFile } from "./entry_file.ts";
import { writeLastMode } from "./folders.ts";
import type { ReplayFolder } from "./replay_folder.ts";
import { type RecordTarget, Saver, stemOf } from "./saver.ts";

export interface Places {
  /** Where the first game goes in place of the replay folder. */
  readonly target?: RecordTarget;
  /** Where the best try of an entry goes as well. */
  readonly entry?: EntryFile;
  /** Where matches go in place of it. */
  readonly matchFolder?: string;
}

export class SavedFiles implements GameFiles {
  /** What could be printed of each game on leaving. */
  private readonly reports = new Map<LiveFile, string[]>();

  constructor(
    private readonly dataFolder: string | null,
    private readonly replays: ReplayFolder,
    private places: Places,
  ) {}

  get entryNote(): GameFiles["entryNote"] {
    return this.places.entry?.note ?? null;
  }

  create(header: Header, suffix?: string): LiveFile {
    const { replays: { path: folder }, places: { target = null, matchFolder = folder } } = this;
    const { name: kind } = kindOf(header);
    const { mode } = header.rules;
    const stem = listed([stemOf(header), suffix], "-");
    const place = { folder, stem, extension: "blocky" };
    // The player did not choose the mode of these, so it is no habit, nor what `record` was meant for.
    const isRetryOfMatch = mode.takesGarbage && kind === "practice";
    if (kind === "drill" || kind === "daily" || isRetryOfMatch) {
      return new Saver(place, null, folder);
    }
    writeLastMode(this.dataFolder, mode.name);
    if (mode.takesGarbage) {
      return new Saver({ folder: matchFolder, stem, extension: "match" }, null, folder);
    }
    this.places = { ...this.places, target: undefined };
    return new Saver(place, target, folder);
  }

  finish(file: LiveFile, replay: GameOrMatch, trouble: string | null = null): void {
    file.close();
    this.places.entry?.offer(replay);
    if (file.warning === null && file.pathInReplayFolder) this.replays.add(file.pathInReplayFolder);

    this.reports.set(file, said([describeReplay(replay), trouble, ...whereSaved(file, replay)]));
  }

  discard(file: LiveFile): void {
    if (file.wasAskedFor) return;
    const result = orError(Failure, () => this.replays.delete(file.path));
    if (!(result instanceof Failure)) this.reports.delete(file);
  }

  /** Of the recorded game, the last one, and any that was not saved. */
  partingLines(): string[] {
    const reports = [...this.reports].flatMap(([file, lines], index, { length }) =>
      file.wasAskedFor || index === length - 1 || file.warning !== null ? lines : []
    );
    return [...reports, ...this.places.entry?.partingLines() ?? []];
  }
}

/** What could not be saved is given as share codes, so that it is not lost. */
function whereSaved({ path, warning }: LiveFile, replay: GameOrMatch): string[] {
  const [label, noun] = isMatch(replay) ? ["Match", "match"] : ["Replay", "replay"];
  if (warning === null) return [`${label}: ${printable(path)}`];
  const codes = gamesOf(replay).filter(({ verdict }) => !verdict.error)
    .map((game) => encodeShareCode(game));
  const offer =
    ["", " This is its share code:", " These are its games' share codes:"][codes.length];
  return [`The ${noun} could not be saved as ${printable(path)}: ${warning}.${offer}`, ...codes];
}
