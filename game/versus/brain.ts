// What chooses a bot's moves, and our own bot as one.

import type { Move } from "../../engine/bot/judge.ts";
import { positionOf } from "../../engine/bot/modern/position.ts";
import { botName, type Strength } from "../../engine/bot/versus/strengths.ts";
import { think } from "../../engine/bot/versus/think.ts";
import type { FullView } from "../../engine/view.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";

/** Moves, the best first. Null means that the thinking was cut short, so ask again. */
export type Answer = readonly Move[] | null;

/** Chooses where pieces go. A `BotPlayer` presses the keys. */
export interface Brain {
  /** It may be any text. */
  readonly name: string;
  /** Why it has forfeited, as a sentence that is safe to print. */
  readonly trouble: string | null;
  onTrouble?: () => void;

  /** Asked of a piece whose hold is unspent. `lastMove` is null unless that move was made. */
  suggest(game: FullView, lastMove: Move | null): Answer | Promise<Answer>;
  /** None of these moves was ever possible. */
  blame?(moves: readonly Move[]): void;
  /** Stops thinking until it is next asked. */
  rest?(): void;
  /** It is safe to call twice, and need not be awaited. */
  close?(): void | Promise<void>;
}

const USUAL_PIECES_PER_SECOND = 3;

export function framesPerPieceAt(piecesPerSecond: number = USUAL_PIECES_PER_SECOND): number {
  return FRAMES_PER_SECOND / piecesPerSecond;
}

/** Answers before it returns, so its games depend on no clock. */
export function instantBrain(strength: Strength): Brain {
  return {
    name: botName(strength),
    trouble: null,
    suggest: (game) => think(positionOf(game), strength),
  };
}
