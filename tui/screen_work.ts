import { type Clock, inSlices } from "../game/clock.ts";
import type { Screen } from "./screens/screen.ts";

/** No game is being played meanwhile, and a key is still answered well within a frame. */
const SLICE_MS = 2;
const PROGRESS_MS = 100;

/** Does the work of the screen in view, and of no other, so that none can delay a game. */
export class ScreenWork {
  private screen?: Screen;
  /** Undefined unless there is work left. */
  private cancel?: () => void;

  constructor(private readonly clock: Clock, private readonly onDone: () => void) {}

  /** Returns when its progress should be drawn again. */
  follow(screen: Screen | undefined): number | null {
    if (screen !== this.screen) {
      this.cancel?.();
      this.screen = screen;
      this.cancel = screen?.work && inSlices(this.clock, screen.work(), () => {
        this.cancel = undefined;
        this.onDone();
      }, SLICE_MS);
    }
    return this.cancel ? this.clock.now() + PROGRESS_MS : null;
  }
}
