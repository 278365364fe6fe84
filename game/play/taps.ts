// A keyboard that reports no releases gives only taps. A held key is then a report, a pause and a
// stream of repeats, and these classes tell that from separate presses.

import { Button } from "../../engine/api.ts";
import { type FullView, Phase } from "../../engine/view.ts";
import type { ButtonQueue } from "./button_queue.ts";

/** Reports of one key that are closer than this are taken for the terminal's repeats. */
export const REPEAT_GAP_MS = 110;
/** Reports that are closer than this came in one read, and are separate presses. */
export const SAME_READ_MS = 4;
/** The longest pause that a system makes before the first repeat. */
const FIRST_REPEAT_MS = 2000;

/**
 * Lets a held key act once. Its first repeat looks just like a second press, so a key straight
 * after itself waits a moment, and is forgotten if more follow it.
 */
export class OncePerHold {
  private last = { name: "", at: 0 };
  private waiting: { act: () => void; until: number } | null = null;
  private streaming = false;

  /** When `update` must next be called, or null. */
  get dueAt(): number | null {
    return this.waiting?.until ?? null;
  }

  report(name: string, now: number, act: () => void): void {
    const gap = name === this.last.name ? now - this.last.at : Infinity;
    this.last = { name, at: now };
    const startsStream = this.waiting !== null && gap >= SAME_READ_MS;
    this.streaming = gap <= REPEAT_GAP_MS && (this.streaming || startsStream);
    if (this.streaming) return this.cancel();
    this.actNow();
    if (gap > FIRST_REPEAT_MS) act();
    else this.waiting = { act, until: now + REPEAT_GAP_MS };
  }

  /** Another key shows that the waiting one was meant, and must not overtake it. */
  interrupt(): void {
    this.actNow();
    this.last = { name: "", at: 0 };
  }

  update(now: number): void {
    if (this.waiting && now >= this.waiting.until) this.actNow();
  }

  /** Forgets a waiting report, but not that its key may still be down. */
  cancel(): void {
    this.waiting = null;
  }

  private actNow(): void {
    const act = this.waiting?.act;
    this.waiting = null;
    act?.();
  }
}

/**
 * Without key releases: holds `down` while its repeats keep coming, for one piece only. Where the
 * rules want a release between pieces, which such a terminal cannot tell of in time, each piece gets
 * a press of its own.
 */
export class SoftDropRepeats {
  private lastReport = -Infinity;
  private holdUntil: number | null = null;
  /** When a report that may be a first repeat will count as a press after all. */
  private tapAt: number | null = null;
  /** The pieces that were locked when the key went down. */
  private pieces = 0;

  constructor(private readonly game: FullView, private readonly queue: ButtonQueue) {}

  get isWaiting(): boolean {
    return this.holdUntil !== null || this.tapAt !== null;
  }

  report(now: number): void {
    const gap = now - this.lastReport;
    if (this.game.rules.mode.downNeedsRelease && this.game.phase === Phase.active) {
      this.followPiece();
    }
    const isSamePiece = this.game.pieces === this.pieces;
    // The next repeat is overdue by then.
    const deadline = now + gap * 1.5 + 10;
    this.lastReport = now;
    if (gap > REPEAT_GAP_MS) {
      if (isSamePiece || gap > FIRST_REPEAT_MS) this.tap();
      else if (this.game.piece || !this.game.rules.mode.taps) this.tapAt = now + REPEAT_GAP_MS;
    } else if (!isSamePiece) this.tapAt = null;
    else if (this.holdUntil !== null) this.holdUntil = Math.max(this.holdUntil, deadline);
    else if (gap < SAME_READ_MS) this.tap();
    else {
      this.queue.add({ kind: "press", button: Button.down });
      this.holdUntil = deadline;
    }
  }

  /** Another key ends a terminal's repeats. */
  interrupt(): void {
    this.letGo();
    if (this.tapAt !== null) this.tap();
    this.lastReport = -Infinity;
  }

  update(now: number): void {
    if (now > (this.holdUntil ?? now) || this.game.pieces !== this.pieces) this.letGo();
    if (now > (this.tapAt ?? now)) this.tap();
  }

  private followPiece(): void {
    if (this.game.pieces !== this.pieces) this.letGo();
    this.pieces = this.game.pieces;
  }

  private tap(): void {
    this.tapAt = null;
    this.pieces = this.game.pieces;
    this.queue.add({ kind: "tap", button: Button.down });
  }

  private letGo(): void {
    if (this.holdUntil !== null) this.queue.add({ kind: "release", button: Button.down });
    this.holdUntil = null;
  }
}
