import { BotOpponent } from "../../cli/bots/opponent.ts";
import { instantBrain } from "../../cli/bots/own_brain.ts";

/** Our bot with no worker: it thinks inside `keepUp`, which suits a clock that a test turns. */
export function instantOpponent(strength, nextSeed) {
  return new BotOpponent(instantBrain(strength), strength.framesPerPiece, nextSeed);
}
