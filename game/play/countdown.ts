import type { Banner } from "../../tui/draw/panels/banner.ts";
import type { FrameClock } from "../clock.ts";

const STEPS = 3;
export const START_STEP_MS = 400, SHORT_STEP_MS = 250;

/** Three, two, one. */
class Countdown {
  private readonly endsAt: number;
  private step = STEPS;

  constructor(now: number, private readonly stepMs: number) {
    this.endsAt = now + STEPS * stepMs;
  }

  get banner(): Banner {
    return { heading: "READY", large: `${this.step}` };
  }

  /** Returns when its next step is due, or null once it is over. */
  update(now: number): number | null {
    this.step = Math.ceil((this.endsAt - now) / this.stepMs);
    return this.step > 0 ? this.endsAt - (this.step - 1) * this.stepMs : null;
  }
}

/** Where a game on the screen stands. */
export type PlayState =
  | { readonly name: "countdown"; readonly countdown: Countdown }
  | { readonly name: "running"; readonly clock: FrameClock }
  | { readonly name: "paused" };

export function countingDown(now: number, stepMs: number): PlayState {
  return { name: "countdown", countdown: new Countdown(now, stepMs) };
}
