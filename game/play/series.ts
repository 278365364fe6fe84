import { both, type Pair, type Winner } from "../../replay/match/file.ts";
import { loadMatch, type Match } from "../../replay/match/verify.ts";
import { FRAMES_PER_SECOND } from "../../replay/words.ts";
import type { Host, MatchSink } from "../../tui/host.ts";
import type { Opponent, Round } from "./round.ts";

/** How often a round in play is written to its file. */
const SAVE_FRAMES = FRAMES_PER_SECOND;

/** A round that is over, or was cut off. */
export interface EndedRound {
  readonly match: Match;
  readonly sink: MatchSink;
  /** Undefined if it has no result. */
  readonly winner: Winner | undefined;
}

/** Rounds against one opponent, until a side has won enough of them. Each is kept on the disk. */
export class Series {
  /** The player's, and the opponent's. */
  wins: Pair<number> = [0, 0];
  readonly firstTo: number;
  private sink: MatchSink | null = null;
  private savedFrame = 0;
  /** The date in the player's replay. It names the round's file, as it will its exports. */
  private date!: Date;

  constructor(private readonly host: Host, readonly opponent: Opponent, firstTo: number) {
    this.firstTo = opponent.firstTo ?? firstTo;
  }

  get isDecided(): boolean {
    return Math.max(...this.wins) >= this.firstTo;
  }

  get warning(): string | null {
    return this.sink?.warning ?? null;
  }

  /** A round's two things, the player's first. */
  playerFirst<Item>([first, second]: Pair<Item>): Pair<Item> {
    return this.opponent.seat === 0 ? [first, second] : [second, first];
  }

  /** After a series that was decided, this starts the rematch. */
  askForRound(now: Date): void {
    if (this.isDecided) this.wins = [0, 0];
    this.date = now;
    this.opponent.ready(this.host.entrant(now));
  }

  /** Call it as the frames run. Until the first has, nothing is written. */
  keep(round: Round): void {
    const { frame } = round.sides[this.opponent.seat].game;
    if (frame === 0 || this.sink && frame - this.savedFrame < SAVE_FRAMES) return;
    (this.sink ??= this.host.store.createMatch(this.date)).save(round.text);
    this.savedFrame = frame;
  }

  endRound(round: Round): EndedRound {
    const { host, opponent } = this;
    const { text, winner } = round;
    const sink = this.sink ?? host.store.createMatch(this.date);
    this.sink = null;
    sink.close(text);
    const hasWon = this.playerFirst([winner === 1, winner === 2]);
    this.wins = both(this.wins, (wins, index) => wins + Number(hasWon[index]));
    const match = loadMatch(new TextEncoder().encode(text));
    host.store.roundEnded(sink, match, opponent.trouble);
    return { match, sink, winner };
  }
}
