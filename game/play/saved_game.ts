import { headerText } from "../../replay/write/spelling.ts";
import { whyUnranked } from "../scores/summary.ts";
import type { LiveFile, Store } from "../store.ts";
import type { Session } from "./session.ts";

/** A solo game's file, kept up to date with its session. */
export class SavedGame {
  readonly file: LiveFile;
  private isClosed = false;

  /** Make it on the first frame, so that leaving before that writes nothing. */
  constructor(private readonly store: Store, private readonly session: Session, start: Date) {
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
    const reason = whyUnranked(this.session.recorder.header, this.session.game);
    if (reason !== null) return reason;
    if (this.file.warning) return "not saved";
    return this.file.pathInReplayFolder ? null : "saved outside the replay folder";
  }

  /** Ends the game, if the rules have not, and closes its replay. It is safe to call twice. */
  close(): void {
    if (this.isClosed) return;
    this.session.recorder.finish();
    this.isClosed = true;
    this.store.finishFile(this.file, this.session.recorder.timeline);
  }

  /** An undo after the end opens a closed game again. */
  private save(): void {
    const { header: { rules, meta }, lines } = this.session.recorder;
    this.isClosed = false;
    this.file.save(headerText(rules.setup, meta), lines);
  }
}
