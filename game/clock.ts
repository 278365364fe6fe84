import { FRAMES_PER_SECOND } from "../replay/words.ts";

// Real time, which a front end supplies, and its tie to a game's frames.

export interface Clock {
  /** Milliseconds from any fixed origin. */
  now(): number;
  date(): Date;
  /** Calls `wake` once `now` has reached a time. Returns a way to cancel that. */
  at(time: number, wake: () => void): () => void;
}

/** The steps by which a viewer's speed changes. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Further behind the clock than this, catching up would play frames that nobody saw. */
const STALL_FRAMES = 30;

/** Ties frames to the clock. Every deadline counts from one origin, so lateness never adds up. */
export class FrameClock {
  private readonly origin: number;
  private readonly frameMs: number;

  /** Frame `frame` is due `now`. */
  constructor(frame: number, now: number, speed: number = 1) {
    this.frameMs = 1000 / FRAMES_PER_SECOND / speed;
    this.origin = now - frame * this.frameMs;
  }

  /** The number of frames that should have run by now. */
  framesDue(now: number): number {
    return Math.floor((now - this.origin) / this.frameMs) + 1;
  }

  /** Whether a game at this frame is too far behind to catch up. */
  hasStalled(frame: number, now: number): boolean {
    return this.framesDue(now) - frame > STALL_FRAMES;
  }

  deadlineOf(frame: number): number {
    return this.origin + frame * this.frameMs;
  }
}
