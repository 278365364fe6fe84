// The link's sense of time: when to send a heartbeat, and whether the other end is too slow or fast.

import type { Clock } from "../../game/clock.ts";
import { LinkFault } from "./wire.ts";

/** Checked at each beat, so a lost link ends within 9 seconds. */
export const PATIENCE_SECONDS = 8;
export const PATIENCE_MS = PATIENCE_SECONDS * 1000;
const BEAT_MS = 1000;

/** For all but frames, which the lag bound already holds to the pace of our own game. */
const MESSAGES_PER_SECOND = 10, MESSAGES_AT_ONCE = 100;

interface Watched {
  /** Whether their game has a frame to run, and is not waiting for ours. */
  owesFrame(): boolean;
  beat(): void;
  fail(fault: LinkFault): void;
}

export class Heartbeat {
  private lastMessage: number;
  /** When they last ran a frame, or had none to run. */
  private lastProgress: number;
  private allowance = MESSAGES_AT_ONCE;
  private cancelBeat: () => void;

  constructor(private readonly clock: Clock, private readonly link: Watched) {
    this.lastMessage = this.lastProgress = clock.now();
    this.cancelBeat = this.scheduleBeat();
  }

  /** Notes a message. Throws a `LinkFault` if it is one too many. */
  heard(isFrame: boolean): void {
    const now = this.clock.now();
    const earned = (now - this.lastMessage) / 1000 * MESSAGES_PER_SECOND;
    this.allowance = Math.min(this.allowance + earned, MESSAGES_AT_ONCE);
    this.lastMessage = now;
    if (isFrame) this.lastProgress = now;
    else if (--this.allowance < 0) throw new LinkFault("they sent too many messages");
  }

  stop(): void {
    this.cancelBeat();
  }

  private scheduleBeat(): () => void {
    return this.clock.at(this.clock.now() + BEAT_MS, () => this.beat());
  }

  private beat(): void {
    const { link } = this;
    const now = this.clock.now();
    if (!link.owesFrame()) this.lastProgress = now;
    if (now - this.lastMessage >= PATIENCE_MS) {
      link.fail(new LinkFault(`nothing was heard for ${PATIENCE_SECONDS} seconds`));
    } else if (now - this.lastProgress >= PATIENCE_MS) {
      link.fail(new LinkFault(`their game stood still for ${PATIENCE_SECONDS} seconds`));
    } else {
      this.cancelBeat = this.scheduleBeat();
      link.beat();
    }
  }
}
