import { Button } from "../../engine/api.ts";
import { type FullView, Phase } from "../../engine/view.ts";
import type { ButtonQueue } from "./button_queue.ts";
import { FIRST_REPEAT_MS, REPEAT_GAP_MS, SAME_READ_MS } from "./once_per_hold.ts";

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
      else this.tapAt = now + REPEAT_GAP_MS;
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
