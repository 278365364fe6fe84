// Which bot is wanted, and how fast it plays.

import type { Strength } from "../../engine/bot/versus/strengths.ts";
import { FRAMES_PER_SECOND } from "../../replay/words/time.ts";

export type BotChoice = { strength: Strength } | { command: string; framesPerPiece: number };

const USUAL_PIECES_PER_SECOND = 3;
/** What an outside bot is given for each piece when no clock is running. */
export const USUAL_THINK_MS = 50;

export function framesPerPieceAt(piecesPerSecond: number = USUAL_PIECES_PER_SECOND): number {
  return FRAMES_PER_SECOND / piecesPerSecond;
}

export function framesPerPieceOf(bot: BotChoice): number {
  return ("strength" in bot ? bot.strength : bot).framesPerPiece;
}
