import type { Move } from "../../engine/bot/move.ts";
import type { FullView } from "../../engine/view.ts";

/** The exit code of a command in which a bot forfeited. */
export const EXIT_FORFEIT = 1;

/** Moves, the best first. Null means that the thinking was cut short, so ask again. */
export type Answer = readonly Move[] | null;

/** Chooses where pieces go. Keys and time are the pilot's business. */
export interface Brain {
  /** It may be any text. */
  readonly name: string;
  /** Why it has forfeited, as a sentence that is safe to print. */
  readonly trouble: string | null;
  onTrouble?: () => void;

  /** Asked of a piece whose hold is unspent. `played` is its last move, if that was made. */
  suggest(game: FullView, played: Move | null): Answer | Promise<Answer>;
  /** None of these moves was ever possible. */
  blame?(moves: readonly Move[]): void;
  /** Stops thinking until it is next asked. */
  rest?(): void;
  /** It is safe to call twice, and need not be awaited. */
  close?(): void | Promise<void>;
}
