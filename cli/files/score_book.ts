// The score table. The replays are the truth; the index only saves verifying them again.

import { checksum } from "../../replay/checksum.ts";
import { ReplayFault } from "../../replay/fault.ts";
import { betterFirst, type Score, scoreOf, type Table, tableName } from "../../replay/ranking.ts";
import { whyUnranked } from "../../replay/ranking.ts";
import { EMPTY_TALLY, tallyAfter } from "../../replay/tally.ts";
import { hex } from "../../replay/text.ts";
import { simulate } from "../../replay/verify.ts";
import type { Scores, StoredScore } from "../../tui/host.ts";
import { VERSION } from "../version.ts";
import { joinPath } from "./folders.ts";
import { isFolder, searchFolder, type Source, SourceReader } from "./sources.ts";
import { writeAtomically } from "./write_file.ts";

interface Entry {
  /** Changes whenever the file does. */
  readonly stamp: string;
  /** Null if the file does not rank. */
  readonly score: Score | null;
}

export class ScoreBook implements Scores {
  readonly replayFolder: string | null;
  private entries = new Map<string, Entry>();
  /** The ranked games by the name of their table, or null if that must be worked out again. */
  private byTable: Map<string, StoredScore[]> | null = null;

  constructor(private readonly dataFolder: string | null) {
    this.replayFolder = dataFolder && joinPath(dataFolder, "replays");
  }

  tables(): Table[] {
    return [...this.grouped().values()].map(([{ mode, variant }]) => ({ mode, variant }))
      .sort((a, b) => tableName(a) < tableName(b) ? -1 : 1);
  }

  ranked(table: Table): readonly StoredScore[] {
    return this.grouped().get(tableName(table)) ?? [];
  }

  /** Counts a game that has just been played. The next refresh verifies it like any other. */
  add(file: string, score: Score): void {
    this.entries.set(file, { stamp: "", score });
    this.byTable = null;
  }

  /** Reads the index and then checks it against the folder, yielding the share that is done. */
  async *refresh(): AsyncGenerator<number> {
    if (!this.dataFolder || !isFolder(this.replayFolder!)) return;
    const indexPath = joinPath(this.dataFolder, "scores.index");
    this.entries = new Map([...readIndex(indexPath), ...this.entries]);
    this.byTable = null;
    yield 0;

    // Taken first, since the search may miss a game that is added while it runs.
    const gone = new Set(this.entries.keys());
    const sources = await searchFolder(this.replayFolder!), reader = new SourceReader();
    for (const { file } of sources) gone.delete(file);
    for (const file of gone) this.entries.delete(file);
    let changed = gone.size > 0;
    for (const [index, source] of sources.entries()) {
      const stamp = stampOf(source.file);
      if (this.entries.get(source.file)?.stamp !== stamp) {
        this.entries.set(source.file, { stamp, score: judge(source, reader) });
        changed = true;
      }
      yield index / sources.length;
    }
    this.byTable = null;
    if (changed) writeIndex(indexPath, this.entries);
  }

  private grouped(): Map<string, StoredScore[]> {
    if (this.byTable) return this.byTable;
    const games = [...this.entries].flatMap(([file, { score }]) =>
      score ? [{ ...score, file }] : []
    );
    this.byTable = Map.groupBy(games, tableName);
    for (const table of this.byTable.values()) table.sort(betterFirst(table[0].mode));
    return this.byTable;
  }
}

function stampOf(file: string): string {
  try {
    const { size, mtime, ctime } = Deno.statSync(file);
    return `${size} ${mtime?.getTime()} ${ctime?.getTime()}`;
  } catch {
    return "unreadable";
  }
}

function judge(source: Source, reader: SourceReader): Score | null {
  let tally = EMPTY_TALLY;
  try {
    const { header, game, verdict } = simulate(reader.read(source), (placement, game) => {
      tally = tallyAfter(tally, placement, game);
    });
    const ranks = verdict.status === "verified" && whyUnranked(header, game) === null;
    return ranks ? scoreOf(header, game, tally) : null;
  } catch (fault) {
    if (fault instanceof ReplayFault) return null;
    throw fault;
  }
}

/** An index that another version wrote, or that has been changed since, is not believed. */
function sealOf(body: string): string {
  return `blocky ${VERSION} ${hex(checksum(body))}`;
}

function readIndex(path: string): [string, Entry][] {
  try {
    const [seal, body] = Deno.readTextFileSync(path).split("\n");
    return seal === sealOf(body) ? JSON.parse(body) : [];
  } catch {
    return [];
  }
}

function writeIndex(path: string, entries: Map<string, Entry>): void {
  const body = JSON.stringify([...entries]);
  try {
    writeAtomically(path, new TextEncoder().encode(`${sealOf(body)}\n${body}\n`));
  } catch {
    // Without an index the next refresh is slower, and no less right.
  }
}
