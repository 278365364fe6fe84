import { FRAMES_PER_SECOND } from "../../replay/time.ts";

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

  deadlineOf(frame: number): number {
    return this.origin + frame * this.frameMs;
  }
}
