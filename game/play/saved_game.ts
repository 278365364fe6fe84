// A solo game's file, kept up to date with its session. A game with no piece placed is not kept.

import { headerText } from "../../replay/write/spelling.ts";
import { tableOf } from "../scores/result.ts";
import { type ScoreBook, splitsOf } from "../scores/score_book.ts";
import type { Settings } from "../settings.ts";
import { today } from "../start/daily.ts";
import type { Player } from "../start/header.ts";
import { NO_PRACTICE } from "../start/practice.ts";
import { dailyGame } from "../start/request.ts";
import type { LiveFile, Store } from "../store.ts";
import { Session } from "./session.ts";

/** What a game needs of the program around it. */
export interface GameHost extends Player {
  readonly settings: Settings;
  readonly store: Store;
  readonly scores: ScoreBook;
  nextSeed(): number;
}

export class SavedGame<Game extends Session = Session> {
  /** The rival's, or the player's best of each section as the game was dealt. */
  readonly splitsToBeat: readonly number[];
  /** Null until the first frame, so that leaving before that writes nothing. */
  file: LiveFile | null = null;
  /** Whether it has a file, or should have one and has a warning. */
  isKept = false;
  private isClosed = false;
  /** In a run, the attempts that are kept so far: the best and the last. */
  private kept: readonly SavedGame[];
  /** Whether the day changed since the game before it, which was then another daily game. */
  readonly isOfNewDay: boolean;

  /** `earlier` is the game that was played before it, from the same request or of the same drill. */
  constructor(readonly session: Game, private readonly host: GameHost, earlier?: SavedGame) {
    this.kept = earlier?.kept ?? [];
    this.isOfNewDay = earlier !== undefined && earlier.session.request.day !== session.request.day;
    this.splitsToBeat = session.rival?.lastTally.splits ??
      splitsOf(host.scores.bestSections(tableOf(session.game.rules)));
    session.onChange = () => this.save();
  }

  /** Whether it is one of a run of attempts at the same position, of which only some are kept. */
  private get isAttempt(): boolean {
    const { drill, takeOver, practice = NO_PRACTICE } = this.session.request;
    return drill !== undefined || takeOver !== undefined || practice.pages.length > 0;
  }

  /** In a run, an attempt that was only watched must not replace the one before. */
  private get isWorthKeeping(): boolean {
    const { isPlayed, game } = this.session;
    return this.file!.wasAskedFor || (this.isAttempt ? isPlayed : game.pieces > 0);
  }

  /** The next game from the same request, or by now from another day's. */
  again(): SavedGame {
    const { host, session: { request, clock } } = this;
    const next = request.isTodays ? dailyGame(today(clock), true) : request;
    this.leave();
    return new SavedGame(new Session(next, host, clock), host, this);
  }

  /** What could still take its file away. */
  get keptUntil(): "a better attempt" | "the next attempt" | null {
    if (!this.isAttempt || this.file?.wasAskedFor) return null;
    return this.earlierBest ? "the next attempt" : "a better attempt";
  }

  private get earlierBest(): SavedGame | undefined {
    return this.kept.find((one) => one !== this && one.session.staysAheadOf(this.session));
  }

  /** Call it whenever the game starts to run. */
  begin(): void {
    if (this.file) return;
    this.session.begin();
    this.file = this.host.store.games.create(this.session.header);
    this.save();
  }

  /** Ends the game, if the rules have not, and closes its replay. It is safe to call twice. */
  close(): void {
    const { host: { store }, file, session: { recorder } } = this;
    if (!file || this.isClosed) return;
    recorder.finish();
    this.isClosed = true;
    if (!this.isKept) return;
    store.games.finish(file, recorder.timeline);
    // Undos may have taken back every piece.
    this.isKept = this.isWorthKeeping;
    if (!this.isKept) store.games.discard(file);
  }

  /** Call it once no undo can reopen the game. An attempt that was not saved replaces no other. */
  leave(): void {
    const { host: { store }, file, earlierBest } = this;
    if (!this.isAttempt || !this.isKept || file?.warning !== null) return;
    const earlier = this.kept;
    this.kept = earlierBest ? [earlierBest, this] : [this];
    for (const attempt of earlier.filter((one) => !this.kept.includes(one))) {
      store.games.discard(attempt.file!);
      attempt.kept = [];
    }
  }

  /** An undo after the end opens a closed game again. */
  private save(): void {
    const { file, session: { recorder: { header, lines } } } = this;
    if (!file) return;
    this.isClosed = false;
    // Any other game is written from its first frame, so that a failure shows at once.
    this.isKept ||= !this.isAttempt || this.isWorthKeeping;
    if (this.isKept) file.save(headerText(header.rules.setup, header.meta), lines);
  }
}
