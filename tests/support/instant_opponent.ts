import { instantBrain } from "../../game/versus/brain.ts";
import { BotOpponent } from "../../game/versus/bot_opponent.ts";

/** Our bot with no worker: it thinks inside `keepUp`, which suits a clock that a test turns. */
export function instantOpponent(strength, nextSeed) {
  return new BotOpponent(instantBrain(strength), strength.framesPerPiece, nextSeed);
}
