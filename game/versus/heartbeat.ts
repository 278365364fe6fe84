// The link's sense of time: when to send a heartbeat, and whether the other end is too slow or fast.

import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import type { Clock } from "../clock.ts";
import { LinkFault } from "./messages.ts";

/** Checked at each beat, so a lost link ends within 9 seconds. */
export const PATIENCE_SECONDS = 8;
export const PATIENCE_MS = PATIENCE_SECONDS * 1000;
const BEAT_MS = 1000;
/** Their game must run at half speed over this many beats, which leaves room for one long stall. */
const PACE_BEATS = 18, FEWEST_FRAMES = PACE_BEATS * FRAMES_PER_SECOND / 2;

/** For all but frames, which the lag bound already holds to the pace of our own game. */
const MESSAGES_PER_SECOND = 10, MESSAGES_AT_ONCE = 100;

interface Watched {
  /** Whether it is their game that holds the round up, and not ours. */
  owesFrame(): boolean;
  beat(): void;
  fail(fault: LinkFault): void;
}

export class Heartbeat {
  private lastMessage: number;
  /** The frames heard since the last beat, and between each of the latest beats. */
  private frames = 0;
  private readonly pace: number[] = Array(PACE_BEATS).fill(FRAMES_PER_SECOND);
  private allowance = MESSAGES_AT_ONCE;
  private cancelBeat: () => void;

  constructor(private readonly clock: Clock, private readonly link: Watched) {
    this.lastMessage = clock.now();
    this.cancelBeat = this.scheduleBeat();
  }

  /** Notes a message. Throws a `LinkFault` if it is one too many. */
  heard(isFrame: boolean): void {
    const now = this.clock.now();
    const earned = (now - this.lastMessage) / 1000 * MESSAGES_PER_SECOND;
    this.allowance = Math.min(this.allowance + earned, MESSAGES_AT_ONCE);
    this.lastMessage = now;
    if (isFrame) this.frames++;
    else if (--this.allowance < 0) throw new LinkFault("they sent too many messages");
  }

  stop(): void {
    this.cancelBeat();
  }

  private scheduleBeat(): () => void {
    return this.clock.at(this.clock.now() + BEAT_MS, () => this.beat());
  }

  private beat(): void {
    const { link, pace } = this;
    pace.shift();
    pace.push(link.owesFrame() ? this.frames : FRAMES_PER_SECOND);
    this.frames = 0;
    if (this.clock.now() - this.lastMessage >= PATIENCE_MS) {
      link.fail(new LinkFault(`nothing was heard for ${PATIENCE_SECONDS} seconds`));
    } else if (pace.slice(-PATIENCE_SECONDS).every((frames) => frames === 0)) {
      link.fail(new LinkFault(`their game stood still for ${PATIENCE_SECONDS} seconds`));
    } else if (pace.reduce((sum, frames) => sum + frames) < FEWEST_FRAMES) {
      link.fail(new LinkFault("their game ran at less than half speed"));
    } else {
      this.cancelBeat = this.scheduleBeat();
      link.beat();
    }
  }
}
