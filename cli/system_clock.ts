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
