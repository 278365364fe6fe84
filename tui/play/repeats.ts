// On a terminal without key releases, a held key is a report, a pause and then a stream of
// repeats. Most keys can take each report as a tap. These two cannot.

import { Button, type Game } from "../../engine/api.ts";
import { REPEAT_GAP_MS } from "../keys/key.ts";
import type { ButtonQueue } from "./button_queue.ts";

/** Reports that are closer than this came in one read, and are separate keys. */
const SAME_READ_MS = 4;
/** The longest pause that a system makes before the first repeat. */
const FIRST_REPEAT_MS = 2000;

/** Holds `down` while its repeats keep coming, for one piece only. */
export class SoftDropRepeats {
  private lastReport = -Infinity;
  private holdUntil: number | null = null;
  /** The pieces locked when this stream of reports began. */
  private pieces = 0;

  constructor(private readonly game: Game, private readonly queue: ButtonQueue) {}

  get isWaiting(): boolean {
    return this.holdUntil !== null;
  }

  report(now: number): void {
    const gap = now - this.lastReport;
    this.lastReport = now;
    if (gap > REPEAT_GAP_MS) this.pieces = this.game.pieces;
    else if (this.game.pieces !== this.pieces) return;

    if (this.holdUntil !== null) this.holdUntil = Math.max(this.holdUntil, deadline(now, gap));
    else if (gap > REPEAT_GAP_MS || gap < SAME_READ_MS) {
      this.queue.add({ kind: "tap", button: Button.down });
    } else {
      this.queue.add({ kind: "press", button: Button.down });
      this.holdUntil = deadline(now, gap);
    }
  }

  /** Another key ends a terminal's repeats. */
  interrupt(): void {
    this.letGo();
    this.lastReport = -Infinity;
  }

  update(now: number): void {
    if (now > (this.holdUntil ?? now) || this.game.pieces !== this.pieces) this.letGo();
  }

  private letGo(): void {
    if (this.holdUntil !== null) this.queue.add({ kind: "release", button: Button.down });
    this.holdUntil = null;
  }
}

/** When the next repeat is overdue. */
function deadline(now: number, gap: number): number {
  return now + gap * 1.5 + 10;
}

/**
 * Lets a held hard drop lock one piece. The first repeat looks just like a second press, so a
 * drop straight after a drop waits a moment, and is forgotten if more follow it.
 */
export class HardDropRepeats {
  private lastReport = -Infinity;
  private dropAt: number | null = null;
  private streaming = false;

  constructor(private readonly queue: ButtonQueue) {}

  get isWaiting(): boolean {
    return this.dropAt !== null;
  }

  report(now: number): void {
    const gap = now - this.lastReport;
    this.lastReport = now;
    this.streaming = gap <= REPEAT_GAP_MS && (this.streaming || this.dropAt !== null);
    if (this.streaming) this.dropAt = null;
    else if (gap > FIRST_REPEAT_MS) this.queue.add({ kind: "tap", button: Button.drop });
    else {
      this.dropNow();
      this.dropAt = now + REPEAT_GAP_MS;
    }
  }

  /** Another key shows that the waiting drop was meant, and must not overtake it. */
  interrupt(): void {
    this.dropNow();
    this.lastReport = -Infinity;
  }

  update(now: number): void {
    if (now > (this.dropAt ?? now)) this.dropNow();
  }

  /** Forgets a waiting drop, but not that its key may still be down. */
  cancel(): void {
    this.dropAt = null;
  }

  private dropNow(): void {
    if (this.dropAt !== null) this.queue.add({ kind: "tap", button: Button.drop });
    this.dropAt = null;
  }
}
