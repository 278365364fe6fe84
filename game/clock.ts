import { FRAMES_PER_SECOND } from "../replay/time.ts";

// Real time, which a front end supplies, and its tie to a game's frames.

export interface Clock {
  /** Milliseconds from any fixed origin. */
  now(): number;
  date(): Date;
  /** Calls `wake` once `now` has reached a time. Returns a way to cancel that. */
  at(time: number, wake: () => void): () => void;
}

/** No key waits longer than this for work that is done in slices. */
const SLICE_MS = 0.5;

/** Does work until it ends, or until a time. Then it gives undefined, and can be gone on with. */
export function workUntil<Result>(
  clock: Pick<Clock, "now">,
  time: number,
  steps: Iterator<unknown, Result>,
): Result | undefined {
  while (clock.now() < time) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/**
 * Does work between keys and pictures, and hands over its result, which must not be undefined.
 * Returns a way to cancel that.
 */
export function inSlices<Result>(
  clock: Pick<Clock, "now" | "at">,
  steps: Iterator<unknown, Result>,
  take: (result: Result) => void,
  sliceMs: number = SLICE_MS,
): () => void {
  let cancel = clock.at(clock.now(), function slice(): void {
    const result = workUntil(clock, clock.now() + sliceMs, steps);
    if (result === undefined) cancel = clock.at(clock.now(), slice);
    else take(result);
  });
  return () => cancel();
}

/** `inSlices` as a front end does it: it draws again once the result has been taken. */
export type Background = <Result>(
  steps: Iterator<unknown, Result>,
  take: (result: Result) => void,
) => () => void;

export function backgroundOf(
  clock: Pick<Clock, "now" | "at">,
  redraw: () => void,
  sliceMs?: number,
): Background {
  return (steps, take) =>
    inSlices(clock, steps, (result) => {
      take(result);
      redraw();
    }, sliceMs);
}

export const FRAME_MS = 1000 / FRAMES_PER_SECOND;

/** A time this near to a deadline has reached it, so that rounding never holds a frame back. */
const TOLERANCE_MS = 0.01;

/** Ties frames to the clock. Every deadline counts from one start, so lateness never adds up. */
export class FrameClock {
  private readonly frameMs: number;

  /** `firstFrame` is due at `start`. */
  constructor(
    private readonly firstFrame: number,
    private readonly start: number,
    speed: number = 1,
  ) {
    this.frameMs = FRAME_MS / speed;
  }

  /** The number of frames that should have run by now. */
  framesDue(now: number): number {
    return this.firstFrame + 1 + Math.floor((now - this.start + TOLERANCE_MS) / this.frameMs);
  }

  deadlineOf(frame: number): number {
    return this.start + (frame - this.firstFrame) * this.frameMs;
  }
}

/** More than a browser's picture times are ever off by, and less than a picture of a fast screen. */
const JITTER_MS = 1.5;

/**
 * Rounds the times of a screen's pictures to whole frames. Where a picture falls on a frame's edge,
 * jitter would decide its side, and frames would last one or three pictures in place of two. So a
 * frame lasts as many pictures as the last one did, until the clock is clearly against that.
 */
export class PictureClock {
  private pictures = 0;
  private lastPictures = 1;

  constructor(private time: number) {}

  /** Call it once for each picture. */
  timeOf(now: number): number {
    const late = now - this.time - FRAME_MS;
    if (late < (++this.pictures >= this.lastPictures ? -JITTER_MS : JITTER_MS)) return this.time;
    this.lastPictures = this.pictures;
    this.pictures = 0;
    const skipped = Math.max(0, Math.floor((late - JITTER_MS) / FRAME_MS));
    return this.time += (1 + skipped) * FRAME_MS;
  }
}
