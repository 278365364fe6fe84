// Ties the game's frames to the display's.

import { FrameClock } from "../game/clock.ts";
import { FRAMES_PER_SECOND } from "../replay/words.ts";

/**
 * Returns a function that starts calling `step` before each picture. It goes on for as long as
 * `step` returns true, so a page that stands still costs nothing.
 */
export function animate(signal: AbortSignal, step: (now: number) => boolean): () => void {
  let isRequested = false;
  return function wake(): void {
    if (isRequested) return;
    isRequested = true;
    requestAnimationFrame((now) => {
      isRequested = false;
      if (!signal.aborted && step(now)) wake();
    });
  };
}

/** Frames fall due midway between pictures, or jitter would give one picture two and the next none. */
export function clockFrom(frame: number, now: number, speed: number = 1): FrameClock {
  return new FrameClock(frame, now + 500 / FRAMES_PER_SECOND, speed);
}
