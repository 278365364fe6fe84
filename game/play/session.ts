// A solo game as it is played, and its file.

import type { Piece } from "../../engine/api.ts";
import type { FullView } from "../../engine/view.ts";
import {
  dateMark,
  originOf,
  PLAYED_THROUGH,
  playerMark,
  practiceMark,
} from "../../replay/format/circumstances.ts";
import type { Meta } from "../../replay/read/header.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { hintFor } from "../hint.ts";
import type { Settings } from "../settings.ts";
import type { LiveFile, Store } from "../store.ts";
import { Playback } from "../watch/playback.ts";
import type { LiveGame } from "./loop.ts";
import type { GamePlan } from "./plans.ts";
import { type Lesson, lessonOf } from "./trainer.ts";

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
  lesson: Lesson | null = null;
  /** Whether its first frame has been started. */
  hasBegun = false;
  /** For the trainer: the game as the piece in play appeared, and the pieces taken back. */
  private pieceStart: FullView | null = null;
  private lessons = 0;

  constructor(readonly plan: GamePlan) {
    const header = plan.deal();
    this.isPractice = originOf(header) !== "fresh";
    this.recorder = new Recorder(header.rules, header.meta);
    plan.takeOver?.timeline.log.feed(this.recorder, 0, plan.takeOver.frame);
    this.recorder.onLines = () => this.onChange?.();
    this.rival = plan.rival ? new Playback(plan.rival) : null;
  }

  get mayRun(): boolean {
    return !this.recorder.isOver;
  }

  get game(): FullView {
    return this.recorder.game;
  }

  /** Its faults include those that the trainer took out of the replay. */
  get tally(): Tally {
    const { lessons, recorder: { tally, tally: { finesse } } } = this;
    return finesse && lessons > 0
      ? { ...tally, finesse: { ...finesse, faults: finesse.faults + lessons } }
      : tally;
  }

  /** Whether the player has asked for the count of finesse faults. */
  countsFaults({ finesse }: Settings): boolean {
    return finesse || this.plan.trains === true;
  }

  begin(date: Date, player?: string): void {
    if (!this.hasBegun) this.mark({ ...playerMark(player), ...dateMark(date), pauses: "0" });
    this.hasBegun = true;
  }

  pause(): void {
    if (this.hasBegun) this.mark(this.oneMore("pauses"));
    this.onChange?.();
  }

  runFrame(play: () => void): boolean {
    const { pieces, stored } = this.game;
    if (this.plan.trains) this.pieceStart ??= this.game.clone();
    play();
    this.rival?.seek(this.game.frame);
    if (this.game.stored !== stored && this.hint?.letter !== this.game.piece?.letter) {
      this.hint = null;
    }
    if (this.game.pieces === pieces) return false;
    const lesson = this.pieceStart && lessonOf(this.pieceStart, this.tally);
    this.hint = this.pieceStart = null;
    if (lesson && this.undo()) this.lessons++;
    this.lesson = lesson;
    return lesson !== null;
  }

  /** Returns whether there was a piece to take back, in a game that allows it. */
  undo(): boolean {
    if (!this.isPractice || !this.recorder.canUndo) return false;
    this.markHelp(this.oneMore("undos"));
    this.hint = this.pieceStart = this.lesson = null;
    this.recorder.undo();
    this.rival?.seek(this.game.frame);
    return true;
  }

  toggleHint(): void {
    if (!this.isPractice) return;
    this.markHelp();
    this.onChange?.();
    this.hint = this.hint ? null : hintFor(this.game);
  }

  /** A game with help no longer counts as played through, as a race or a chosen seed would. */
  private markHelp(more: Meta = {}): void {
    const { practice } = this.recorder.meta;
    const isPlain = practice === undefined || PLAYED_THROUGH.includes(practice);
    this.mark({ ...isPlain && practiceMark("with undo or hints"), ...more });
  }

  private oneMore(count: "pauses" | "undos"): Meta {
    return { [count]: `${Number(this.recorder.meta[count] ?? 0) + 1}` };
  }

  private mark(marks: Meta): void {
    this.recorder.meta = { ...this.recorder.meta, ...marks };
  }
}

/** A solo game's file, kept up to date with its session. */
export class SavedGame {
  readonly file: LiveFile;
  private isClosed = false;

  /** Make it on the first frame, so that leaving before that writes nothing. */
  constructor(private readonly store: Store, private readonly session: Session, start: Date) {
    this.file = store.createFile(session.game.rules.mode, start);
    session.onChange = () => this.save();
    this.save();

    const { attempts } = session.plan;
    if (!attempts || this.file.warning !== null) return;
    if (attempts.lastFile) store.discardFile(attempts.lastFile);
    attempts.lastFile = this.file;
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
