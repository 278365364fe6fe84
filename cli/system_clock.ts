import type { Clock } from "../game/clock.ts";

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  at(time: number, wake: () => void): () => void {
    // A fraction would fire early, and a negative delay would print a warning over the game.
    const timer = setTimeout(wake, Math.max(0, Math.ceil(time - performance.now())));
    return () => clearTimeout(timer);
  },
};

/** Keys and timers are answered meanwhile, even if there is no time to wait. */
export function sleep(ms: number = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
