// What a game's inputs say of it: whether it is a copy, and whether a hand could have made it.

import type { Rules } from "../../engine/mode.ts";
import { WIDTHS } from "../../engine/rules.ts";
import { checksum, checksumWith, EMPTY_CHECKSUM } from "../../replay/format/checksum.ts";
import { BUTTON_BITS, type Input, MOVES, PRESS, RELEASE } from "../../replay/format/input.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { hex } from "../../replay/words.ts";

/** Presses in any one second, and in each second of a whole game. */
const MOST_IN_A_BURST = 40, MOST_SUSTAINED = 30;
/** Fingers can land together, so fewer presses than this show nothing. */
const FEWEST_TO_JUDGE = 5;
/** A held key's repeats and a slide to the wall are recorded as taps, up to a well's width. */
const MOST_REPEATS = WIDTHS.max;
const ODD_MULTIPLIER = 0x9e3779b1 | 0;

// An export is looked up at every use, and a local constant is not.
const DOWN = PRESS, UP = RELEASE, BUTTON = BUTTON_BITS, REPEATING = MOVES;

export class InputFingerprint {
  private held = 0;
  /** Two hashes, since with one a pair among 10,000 games would agree once in a hundred runs. */
  private firstHash = EMPTY_CHECKSUM;
  private secondHash = 0;
  private presses = 0;
  private lastButton = 0;
  private repeats = 0;
  /** A ring of the frames of the latest presses. */
  private readonly recent: number[] = Array(MOST_IN_A_BURST).fill(-FRAMES_PER_SECOND);
  private hasBurst = false;

  /** A tap is a press and a release, and what changes no button is nothing: spelling hides no copy. */
  add(frame: number, input: Input): void {
    const button = input & BUTTON;
    if (input & DOWN && !(this.held & button)) {
      this.toggle(frame, button);
      this.countPress(frame, button);
    }
    if (input & UP && this.held & button) this.toggle(frame, button);
  }

  /** The same for games with the same setup and inputs. */
  fingerprint({ setup }: Rules): string {
    return hex(checksum(JSON.stringify(setup))) + hex(this.firstHash) + hex(this.secondHash);
  }

  /** Whether the presses came faster than a hand can give them, in a game of this many frames. */
  isTooFast(frames: number): boolean {
    const isSustained = this.presses * FRAMES_PER_SECOND > MOST_SUSTAINED * frames;
    return this.hasBurst || isSustained && this.presses >= FEWEST_TO_JUDGE;
  }

  private toggle(frame: number, button: number): void {
    const change = frame << 8 | button;
    this.held ^= button;
    this.firstHash = checksumWith(this.firstHash, change);
    const mixed = Math.imul(this.secondHash ^ change, ODD_MULTIPLIER);
    this.secondHash = mixed ^ mixed >>> 15;
  }

  private countPress(frame: number, button: number): void {
    this.repeats = button === this.lastButton && button & REPEATING ? this.repeats + 1 : 0;
    this.lastButton = button;
    if (this.repeats > 0 && this.repeats <= MOST_REPEATS) return;
    const slot = this.presses++ % MOST_IN_A_BURST;
    if (frame - this.recent[slot] < FRAMES_PER_SECOND) this.hasBurst = true;
    this.recent[slot] = frame;
  }
}
