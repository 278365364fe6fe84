// The FILE of `record --entry`. Each try is played into the replay folder, and only a better one that
// has ended replaces this file, all at once. So it is always whole, whatever happens to a later try.

import {
  bestTry,
  isFinished,
  isSameTable,
  type Table,
  tableName,
  tableOf,
} from "../../game/scores/result.ts";
import { type GameSummary, summarise } from "../../game/scores/summary.ts";
import type { GameFiles } from "../../game/store.ts";
import { playerOf } from "../../game/words/match.ts";
import { describeResult } from "../../game/words/result.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { type Failure, orNull } from "../../replay/failure.ts";
import { isSameName } from "../../replay/format/name.ts";
import { type GameOrMatch, gamesOf, isMatch, type Opened, withName } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { printable } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { fileNameOf, statOrNull } from "../files/paths.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { causeOf, fileError } from "../output.ts";
import { openSaved } from "./open.ts";
import type { OwnTries } from "./own_tries.ts";
import type { RecordTarget } from "./saver.ts";

/** Whose entries a file takes, and of what. `table` is null where the first try chooses it. */
interface Contest {
  readonly seed: number;
  readonly table: Table | null;
  readonly name?: string;
}

/** A try, with its text. */
interface Try extends GameSummary {
  readonly header: Header;
  readonly bytes: Uint8Array;
}

export class EntryFile {
  /** What to say of the last try. */
  note: GameFiles["entryNote"] = null;
  table: Table | null;
  private name: string;
  private best: Try | null = null;
  /** `--force` may overwrite only the file that existed at the start. */
  private mayOverwrite: boolean;
  /** Why the file lacks the best try, or null if it does not. */
  private failure: string | null = null;
  private readonly path: string;

  /** Throws a `Failure` if the file holds anything but the player's entry, and may not be overwritten. */
  constructor(
    { path, force }: RecordTarget,
    private readonly contest: Contest,
    private readonly tries: OwnTries,
  ) {
    if (statOrNull(path)?.isFile === false) throw fileError(path, "an entry needs a plain file");
    this.path = path;
    this.table = contest.table;
    this.name = contest.name ?? "";
    this.mayOverwrite = force;
    const found = entryIn(path);
    if (found && this.isOwn(found)) {
      this.best = found;
      this.table = tableOf(found.header.rules);
      this.name ||= found.player ?? "";
    } else if (found && !force) throw this.refusalOf(found);
    checkWritable(path, force || this.best !== null);
  }

  private refusalOf(entry: Try): Failure {
    const whose = entry.player ? `${playerOf(entry.header)}'s` : "a nameless";
    const doubt = this.suits(entry) && !entry.player ? ", which is not among your saved tries" : "";
    const what = `${whose} entry for ${tableName(entry)} with seed ${entry.seed}${doubt}`;
    return fileError(this.path, `holds ${what}; name another file, or --force overwrites it`);
  }

  private suits(game: GameSummary): boolean {
    const isEntry = !game.error && game.kind.try !== undefined;
    return isEntry && game.seed === this.contest.seed && isSameTable(game, this.table ?? game);
  }

  /** A stranger's entry may lack a name too, so without one it must be a game that was played here. */
  private isOwn(entry: Try): boolean {
    if (!this.suits(entry)) return false;
    if (entry.player && this.name) return isSameName(entry.player, this.name);
    return [this.best, ...this.ownTries()].some((game) => game?.fingerprint === entry.fingerprint);
  }

  private ownTries(): GameSummary[] {
    return this.tries.all(this.name, (game) => this.suits(game));
  }

  offer(replay: GameOrMatch): void {
    const fileName = printable(fileNameOf(this.path));
    const played = isMatch(replay)
      ? null
      : tryFrom({ replay, bytes: bytesOf(recordAgain(replay).text) });
    if (!played || !this.suits(played)) {
      const game = `${this.table ? tableName(this.table) : "games"} with seed ${this.contest.seed}`;
      this.note = { text: `${fileName} takes no practice, and only ${game}`, isWarning: true };
      return;
    }
    if (played.pieces > 0) {
      this.table = tableOf(played.header.rules);
      this.name = played.player || this.name;
      this.save(played);
    }
    this.note = this.best && {
      text: this.failure ?? `${fileName} holds your best, try ${this.best.kind.try}${this.caveat}`,
      isWarning: this.failure !== null || this.caveat !== "",
    };
  }

  private get caveat(): string {
    return isFinished(this.best!) ? "" : ", which is not finished and will not rank";
  }

  /** The file is read again, since it may have been moved, or written by another blocky. */
  private save(played: Try | null): void {
    const found = entryIn(this.path);
    const stored = found && this.isOwn(found) ? found : null;
    const tries = this.ownTries();
    const earlier = bestTry(tries);
    const best = this.best = bestTry([stored, this.best, earlier && entryIn(earlier.file), played]);
    this.failure = null;
    // A name that was forgotten at first goes onto the earlier tries too.
    for (const game of tries) if (!game.player && this.name) this.tries.claim(game, this.name);
    const needsName = !best?.player && this.name !== "";
    if (!best || best === stored && !needsName) return;
    try {
      const { bytes } = needsName ? withName(best.bytes, this.name) : best;
      writeOutput(this.path, bytes, this.mayOverwrite || stored !== null);
      this.mayOverwrite = false;
    } catch (error) {
      this.failure = `Your best try is not in ${causeOf(error)}`;
    }
  }

  /** It first makes sure that the file has the best try. With no try played, it overwrites nothing. */
  partingLines(): string[] {
    const path = printable(this.path);
    if (this.best || this.table && !statOrNull(this.path)) this.save(null);
    if (!this.best) return [`No entry was played, so nothing was written to ${path}`];
    return [
      `Best try: ${describeResult(this.best)}${this.caveat}`,
      this.failure ?? `Entry: ${path}`,
    ];
  }
}

function tryFrom({ replay, bytes }: Opened): Try {
  return {
    ...summarise("", bytes, false),
    header: gamesOf(replay)[0].header,
    bytes: bytes.slice(),
  };
}

/** Null unless the file holds an entry. */
function entryIn(path: string): Try | null {
  const found = orNull(() => tryFrom(openSaved(path)));
  return found?.kind.try ? found : null;
}
