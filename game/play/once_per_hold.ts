// On a terminal without key releases, a held key is a report, a pause and then a stream of repeats.

/** Reports of one key that are closer than this are taken for the terminal's repeats. */
export const REPEAT_GAP_MS = 110;
/** Reports that are closer than this came in one read, and are separate presses. */
export const SAME_READ_MS = 4;
/** The longest pause that a system makes before the first repeat. */
export const FIRST_REPEAT_MS = 2000;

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
