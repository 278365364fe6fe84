// Keeps a score book in step with a folder of games. The replays are the truth, and the index only
// saves time.

import { type SavedFile, ScoreBook } from "../../game/scores/score_book.ts";
import type { FileSummary } from "../../game/scores/summary.ts";
import { bytesOf, joinBytes } from "../../replay/encoding.ts";
import { Failure, orNull } from "../../replay/failure.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { hex } from "../../replay/words.ts";
import { isFolder, joinPath, statOrNull } from "../files/paths.ts";
import { writeAtomically } from "../files/write_file.ts";
import { causeOf, ProgressBar } from "../output.ts";
import { sleep } from "../system_clock.ts";
import { VERSION } from "../version.ts";
import { REPLAY_FOLDER, userFolders } from "./folders.ts";
import { isInPlay, searchFolder } from "./sources.ts";
import { Summariser } from "./summaries.ts";

/** A folder of games in the data folder, and the file of its index. */
interface Shelf {
  readonly folder: string;
  readonly index: string;
}

const OWN_GAMES: Shelf = { folder: REPLAY_FOLDER, index: "scores.index" };
export const FRIENDS: Shelf = { folder: "friends", index: "friends.index" };

/** While a folder is first verified, the lists grow this often. Each time they are sorted again. */
const CHANGES_PER_UPDATE = 500;
/** The lists also grow once this many files have been checked. */
const NEWEST_FILES = 100;

/** A folder's games, up to date, for a command that has no screen. */
export async function readScoreBook(
  data: string | null = userFolders().data,
  shelf: Shelf = OWN_GAMES,
): Promise<ScoreBook> {
  const book = new ScoreBook();
  using progress = new ProgressBar("verifying", 1);
  for await (const share of new ReplayFolder(data, book, shelf).refresh()) progress.update(share);
  return book;
}

export class ReplayFolder {
  readonly path: string | null;
  private readonly summariser: Summariser;
  private entries = new Map<string, Entry>();

  constructor(
    private readonly dataFolder: string | null,
    private readonly book: ScoreBook,
    private readonly shelf: Shelf = OWN_GAMES,
  ) {
    this.path = dataFolder && joinPath(dataFolder, shelf.folder);
    this.summariser = new Summariser(shelf === OWN_GAMES);
  }

  /** Lists a game that has just been saved. The next refresh puts it in the index. */
  add(file: string): void {
    this.list([this.summariser.run({ file })]);
  }

  /** The same, for games that have been run already. */
  list(files: readonly FileSummary[]): void {
    for (const one of files) {
      this.entries.set(one.file, { ...one, modified: Date.now(), stamp: "" });
    }
    this.updateBook();
  }

  /** Removes a game's file, and its place in every list. */
  delete(file: string): void {
    if (!this.entries.has(file)) throw new Failure("it is not in the replay folder");
    try {
      Deno.removeSync(file);
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw new Failure(causeOf(error));
    }
    this.entries.delete(file);
    this.updateBook();
  }

  /** Reads the index and then checks it against the folder, yielding the share that is done. */
  async *refresh(): AsyncGenerator<number> {
    this.book.isIndexing = true;
    try {
      if (!this.dataFolder || !isFolder(this.path!)) return;
      const indexPath = joinPath(this.dataFolder, this.shelf.index);
      const indexed = await readIndex(indexPath);
      for (const [file, entry] of this.entries) indexed.set(file, entry);
      this.entries = indexed;
      this.updateBook();
      yield 0;

      if ((yield* this.checkFiles(this.path!)) === 0) return;
      this.updateBook();
      await writeIndex(indexPath, this.entries);
    } finally {
      this.book.isIndexing = false;
    }
  }

  /** Returns how many entries it changed. */
  private async *checkFiles(folder: string): AsyncGenerator<number, number> {
    // Taken first, since the search may miss a game that is added while it runs.
    const gone = new Set(this.entries.keys());
    // The newest first, since today's tries and streak are wanted at once.
    const sources = (await searchFolder(folder)).reverse();
    let changes = 0;
    for (const [index, source] of sources.entries()) {
      yield index / sources.length;
      if (index === NEWEST_FILES && changes > 0) this.updateBook();
      const info = statOrNull(source.file);
      // It has been deleted since the search.
      if (!info && source.problem === undefined) continue;
      const modified = info?.mtime?.getTime() ?? 0;
      const stamp = `${info?.size} ${modified} ${info?.ctime?.getTime()}`;
      const known = this.entries.get(source.file);
      const entry = known?.stamp === stamp
        ? known
        : { ...this.summariser.run(source), modified, stamp };
      if (isInPlay(entry)) continue;
      gone.delete(source.file);
      if (entry === known) continue;
      this.entries.set(source.file, entry);
      if (++changes % CHANGES_PER_UPDATE === 0) this.updateBook();
    }
    for (const file of gone) this.entries.delete(file);
    return changes + gone.size;
  }

  private updateBook(): void {
    this.book.setFiles(this.entries.values());
  }
}

// The index. Each line is sealed by itself, so that it can be read and written a line at a time while
// keys are answered.

/** `stamp` changes whenever the file does. */
type Entry = SavedFile & { readonly stamp: string };

/** Raise it when an entry changes, so that older indexes are made again. */
const INDEX_LAYOUT = 11;
const ENTRIES_PER_LINE = 1000;
const NEWLINE = 0x0a;

/** A line that another version wrote, or that has been changed since, is not believed. */
function sealOf(body: Uint8Array): string {
  return `blocky ${VERSION} ${INDEX_LAYOUT} ${hex(checksum(body))} `;
}

async function readIndex(path: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const decoder = new TextDecoder();
  const sealLength = sealOf(new Uint8Array()).length;
  try {
    let rest = await Deno.readFile(path);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      const body = rest.subarray(sealLength, end);
      if (decoder.decode(rest.subarray(0, sealLength)) !== sealOf(body)) break;
      for (const entry of JSON.parse(decoder.decode(body))) entries.set(entry.file, entry);
      rest = rest.subarray(end + 1);
      await sleep();
    }
  } catch {
    // What could not be read is verified again.
  }
  return entries;
}

async function writeIndex(path: string, entries: ReadonlyMap<string, Entry>): Promise<void> {
  const all = [...entries.values()];
  const parts: Uint8Array[] = [];
  for (let start = 0; start < all.length; start += ENTRIES_PER_LINE) {
    const body = bytesOf(JSON.stringify(all.slice(start, start + ENTRIES_PER_LINE)));
    parts.push(bytesOf(sealOf(body)), body, bytesOf("\n"));
    await sleep();
  }
  // Without an index the next refresh is slower, and no less right.
  orNull(() => writeAtomically(path, joinBytes(parts)));
}
