// Which bot is wanted, and the brains that need the operating system: a thread, or another program.

import type { Move } from "../../engine/bot/judge.ts";
import { positionOf } from "../../engine/bot/modern/position.ts";
import { botName, type Strength } from "../../engine/bot/versus/strengths.ts";
import type { think } from "../../engine/bot/versus/think.ts";
import { FRAME_MS } from "../../game/clock.ts";
import { BotOpponent } from "../../game/versus/bot_opponent.ts";
import type { Brain } from "../../game/versus/brain.ts";
import type { Opponent } from "../../game/versus/round.ts";
import type { OutputFlags } from "../files/write_file.ts";

/** The exit code of a command in which a bot forfeited. */
export const EXIT_FORFEIT = 1;

export interface BotFlags extends OutputFlags {
  readonly botCommand?: readonly string[];
  readonly pps?: number;
  /** In milliseconds. */
  readonly think?: number;
}

export type BotChoice = { strength: Strength } | { command: string; framesPerPiece: number };

/** What an outside bot is given for each piece when no clock is running. */
export const USUAL_THINK_MS = 50;

export function framesPerPieceOf(bot: BotChoice): number {
  return ("strength" in bot ? bot.strength : bot).framesPerPiece;
}

export type Question = Parameters<typeof think>;

/** Thinks in a worker, so that no key waits for it. */
function workerBrain(strength: Strength): Brain {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const askers: ((moves: Move[]) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<Move[]>): void => askers.shift()?.(data);
  return {
    name: botName(strength),
    trouble: null,
    suggest(game): Promise<Move[]> {
      worker.postMessage([positionOf(game), strength] satisfies Question);
      return new Promise((resolve) => askers.push(resolve));
    },
    close: () => worker.terminate(),
  };
}

/** An outside bot thinks for this share of a piece's time. The rest is for the keys. */
const THINKING_SHARE = 0.5;

/** Its memory grows as it thinks, and the piece falls. */
const LONGEST_THINK_MS = 300;

/** Rejects with a `Failure` if an outside bot cannot start, or refuses the rules. */
export async function botOpponent(bot: BotChoice, nextSeed: () => number): Promise<Opponent> {
  const framesPerPiece = framesPerPieceOf(bot);
  const thinkMs = Math.min(framesPerPiece * FRAME_MS * THINKING_SHARE, LONGEST_THINK_MS);
  const brain = "strength" in bot
    ? workerBrain(bot.strength)
    : await outsideBrain(bot.command, thinkMs);
  return new BotOpponent(brain, framesPerPiece, nextSeed);
}

export async function outsideBrain(command: string, thinkMs: number): Promise<Brain> {
  return (await import("./tbp/outside_brain.ts")).OutsideBrain.start(command, thinkMs);
}
