import type { Button } from "../../engine/api.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { directionOf } from "./button_queue.ts";

/**
 * Makes a direction that was held while the game stood still act as if its DAS were charged. The
 * rules cannot start charged, so this presses it again whenever a repeat is due. Each press starts
 * the real DAS afresh; once the piece has been blocked for that long, the rules take over.
 */
export class Precharge {
  private side: Button | null = null;
  /** Null until the side has been seen held. */
  private pressedOn: number | null = null;

  constructor(private readonly recorder: Recorder) {}

  get isActive(): boolean {
    return this.side !== null;
  }

  /** Does nothing in a mode whose DAS is not the player's to set. */
  start(side: Button): void {
    this.side = "das" in this.recorder.game.rules.options ? side : null;
    this.pressedOn = null;
  }

  stop(): void {
    this.side = null;
  }

  update(): void {
    const { recorder, side } = this;
    const { game } = recorder;
    if (side === null) return;
    if (!(game.held & side)) return this.pressedOn === null ? undefined : this.stop();
    const { das, arr } = game.rules.options;
    const age = game.frame - (this.pressedOn ??= game.frame);
    if (age >= Number(das)) return this.stop();
    if (age < Number(arr)) return;
    for (
      let left = arr === 0 ? game.width : 1;
      left > 0 && game.canShift(directionOf(side));
      left--
    ) {
      recorder.release(side);
      recorder.press(side);
      this.pressedOn = game.frame;
    }
  }
}
