// The FILE of `record --entry`. Each try is played into the replay folder, and only a better one that
// has ended replaces this file, all at once. So it is always whole, whatever happens to a later try.

import {
  isBetterTry,
  isFinished,
  isSameTable,
  resultOf,
  type Table,
  tableName,
  tableOf,
} from "../../game/scores/result.ts";
import type { GameFiles } from "../../game/store.ts";
import { playerOf } from "../../game/words/match.ts";
import { describeResult } from "../../game/words/result.ts";
import { Failure, orError, orNull } from "../../replay/failure.ts";
import { isEntry } from "../../replay/format/kind.ts";
import { playerMark, tryOf } from "../../replay/format/marks.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import type { Timeline } from "../../replay/verify.ts";
import { printable } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { fileNameOf, statOrNull } from "../files/paths.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { fileError } from "../output.ts";
import { openSaved } from "./open.ts";
import type { RecordTarget } from "./saver.ts";

/** Whose entries a file takes, and of what. `table` is null where the first try chooses it. */
interface Contest {
  readonly seed: number;
  readonly table: Table | null;
  readonly name?: string;
}

export class EntryFile {
  /** What to say of the last try. */
  note: GameFiles["entryNote"] = null;
  table: Table | null;
  private best: Timeline | null;
  /** `--force` may overwrite only the file that existed at the start. */
  private mayOverwrite: boolean;
  /** Why the file lacks the best try, or null if it does not. */
  private failure: string | null = null;
  private readonly path: string;

  /**
   * The player's earlier entry for the same game stays until it is beaten. Throws a `Failure` if
   * the file holds anything else, unless that may be overwritten.
   */
  constructor({ path, force }: RecordTarget, private readonly contest: Contest) {
    if (statOrNull(path)?.isFile === false) throw fileError(path, "an entry needs a plain file");
    this.path = path;
    this.table = contest.table;
    const found = this.read();
    this.best = this.ownEntry(found);
    this.table ??= this.best && tableOf(this.best.header.rules);
    this.mayOverwrite = force;
    if (!force && !this.best) this.refuseOtherEntry(found);
    checkWritable(path, force || this.best !== null);
  }

  private read(): GameOrMatch | null {
    return orNull(() => openSaved(this.path));
  }

  private refuseOtherEntry(replay: GameOrMatch | null): void {
    if (!replay || isMatch(replay) || !isEntry(replay.header)) return;
    const { header, verdict: { player, seed } } = replay;
    const game = `${tableName(tableOf(header.rules))} with seed ${seed}`;
    const entry = `${player ? `${playerOf(header)}'s` : "an"} entry for ${game}`;
    throw fileError(this.path, `holds ${entry}; name another file, or --force overwrites it`);
  }

  private suits(replay: GameOrMatch): replay is Timeline {
    if (isMatch(replay) || replay.verdict.error || !isEntry(replay.header)) return false;
    const table = tableOf(replay.header.rules);
    return replay.verdict.seed === this.contest.seed && isSameTable(table, this.table ?? table);
  }

  /** What the file holds, if that is the player's own entry. */
  private ownEntry(replay: GameOrMatch | null): Timeline | null {
    if (!replay || !this.suits(replay)) return null;
    const [player, name] = [replay.verdict.player, this.best?.verdict.player || this.contest.name];
    return player && name && player !== name ? null : replay;
  }

  offer(replay: GameOrMatch): void {
    const name = printable(fileNameOf(this.path));
    if (!this.suits(replay)) {
      const game = `${this.table ? tableName(this.table) : "games"} with seed ${this.contest.seed}`;
      this.note = { text: `${name} takes no practice, and only ${game}`, isWarning: true };
      return;
    }
    if (replay.game.pieces > 0) {
      this.table ??= tableOf(replay.header.rules);
      this.save(isBetter(replay, this.best) ? replay : this.best!, replay.verdict.player);
    }
    this.note = this.best && {
      text: this.failure ??
        `${name} holds your best, try ${tryOf(this.best.header.meta)}${this.caveat}`,
      isWarning: this.failure !== null || this.caveat !== "",
    };
  }

  private get caveat(): string {
    return isFinished(resultOf(this.best!.game)) ? "" : ", which is not finished and will not rank";
  }

  /** The file is read again, since it may have been deleted, or written by another blocky. */
  private save(best: Timeline, player: string | null): void {
    const stored = this.ownEntry(this.read());
    this.best = isBetter(best, stored) ? best : stored!;
    this.failure = null;
    // A name that was forgotten at first goes onto the best try too.
    if (this.best === stored && (stored.verdict.player || !player)) return;
    const recorder = recordAgain(this.best);
    recorder.meta = { ...playerMark(player ?? ""), ...recorder.meta };
    const mayExist = this.mayOverwrite || stored !== null;
    const error = orError(Failure, () => writeOutput(this.path, recorder.text, mayExist));
    if (error instanceof Failure) this.failure = `Your best try is not in ${error.message}`;
    else this.mayOverwrite = false;
  }

  partingLines(): string[] {
    const path = printable(this.path);
    if (!this.best) return [`No entry was played, so nothing was written to ${path}`];
    return [
      `Best try: ${describeResult(resultOf(this.best.game))}${this.caveat}`,
      this.failure ?? `Entry: ${path}`,
    ];
  }
}

function isBetter(replay: Timeline, other: Timeline | null): boolean {
  return other === null || isBetterTry(resultOf(replay.game), resultOf(other.game));
}
