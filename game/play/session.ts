// A solo game as it is played, in a terminal or on the page. It knows nothing of files.

import type { FullView } from "../../engine/view.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { hasHelpMark, practiceMark } from "../../replay/format/marks.ts";
import type { Header, Meta } from "../../replay/read/header.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import type { Background, Clock } from "../clock.ts";
import { type Hint, hintFor, judgeOf } from "../review/hint.ts";
import { isBetterTry, resultOf } from "../scores/result.ts";
import { type Settings, TAPS_RANGE } from "../settings.ts";
import { headerFor, type Player, startMarks } from "../start/header.ts";
import type { GameRequest } from "../start/request.ts";
import { Playback } from "../watch/playback.ts";
import { type Adviser, LiveHint } from "./live_hint.ts";
import type { LiveGame } from "./loop.ts";
import { type Lesson, lessonOf } from "./trainer.ts";

export class Session implements LiveGame {
  readonly recorder: Recorder;
  readonly rival: Playback | null;
  /** Whether it allows undo and hints. */
  readonly isPractice: boolean;
  /** Told whenever the replay's text has changed. */
  onChange: (() => void) | null = null;
  /** The fault that the trainer last took back, until the next piece is placed. */
  lesson: Lesson | null = null;
  /** Whether its first frame has been started. */
  hasBegun = false;
  private askedHint: LiveHint | null = null;
  /** For the trainer: the game as the piece in play appeared, and the pieces taken back. */
  private pieceStart: FullView | null = null;
  private lessons = 0;

  /** Throws a `Failure` if the mode cannot be practised as the request asks. */
  constructor(
    readonly request: GameRequest,
    private readonly player: Player,
    readonly clock: Pick<Clock, "date">,
  ) {
    const header = headerFor(request, player, clock.date());
    const { takeOver, rival } = request;
    const kind = kindOf(header);
    this.isPractice = kind.name !== "fresh" && kind.try === undefined;
    this.recorder = new Recorder(header.rules, header.meta);
    takeOver?.timeline.log.feed(this.recorder, 0, takeOver.frame);
    this.recorder.onLines = () => this.onChange?.();
    this.rival = rival ? new Playback(rival) : null;
  }

  /** Before the first frame, it is the header that the game would start with now. */
  get header(): Header {
    const { request, player, clock, recorder: { header, header: { rules, meta } } } = this;
    if (this.hasBegun) return header;
    return { rules, meta: { ...meta, ...startMarks(request, rules, player, clock.date()) } };
  }

  get mayRun(): boolean {
    return !this.recorder.isOver;
  }

  get game(): FullView {
    return this.recorder.game;
  }

  /** Where the bot would put the piece in play, while that is asked for. */
  get hint(): Hint | null {
    return this.askedHint?.shown ?? null;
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

  /** Whether it stays the best attempt at a position, after a later one. */
  staysAheadOf(later: Session): boolean {
    return !isBetterTry(resultOf(later.game), resultOf(this.game));
  }

  /** Whether the player has asked for the count of finesse faults. */
  countsFaults({ finesse }: Settings): boolean {
    return finesse || this.request.practice?.trainer === true;
  }

  begin(): void {
    this.recorder.meta = this.header.meta;
    this.hasBegun = true;
  }

  pause(): void {
    if (this.hasBegun) this.mark(this.oneMore("pauses"));
    this.onChange?.();
  }

  runFrame(play: () => void): boolean {
    const { pieces, stored } = this.game;
    if (this.request.practice?.trainer) this.pieceStart ??= this.game.clone();
    play();
    this.rival?.seek(this.game.frame);
    if (this.game.stored !== stored && this.hint?.letter !== this.game.piece?.letter) {
      this.dropHint();
    }
    if (this.game.pieces === pieces) {
      this.askedHint?.follow(this.game);
      return false;
    }
    const lesson = this.pieceStart && lessonOf(this.pieceStart, this.tally);
    this.dropHint();
    this.pieceStart = null;
    if (lesson && this.undo()) this.lessons++;
    this.lesson = lesson;
    return lesson !== null;
  }

  /** Returns whether there was a piece to take back, in a game that allows it. */
  undo(): boolean {
    if (!this.isPractice || !this.recorder.canUndo) return false;
    this.markHelp(this.oneMore("undos"));
    this.dropHint();
    this.pieceStart = this.lesson = null;
    this.recorder.undo();
    this.rival?.seek(this.game.frame);
    return true;
  }

  toggleHint(background: Background): void {
    if (!this.isPractice) return;
    this.markHelp(this.askedHint ? {} : this.oneMore("hints"));
    this.onChange?.();
    if (this.askedHint) return this.dropHint();
    this.askedHint = new LiveHint(this.adviser(), background);
    this.askedHint.follow(this.game);
  }

  dropHint(): void {
    this.askedHint?.cancel();
    this.askedHint = null;
  }

  protected adviser(): Adviser {
    const { taps = TAPS_RANGE.default, previews } = this.player.settings;
    const judge = judgeOf(this.game, taps, previews);
    return {
      find: () => hintFor(this.game, judge),
      isInReach: (hint) => judge?.reaches(this.game, hint) ?? true,
    };
  }

  /** A game with help no longer counts as played through, as a race or a chosen seed would. */
  private markHelp(more: Meta): void {
    const isPlain = !hasHelpMark(this.recorder.meta);
    this.mark({ ...isPlain && practiceMark("with undo or hints"), ...more });
  }

  private oneMore(count: "pauses" | "undos" | "hints"): Meta {
    return { [count]: `${Number(this.recorder.meta[count] ?? 0) + 1}` };
  }

  private mark(marks: Meta): void {
    this.recorder.meta = { ...this.recorder.meta, ...marks };
  }
}
