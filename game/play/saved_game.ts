import { dateMark } from "../../replay/format/circumstances.ts";
import type { Header, Meta } from "../../replay/read/header.ts";
import { recordedTimeline, type Timeline } from "../../replay/timeline.ts";
import type { Host, ReplaySink } from "../../tui/host.ts";
import { type Score, scoreOf, whyUnranked } from "../scores/ranking.ts";
import type { Session } from "./session.ts";

/** Keeps a game on the disk while it is played, and hands it to the scores at its end. */
export class SavedGame {
  readonly sink: ReplaySink;
  private readonly date: Meta;
  private pauses = 0;
  private savedMeta: Meta;
  private closed = false;

  /** Make it on the first frame, so that leaving before that writes nothing. */
  constructor(private readonly host: Host, private readonly session: Session, start: Date) {
    this.date = dateMark(start);
    this.savedMeta = this.header.meta;
    this.sink = host.store.createReplay(this.header, start);
    this.sink.append(session.recorder.lines);
    session.recorder.onLines = (added) => this.save(added);

    const { drill } = session.plan;
    if (!drill || this.sink.warning !== null) return;
    if (drill.lastAttempt) host.store.discardReplay(drill.lastAttempt);
    drill.lastAttempt = this.sink;
  }

  get header(): Header {
    const { rules, meta } = this.session.header;
    return { rules, meta: { ...meta, ...this.date, pauses: `${this.pauses}` } };
  }

  get timeline(): Timeline {
    return recordedTimeline(this.header, this.session.recorder);
  }

  get score(): Score {
    return scoreOf(this.header, this.session.game, this.session.tally);
  }

  /** Why the game is not on the score table, or null if it is. */
  get whyUnranked(): string | null {
    const reason = whyUnranked(this.header, this.session.game);
    if (reason !== null) return reason;
    if (this.sink.warning) return "not saved";
    return this.sink.pathInReplayFolder ? null : "saved outside the replay folder";
  }

  countPause(): void {
    this.pauses++;
    this.save("");
  }

  /** Ends the game, if the rules have not, and closes its replay. It is safe to call twice. */
  close(): void {
    if (this.closed) return;
    this.session.recorder.finish();
    this.closed = true;
    this.sink.close();
    this.host.store.gameEnded(this.sink, this.timeline, this.score);
  }

  /** An undo changes the header, and so is written whole. It also opens a closed game again. */
  private save(added: string): void {
    const { header, header: { meta } } = this;
    this.closed = false;
    if (Object.keys(meta).every((key) => meta[key] === this.savedMeta[key])) {
      this.sink.append(added);
    } else this.sink.replace(header, this.session.recorder.lines);
    this.savedMeta = meta;
  }
}
