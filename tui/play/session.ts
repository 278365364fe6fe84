// One game as it is played and saved.

import type { Controller } from "../../engine/controller.ts";
import { Playback } from "../../replay/playback.ts";
import { feed } from "../../replay/input.ts";
import { type Score, scoreOf, whyUnranked } from "../../replay/ranking.ts";
import type { Header } from "../../replay/read/header.ts";
import { Recorder } from "../../replay/recorder.ts";
import { headerText } from "../../replay/write.ts";
import type { Host, ReplaySink } from "../host.ts";
import { Pad } from "./pad.ts";
import type { Plan } from "./plans.ts";

export class Session {
  readonly recorder: Recorder;
  readonly pad: Pad;
  readonly rival: Playback | null;
  /** Null until the first frame, so that leaving before it writes nothing. */
  sink: ReplaySink | null = null;
  private header: Header;
  /** The lines of a game that was taken over, until there is a file for them. */
  private inherited = "";
  private finished = false;

  constructor(private readonly host: Host, plan: Plan) {
    this.header = plan.deal();
    this.recorder = new Recorder(this.header.rules, (lines) => {
      if (this.sink) this.sink.append(lines);
      else this.inherited += lines;
    });
    if (plan.takeOver) feed(this.recorder, plan.takeOver.timeline, 0, plan.takeOver.frame);
    this.pad = new Pad(this.recorder);
    this.rival = plan.rival ? new Playback(plan.rival) : null;
  }

  get game(): Controller {
    return this.recorder.game;
  }

  get score(): Score {
    return scoreOf(this.header, this.game, this.recorder.tally);
  }

  /** Why the game is not on the score table, or null if it is. */
  get whyUnranked(): string | null {
    const reason = whyUnranked(this.header, this.game);
    if (reason !== null || this.sink === null) return reason;
    if (this.sink.warning) return "not saved";
    return this.sink.isInReplayFolder ? null : "saved outside the replay folder";
  }

  begin(): void {
    if (this.sink) return;
    this.header = this.withMeta({
      date: new Date().toISOString().replace(/\.\d+/, ""),
      pauses: "0",
    });
    this.sink = this.host.createReplay(this.header.rules.mode.name, this.headerText());
    this.sink.append(this.inherited);
  }

  runFrame(now: number): void {
    const frame = this.game.frame;
    this.pad.feed(now);
    this.recorder.advanceTo(frame + 1);
    this.rival?.seek(frame + 1);
  }

  countPause(): void {
    this.header = this.withMeta({ pauses: `${Number(this.header.meta.pauses) + 1}` });
    this.sink?.replaceHeader(this.headerText());
  }

  /** Closes the replay. It is safe to call twice, and before the first frame. */
  finish(): void {
    if (this.finished || !this.sink) return;
    this.finished = true;
    this.recorder.finish();
    this.sink.close();
    this.host.gameEnded(this.sink, this.score, this.whyUnranked === null);
  }

  private withMeta(more: Record<string, string>): Header {
    return { ...this.header, meta: { ...this.header.meta, ...more } };
  }

  private headerText(): string {
    return headerText(this.header.rules.setup, this.header.meta);
  }
}
