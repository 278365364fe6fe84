// The FILE of `record --entry`. Each try is played into the replay folder, and only a better one that
// has ended replaces this file, all at once. So it is always whole, whatever happens to a later try.

import {
  isBetterTry,
  isSameTable,
  resultOf,
  type Table,
  tableName,
  tableOf,
} from "../../game/scores/result.ts";
import type { Store } from "../../game/store.ts";
import { describeResult } from "../../game/words/result.ts";
import { isEntry, tryOf } from "../../replay/format/circumstances.ts";
import { orError, orNull } from "../../replay/format/fault.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import type { Timeline } from "../../replay/verify.ts";
import { printable } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { fileNameOf, statOrNull } from "../files/paths.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { fileError, UserError } from "../output.ts";
import { openSaved } from "./open.ts";
import type { RecordTarget } from "./saver.ts";

export class EntryFile {
  /** What to say of the last try. */
  note: Store["entryNote"] = null;
  private best: Timeline | null = null;
  /** Why the file lacks the best try, or null if it does not. */
  private failure: string | null = null;

  /**
   * `table` is null where the first try chooses it. An earlier entry for the same game stays until it
   * is beaten. Throws a `UserError` if the file holds anything else, unless that may be overwritten.
   */
  constructor(
    private readonly target: RecordTarget,
    private readonly seed: number,
    private table: Table | null,
  ) {
    const { path, force } = target;
    if (statOrNull(path)?.isFile === false) throw fileError(path, "an entry needs a plain file");
    this.best = this.stored();
    checkWritable(path, force || this.best !== null);
  }

  private suits(replay: GameOrMatch): replay is Timeline {
    if (isMatch(replay) || replay.verdict.error || !isEntry(replay.header)) return false;
    const { rules } = replay.header;
    return rules.setup.seed === this.seed &&
      isSameTable(tableOf(rules), this.table ?? tableOf(rules));
  }

  private stored(): Timeline | null {
    const replay = orNull(() => openSaved(this.target.path));
    if (!replay || !this.suits(replay)) return null;
    this.table = tableOf(replay.header.rules);
    return replay;
  }

  offer(replay: GameOrMatch): void {
    const name = printable(fileNameOf(this.target.path));
    if (!this.suits(replay)) {
      const game = this.table ? tableName(this.table) : "this seed";
      return void (this.note = { text: `${name} takes only entries of ${game}`, isWarning: true });
    }
    this.table = tableOf(replay.header.rules);
    if (replay.game.pieces > 0 && isBetter(replay, this.best)) this.best = replay;
    if (!this.best) return void (this.note = null);
    this.save(this.best);
    const text = this.failure ?? `${name} holds your best, try ${tryOf(this.best.header.meta)}`;
    this.note = { text, isWarning: this.failure !== null };
  }

  /** The file is read again, since it may have been deleted, or written by another blocky. */
  private save(best: Timeline): void {
    const { path, force } = this.target;
    const stored = this.stored();
    this.failure = null;
    if (!isBetter(best, stored)) return void (this.best = stored);
    const error = orError(
      UserError,
      () => writeOutput(path, recordAgain(best).text, force || stored !== null),
    );
    if (error instanceof UserError) this.failure = `Your best try is not in ${error.message}`;
  }

  partingLines(): string[] {
    if (!this.best) return [];
    const where = this.failure ?? `Entry: ${printable(this.target.path)}`;
    return [`Best try: ${describeResult(resultOf(this.best.game))}`, where];
  }
}

function isBetter(replay: Timeline, other: Timeline | null): boolean {
  return other === null || isBetterTry(resultOf(replay.game), resultOf(other.game));
}
