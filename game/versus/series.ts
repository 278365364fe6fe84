// The player against an opponent: a series of rounds, each played live and kept on the disk.

import { bytesOf } from "../../replay/encoding.ts";
import { dateMark, playerMark, seriesMark } from "../../replay/format/marks.ts";
import type { Winner } from "../../replay/match/file.ts";
import { both, type Pair, SEAT_NAMES } from "../../replay/match/pair.ts";
import { loadMatch, type Match } from "../../replay/match/verify.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import type { LiveGame } from "../play/loop.ts";
import type { GameHost } from "../play/saved_game.ts";
import type { LiveFile } from "../store.ts";
import type { Opponent, Round, Side } from "./round.ts";

/** How often a round in play is written to its file. */
const SAVE_FRAMES = FRAMES_PER_SECOND;

/** A round that is over, or was cut off. */
export interface EndedRound {
  readonly match: Match;
  /** Null if it was not kept, since no piece was placed. */
  readonly file: LiveFile | null;
  /** Undefined if it has no result. */
  readonly winner: Winner | undefined;
}

/** The player's side of a round. */
export class LiveRound implements LiveGame {
  readonly recorder: Recorder;
  readonly pause: (() => void) | undefined;
  private readonly own: Side;

  constructor(readonly round: Round, private readonly opponent: Opponent, readonly file: LiveFile) {
    this.own = round.sides[opponent.seat];
    this.recorder = this.own.recorder;
    this.pause = opponent.pause?.bind(opponent);
  }

  get mayRun(): boolean {
    return this.round.mayRun(this.own);
  }

  runFrame(play: () => void): void {
    const { round, own } = this;
    round.runFrame(own, play);
    this.opponent.keepUp();
    if (round.hasBegun && own.game.frame % SAVE_FRAMES === 1) this.file.save(round.text);
  }

  resign(): void {
    this.recorder.finish();
    this.opponent.keepUp();
  }

  /** Ends the player's game if it has won. Returns whether nothing more of the round will come. */
  settle(): boolean {
    const { round, own, opponent } = this;
    // An opponent who forfeits has ended their side, which the player has only to outlast.
    if (!round.otherThan(own).isOver) return opponent.trouble !== null;
    round.closeIfDecided(own);
    opponent.keepUp();
    return round.isOver;
  }
}

/** Rounds against one opponent, until a side has won enough of them. */
export class Series {
  /** The player's, and the opponent's. */
  wins: Pair<number> = [0, 0];
  readonly firstTo: number;

  constructor(private readonly host: GameHost, readonly opponent: Opponent, firstTo: number) {
    this.firstTo = opponent.firstTo ?? firstTo;
  }

  get isDecided(): boolean {
    return Math.max(...this.wins) >= this.firstTo;
  }

  /** A round's two things, the player's first. */
  playerFirst<Item>([first, second]: Pair<Item>): Pair<Item> {
    return this.opponent.seat === 0 ? [first, second] : [second, first];
  }

  /** After a series that was decided, this starts the rematch. */
  askForRound(now: Date): void {
    if (this.isDecided) this.wins = [0, 0];
    const { name, handling } = this.host.settings;
    const meta = { ...playerMark(name), ...dateMark(now), ...seriesMark(this.wins, this.firstTo) };
    this.opponent.ready({ options: handling, meta });
  }

  /** Undefined until the opponent is ready too. */
  beginRound(): LiveRound | undefined {
    const { opponent, opponent: { round } } = this;
    if (!round) return;
    // A friend holds the same text, so only the file's name can say which side is the player's.
    const isFriend = round.sides.every(({ recorder }) => !("bot" in recorder.meta));
    const suffix = isFriend ? SEAT_NAMES[opponent.seat] : undefined;
    const { header } = round.sides[opponent.seat].recorder;
    return new LiveRound(round, opponent, this.host.store.games.create(header, suffix));
  }

  /** A friend's last frames may be on their way, and without them a resignation has no result. */
  async leave(live?: LiveRound): Promise<void> {
    const { opponent } = this;
    if (live?.round.hasBegun) live.file.save(live.round.text);
    while (live?.recorder.isFinished && !live.settle()) {
      await new Promise<void>((heard) => opponent.onChange = heard);
    }
    opponent.close();
    if (live) this.endRound(live);
  }

  /** Null for a round that had not begun, which is not saved. */
  endRound({ round: { hasBegun, text, winner }, file }: LiveRound): EndedRound | null {
    if (!hasBegun) return null;
    file.save(text);
    const match = loadMatch(bytesOf(text));
    this.host.store.games.finish(file, match, this.opponent.trouble);
    const isKept = match.games.some(({ game }) => game.pieces > 0);
    if (!isKept) this.host.store.games.discard(file);
    const hasWon = this.playerFirst([winner === 1, winner === 2]);
    this.wins = both(this.wins, (wins, index) => wins + Number(hasWon[index]));
    return { match, file: isKept ? file : null, winner };
  }
}
