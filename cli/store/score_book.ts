// The player's games and score tables. The replays are the truth, and the index only saves time.

import { bestSectionsOf } from "../../game/scores/progress.ts";
import { betterFirst, type Table, tableName } from "../../game/scores/ranking.ts";
import type { VerdictError } from "../../replay/verdict.ts";
import type { Scores, StoredGame, StoredScore } from "../../tui/host.ts";
import { isFolder, joinPath, statOrNull } from "../files/paths.ts";
import { causeOf } from "../report/errors.ts";
import { ProgressBar } from "../report/output.ts";
import { replayFolderIn } from "./folders.ts";
import type { Judgement } from "./judge.ts";
import type { Entry } from "./score_index.ts";

/** While a folder is first verified, the lists grow this often. Each time they are sorted again. */
const CHANGES_PER_UPDATE = 500;

/** What is worked out from the entries, each part when it is first asked for. */
interface Lists {
  history?: StoredGame[];
  /** The ranked games by the name of their table. */
  byTable?: Map<string, StoredScore[]>;
  bestSections?: Map<string, number[]>;
}

export class ScoreBook implements Scores {
  readonly replayFolder: string | null;
  /** True from the start, since until the first refresh ends the lists may lack games. */
  isIndexing = true;
  private entries = new Map<string, Entry>();
  private lists: Lists = {};

  constructor(private readonly dataFolder: string | null) {
    this.replayFolder = dataFolder && replayFolderIn(dataFolder);
  }

  /** A book that is up to date, for a command that has no screen. */
  static async open(dataFolder: string | null): Promise<ScoreBook> {
    const book = new ScoreBook(dataFolder);
    using progress = new ProgressBar("verifying", 1);
    for await (const share of book.refresh()) progress.update(share);
    return book;
  }

  tables(): Table[] {
    return [...this.byTable().values()].map(([{ mode, variant }]) => ({ mode, variant }))
      .sort((a, b) => tableName(a) < tableName(b) ? -1 : 1);
  }

  ranked(table: Table): readonly StoredScore[] {
    return this.byTable().get(tableName(table)) ?? [];
  }

  bestSections(table: Table): readonly number[] {
    const known = this.lists.bestSections ??= new Map();
    const name = tableName(table);
    if (!known.has(name)) known.set(name, bestSectionsOf(this.ranked(table)));
    return known.get(name);
  }

  history(): readonly StoredGame[] {
    return this.lists.history ??= newestFirst(this.entries);
  }

  damaged(): { file: string; error: VerdictError }[] {
    return [...this.entries].flatMap(([file, { error }]) => error ? [{ file, error }] : []);
  }

  /** Every file in the replay folder, by path. */
  judgements(): [file: string, judgement: Judgement][] {
    return [...this.entries].sort(([a], [b]) => a < b ? -1 : 1);
  }

  /** Counts a game that has just been played. The next refresh verifies it like any other. */
  add(file: string, judgement: Judgement): void {
    this.entries.set(file, { stamp: "", modified: Date.now(), ...judgement });
    this.lists = {};
  }

  delete(file: string): string | null {
    if (!this.entries.has(file)) return "it is not in the replay folder";
    try {
      Deno.removeSync(file);
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) return causeOf(error);
    }
    this.entries.delete(file);
    this.lists = {};
    return null;
  }

  /** Reads the index and then checks it against the folder, yielding the share that is done. */
  async *refresh(): AsyncGenerator<number> {
    this.isIndexing = true;
    try {
      if (!this.dataFolder || !isFolder(this.replayFolder!)) return;
      // The welcome screen has a book before its first paint, which this code would delay.
      const { readIndex, writeIndex } = await import("./score_index.ts");
      const indexPath = joinPath(this.dataFolder, "scores.index");
      const indexed = await readIndex(indexPath);
      for (const [file, entry] of this.entries) indexed.set(file, entry);
      this.entries = indexed;
      this.lists = {};
      yield 0;

      if ((yield* this.checkFolder(this.replayFolder!)) === 0) return;
      this.lists = {};
      await writeIndex(indexPath, this.entries);
    } finally {
      this.isIndexing = false;
    }
  }

  /** Returns how many entries it changed. */
  private async *checkFolder(folder: string): AsyncGenerator<number, number> {
    const { judge } = await import("./judge.ts");
    const { searchFolder, SourceReader } = await import("./sources.ts");
    // Taken first, since the search may miss a game that is added while it runs.
    const gone = new Set(this.entries.keys());
    const sources = await searchFolder(folder);
    const reader = new SourceReader();
    let changes = 0;
    for (const [index, source] of sources.entries()) {
      yield index / sources.length;
      const info = statOrNull(source.file);
      // It has been deleted since the search.
      if (!info && source.problem === undefined) continue;
      gone.delete(source.file);
      const modified = info?.mtime?.getTime() ?? 0;
      const stamp = `${info?.size} ${modified} ${info?.ctime?.getTime()}`;
      if (this.entries.get(source.file)?.stamp === stamp) continue;
      const judgement = judge(source, reader, { isOwn: true });
      this.entries.set(source.file, { stamp, modified, ...judgement });
      if (++changes % CHANGES_PER_UPDATE === 0) this.lists = {};
    }
    for (const file of gone) this.entries.delete(file);
    return changes + gone.size;
  }

  private byTable(): Map<string, StoredScore[]> {
    if (this.lists.byTable) return this.lists.byTable;
    const games = this.history().filter(({ unranked }) => unranked === null).reverse();
    // Looking a mode up for each game would take longer than all the rest.
    const groups = Map.groupBy(games, ({ mode, variant }) => `${mode} ${variant}`).values();
    return this.lists.byTable = new Map(
      groups.map((group) => [tableName(group[0]), group.sort(betterFirst(group[0].mode))]),
    );
  }
}

/** A game without a date, such as one made from a share code, is as old as its file. */
function newestFirst(entries: ReadonlyMap<string, Entry>): StoredGame[] {
  const dated: { game: StoredGame; time: number; modified: number }[] = [];
  for (const [file, { score, unranked, match, modified }] of entries) {
    if (!score) continue;
    const time = Date.parse(score.date ?? "") || modified;
    dated.push({ game: { file, unranked, match, ...score }, time, modified });
  }
  return dated
    .sort((a, b) =>
      b.time - a.time || b.modified - a.modified || (a.game.file < b.game.file ? 1 : -1)
    )
    .map(({ game }) => game);
}
