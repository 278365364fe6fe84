// Keeping a game or a round on the disk while it is played. `cli/store/` provides the files.

import type { Mode } from "../../engine/mode.ts";
import type { GameOrMatch } from "../../replay/open.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { whyUnranked } from "../scores/ranking.ts";
import type { Session } from "./session.ts";

/** A file that is saved again as its game goes on. A failure sets `warning`, and is never thrown. */
export interface LiveFile {
  readonly path: string;
  /** Its path as the score tables know it, or null if they will not find it. */
  readonly pathInReplayFolder: string | null;
  readonly warning: string | null;
  /**
   * The whole text is `start` and then `lines`. From one save to the next, `start` may change in any
   * way, and `lines` may only grow or be cut at their end.
   */
  save(start: string, lines?: string): void;
  close(): void;
}

export interface GameStore {
  /** A replay, or a match if the mode is played against an opponent. Its first save creates it. */
  createFile(mode: Mode, start: Date): LiveFile;
  /** Closes a file and lists its game. `trouble` is why an opponent left, if that ended it. */
  finishFile(file: LiveFile, replay: GameOrMatch, trouble?: string | null): void;
  /** Deletes an attempt that a later one has replaced, unless `record` was asked for it. */
  discardFile(file: LiveFile): void;
}

/** A solo game's file, kept up to date with its session. */
export class SavedGame {
  readonly file: LiveFile;
  private isClosed = false;

  /** Make it on the first frame, so that leaving before that writes nothing. */
  constructor(private readonly store: GameStore, private readonly session: Session, start: Date) {
    session.begin(start);
    this.file = store.createFile(session.game.rules.mode, start);
    session.onChange = () => this.save();
    this.save();

    const { attempts } = session.plan;
    if (!attempts || this.file.warning !== null) return;
    if (attempts.lastFile) store.discardFile(attempts.lastFile);
    attempts.lastFile = this.file;
  }

  /** Why the game is not on the score table, or null if it is. */
  get whyUnranked(): string | null {
    const reason = whyUnranked(this.session.header, this.session.game);
    if (reason !== null) return reason;
    if (this.file.warning) return "not saved";
    return this.file.pathInReplayFolder ? null : "saved outside the replay folder";
  }

  /** Ends the game, if the rules have not, and closes its replay. It is safe to call twice. */
  close(): void {
    if (this.isClosed) return;
    this.session.recorder.finish();
    this.isClosed = true;
    this.store.finishFile(this.file, this.session.timeline);
  }

  /** An undo after the end opens a closed game again. */
  private save(): void {
    const { header: { rules, meta }, recorder } = this.session;
    this.isClosed = false;
    this.file.save(headerText(rules.setup, meta), recorder.lines);
  }
}
