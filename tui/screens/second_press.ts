// A key that must be pressed twice, since what it does cannot be taken back.

import type { Clock } from "../../game/clock.ts";

const WAIT_MS = 3000;

export class SecondPress {
  private until = -Infinity;

  constructor(private readonly clock: Clock) {}

  get isAwaited(): boolean {
    return this.clock.now() < this.until;
  }

  /** Tell it of every key. Returns whether this is the second press. */
  take(isTheKey: boolean): boolean {
    const isSecond = isTheKey && this.isAwaited;
    this.until = isTheKey && !isSecond ? this.clock.now() + WAIT_MS : -Infinity;
    return isSecond;
  }

  /** A screen's time to wake, or else the end of the wait if that comes first. */
  wakeBy(wakeAt: number | null): number | null {
    return this.isAwaited ? Math.min(wakeAt ?? Infinity, this.until) : wakeAt;
  }
}
