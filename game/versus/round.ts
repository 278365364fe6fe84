// A match as it is played. docs/rules-versus.md gives the exchange that keeps it verifiable.

import type { Options } from "../../engine/mode.ts";
import { modeId, VERSUS } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import type { FullView } from "../../engine/view.ts";
import { LAG, matchText, type Winner } from "../../replay/match/file.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { batchesInto, type TimedBatch, winnerOf } from "../../replay/match/verify.ts";
import type { Meta } from "../../replay/read/header.ts";
import { Recorder } from "../../replay/write/recorder.ts";

/** Who is about to play: their handling, and the `meta` lines of their replay. */
export interface Entrant {
  readonly options: Options;
  readonly meta: Meta;
}

/** One of the two games. A far player's is a copy that runs their inputs. */
export class Side {
  readonly recorder: Recorder;
  readonly sent: TimedBatch[] = [];
  /** How many of the other side's batches it has taken. */
  arrived = 0;

  /** Throws a `SetupError` if the handling is not allowed. */
  constructor(seed: number, { options, meta }: Entrant) {
    this.recorder = new Recorder(resolveRules({ mode: modeId(VERSUS), seed, options }), meta);
    this.recorder.onPlacement = batchesInto(this.sent);
  }

  get game(): FullView {
    return this.recorder.game;
  }

  /** Whether its replay has an end. */
  get isOver(): boolean {
    return this.recorder.isFinished;
  }
}

export class Round {
  readonly sides: Pair<Side>;

  constructor(seed: number, entrants: Pair<Entrant>) {
    this.sides = both(entrants, (entrant) => new Side(seed, entrant));
  }

  get isOver(): boolean {
    return this.sides.every((side) => side.isOver);
  }

  /** Until both sides have run a frame, there is nothing to save. */
  get hasBegun(): boolean {
    return this.sides.every((side) => side.game.frame > 0);
  }

  /** Undefined until the round is over. */
  get winner(): Winner | undefined {
    return this.isOver ? winnerOf(both(this.sides, (side) => side.game)) : undefined;
  }

  /** The `.match` file so far. */
  get text(): string {
    return matchText(LAG, this.winner, both(this.sides, (side) => side.recorder.text));
  }

  otherThan(side: Side): Side {
    return this.sides[side === this.sides[0] ? 1 : 0];
  }

  /** Whether a side has a frame to run, and has heard enough of the other to run it. */
  mayRun(side: Side): boolean {
    if (side.isOver) return false;
    const other = this.otherThan(side);
    return other.isOver || other.game.frame > side.game.frame - LAG;
  }

  /**
   * Gives a side its garbage and runs its coming frame, for which `play` presses the buttons. One
   * that has already won ends instead: that frame could be past the lag bound.
   */
  runFrame(side: Side, play: () => void): void {
    this.closeIfDecided(side);
    if (side.isOver) return;
    const { recorder, game: { frame } } = side;
    const { sent } = this.otherThan(side);
    while (sent[side.arrived]?.frame < frame) recorder.receive(sent[side.arrived++].rows);
    play();
    recorder.advanceTo(frame + 1);
    this.closeIfDecided(side);
  }

  /** Ends a side's replay if the rules have ended its game, or it has outlasted the other. */
  closeIfDecided(side: Side): void {
    const other = this.otherThan(side);
    const hasWon = other.isOver && side.game.frame > other.game.frame;
    if (hasWon || side.game.ending !== null) side.recorder.finish();
  }
}

/** Whoever drives the other side of a round: our bot, an outside bot, or a friend over a link. */
export interface Opponent {
  /** As they gave it, so it may be any text. */
  readonly name: string;
  /** The player's place in each round's `sides`. */
  readonly seat: 0 | 1;
  /** The wins that take the series, if the opponent has set that. */
  readonly firstTo?: number;
  /** The round in play. Null from `ready` until the opponent is ready too. */
  readonly round: Round | null;
  /**
   * Why the opponent plays no more, as a sentence that is safe to print. One who forfeits has ended
   * their side first; a lost link leaves it without an end.
   */
  readonly trouble: string | null;
  /** Whether they have asked for the next round. Absent for a bot, which is always ready. */
  readonly isWaiting?: boolean;
  /** Told of whatever changes between calls: a round that starts, frames heard, or trouble. */
  onChange: (() => void) | null;

  /** The player wants the next round. */
  ready(player: Entrant): void;
  /** The player's side has run a frame, or ended. It never waits. */
  keepUp(): void;
  /** Stops thinking until the next `keepUp`. Absent if the opponent cannot be made to wait. */
  pause?(): void;
  /** Lets go of its program or socket. It is safe to call twice, and as the process ends. */
  close(): void;
}
