import type { Piece } from "../../engine/api.ts";
import type { FullView } from "../../engine/view.ts";
import {
  dateMark,
  originOf,
  PLAYED_THROUGH,
  practiceMark,
} from "../../replay/format/circumstances.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Finesse } from "../../replay/tally/finesse.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { recordedTimeline, type Timeline } from "../../replay/timeline.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { hintFor } from "../hint.ts";
import { Playback } from "../watch/playback.ts";
import type { LiveGame } from "./loop.ts";
import type { GamePlan } from "./plans.ts";

/** One solo game as it is played, in a terminal or on the page. It knows nothing of files. */
export class Session implements LiveGame {
  readonly recorder: Recorder;
  readonly rival: Playback | null;
  readonly isPractice: boolean;
  /** Told whenever the replay's text has changed. */
  onChange: (() => void) | null = null;
  /** Where the bot would put the piece in play, while that is asked for. */
  hint: Piece | null = null;
  /** The fault that the trainer last took back, until the next piece is placed. */
  lesson: Finesse["lastFault"] = null;
  private readonly dealt: Header;
  /** The date of the first frame. Null until then. */
  private start: Date | null = null;
  private pauses = 0;
  private undos = 0;
  private wasHelped = false;

  constructor(readonly plan: GamePlan) {
    this.dealt = plan.deal();
    this.isPractice = originOf(this.dealt) !== "fresh";
    this.recorder = new Recorder(this.dealt.rules, this.dealt.meta);
    plan.takeOver?.timeline.log.feed(this.recorder, 0, plan.takeOver.frame);
    this.recorder.onLines = () => this.onChange?.();
    this.rival = plan.rival ? new Playback(plan.rival) : null;
  }

  /** A game with help no longer counts as played through, as a race or a chosen seed would. */
  get header(): Header {
    const { rules, meta } = this.dealt;
    const isPlain = !("practice" in meta) || PLAYED_THROUGH.includes(meta.practice);
    const marks = {
      ...(this.wasHelped && isPlain && practiceMark("with undo or hints")),
      ...(this.undos > 0 && { undos: `${this.undos}` }),
      ...(this.start && dateMark(this.start)),
      pauses: `${this.pauses}`,
    };
    return { rules, meta: { ...meta, ...marks } };
  }

  /** Call it once the recorder has finished. */
  get timeline(): Timeline {
    return recordedTimeline(this.header, this.recorder);
  }

  get hasBegun(): boolean {
    return this.start !== null;
  }

  get mayRun(): boolean {
    return !this.recorder.isOver;
  }

  get game(): FullView {
    return this.recorder.game;
  }

  get tally(): Tally {
    return this.recorder.tally;
  }

  begin(date: Date): void {
    this.start ??= date;
  }

  pause(): void {
    if (this.hasBegun) this.pauses++;
    this.onChange?.();
  }

  runFrame(play: () => void): boolean {
    const { pieces, stored } = this.game;
    const fault = this.tally.finesse?.lastFault;
    play();
    this.rival?.seek(this.game.frame);
    if (this.game.pieces !== pieces) this.hint = this.lesson = null;
    else if (this.game.stored !== stored && this.hint?.letter !== this.game.piece?.letter) {
      this.hint = null;
    }
    if (!this.plan.trains || this.tally.finesse?.lastFault === fault) return false;
    this.lesson = this.tally.finesse!.lastFault;
    return this.undo();
  }

  /** Returns whether there was a piece to take back, in a game that allows it. */
  undo(): boolean {
    if (!this.isPractice || !this.recorder.canUndo) return false;
    this.undos++;
    this.wasHelped = true;
    this.hint = null;
    this.recorder.undo();
    this.rival?.seek(this.game.frame);
    return true;
  }

  toggleHint(): void {
    if (!this.isPractice) return;
    this.wasHelped = true;
    this.hint = this.hint ? null : hintFor(this.game);
    this.onChange?.();
  }
}
