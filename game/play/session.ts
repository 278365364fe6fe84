// A solo game as it is played, and its file.

import type { FullView } from "../../engine/view.ts";
import { isEntry, kindOf } from "../../replay/format/kind.ts";
import { dateMark, hasHelpMark, practiceMark } from "../../replay/format/marks.ts";
import type { Meta } from "../../replay/read/header.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { type Hint, hintFor } from "../review/hint.ts";
import type { Settings } from "../settings.ts";
import type { GamePlan } from "../start/request.ts";
import type { LiveFile, Store } from "../store.ts";
import { Playback } from "../watch/playback.ts";
import type { LiveGame } from "./loop.ts";
import { type Lesson, lessonOf } from "./trainer.ts";

/** One solo game as it is played, in a terminal or on the page. It knows nothing of files. */
export class Session implements LiveGame {
  readonly recorder: Recorder;
  readonly rival: Playback | null;
  /** Whether it allows undo and hints. */
  readonly isPractice: boolean;
  /** Told whenever the replay's text has changed. */
  onChange: (() => void) | null = null;
  /** Where the bot would put the piece in play, while that is asked for. */
  hint: Hint | null = null;
  /** The fault that the trainer last took back, until the next piece is placed. */
  lesson: Lesson | null = null;
  /** Whether its first frame has been started. */
  hasBegun = false;
  /** For the trainer: the game as the piece in play appeared, and the pieces taken back. */
  private pieceStart: FullView | null = null;
  private lessons = 0;

  constructor(readonly plan: GamePlan) {
    const header = plan.deal();
    this.isPractice = kindOf(header).name !== "fresh" && !isEntry(header);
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

  /** Whether the player has placed a piece, and not merely watched some fall. */
  get isPlayed(): boolean {
    return this.game.pieces > 0 && this.game.presses > 0;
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

  begin(date: Date, marks: Meta = {}): void {
    if (!this.hasBegun) this.mark({ ...marks, ...dateMark(date), pauses: "0" });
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
    if (this.hint) this.hint = null;
    else this.findHint();
  }

  protected findHint(): void {
    this.hint = hintFor(this.game);
  }

  /** A game with help no longer counts as played through, as a race or a chosen seed would. */
  private markHelp(more: Meta = {}): void {
    const isPlain = !hasHelpMark(this.recorder.meta);
    this.mark({ ...isPlain && practiceMark("with undo or hints"), ...more });
  }

  private oneMore(count: "pauses" | "undos"): Meta {
    return { [count]: `${Number(this.recorder.meta[count] ?? 0) + 1}` };
  }

  private mark(marks: Meta): void {
    this.recorder.meta = { ...this.recorder.meta, ...marks };
  }
}

/** A solo game's file, kept up to date with its session. A game with no piece placed is not kept. */
export class SavedGame {
  readonly file: LiveFile;
  /** Whether it has a file, or should have one and has a warning. */
  isKept = false;
  private isClosed = false;

  /** Make it on the first frame, so that leaving before that writes nothing. */
  constructor(private readonly store: Store, private readonly session: Session, start: Date) {
    this.file = store.createFile(session.game.rules.mode, start, session.plan);
    session.onChange = () => this.save();
    this.save();
  }

  /** In a run, an attempt that was only watched must not replace the one before. */
  private get isWorthKeeping(): boolean {
    const { plan, isPlayed, game } = this.session;
    return this.file.wasAskedFor || (plan.attempts ? isPlayed : game.pieces > 0);
  }

  /** Ends the game, if the rules have not, and closes its replay. It is safe to call twice. */
  close(): void {
    if (this.isClosed) return;
    const { store, file, session: { recorder } } = this;
    recorder.finish();
    this.isClosed = true;
    if (!this.isKept) return;
    store.finishFile(file, recorder.timeline);
    // Undos may have taken back every piece.
    this.isKept = this.isWorthKeeping;
    if (!this.isKept) store.discardFile(file);
  }

  /** In a run, call this on leaving a closed attempt. One that was not saved replaces no other. */
  replaceLastAttempt(): void {
    const { store, file, session: { plan: { attempts } } } = this;
    if (!attempts || !this.isKept || file.warning !== null) return;
    if (attempts.lastFile && attempts.lastFile !== file) store.discardFile(attempts.lastFile);
    attempts.lastFile = file;
  }

  /** An undo after the end opens a closed game again. */
  private save(): void {
    const { file, session: { plan: { attempts }, recorder: { header, lines } } } = this;
    this.isClosed = false;
    // Any other game is written from its first frame, so that a failure shows at once.
    this.isKept ||= !attempts || this.isWorthKeeping;
    if (this.isKept) file.save(headerText(header.rules.setup, header.meta), lines);
  }
}
