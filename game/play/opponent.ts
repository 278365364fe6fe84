import type { Entrant, Round } from "./round.ts";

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
