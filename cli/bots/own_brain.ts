// Our own bot, on this thread or on another.

import type { Move } from "../../engine/bot/move.ts";
import { positionOf } from "../../engine/bot/versus/position.ts";
import type { Strength } from "../../engine/bot/versus/strengths.ts";
import { think } from "../../engine/bot/versus/think.ts";
import type { Brain } from "./brain.ts";

export type Question = Parameters<typeof think>;

function nameAt({ name }: Strength): string {
  return `blocky ${name}`;
}

/** Answers before it returns, so its games depend on no clock. */
export function instantBrain(strength: Strength): Brain {
  return {
    name: nameAt(strength),
    trouble: null,
    suggest: (game) => think(positionOf(game), strength),
  };
}

/** Thinks in a worker, so that no key waits for it. */
export function workerBrain(strength: Strength): Brain {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const askers: ((moves: Move[]) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<Move[]>): void => askers.shift()?.(data);
  return {
    name: nameAt(strength),
    trouble: null,
    suggest(game): Promise<Move[]> {
      worker.postMessage([positionOf(game), strength] satisfies Question);
      return new Promise((resolve) => askers.push(resolve));
    },
    close: () => worker.terminate(),
  };
}
