import { instantBrain } from "../../cli/bots/brain.ts";
import { BotOpponent } from "../../cli/bots/opponent.ts";

/** Our bot with no worker: it thinks inside `keepUp`, which suits a clock that a test turns. */
export function instantOpponent(strength, nextSeed) {
  return new BotOpponent(instantBrain(strength), strength.framesPerPiece, nextSeed);
}
