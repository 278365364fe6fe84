import { Button } from "../../engine/api.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import type { ButtonQueue } from "./button_queue.ts";

/** A hard drop this soon after a piece locked by itself was meant for that piece. */
const GUARD_FRAMES = 6;

/** Keeps a hard drop that came just too late from locking the next piece. */
export class DropGuard {
  isOn = true;
  private selfLockFrame = -Infinity;

  constructor(private readonly recorder: Recorder, private readonly queue: ButtonQueue) {}

  refuses(button: Button): boolean {
    return button === Button.drop && this.recorder.game.frame - this.selfLockFrame <= GUARD_FRAMES;
  }

  /** Runs the coming frame, once its presses are in. Returns whether that raised the guard. */
  runFrame(): boolean {
    const { game, game: { frame, pieces } } = this.recorder;
    this.recorder.advanceTo(frame + 1);
    if (game.pieces === pieces || !this.isOn || !game.rules.mode.dropLocks) return false;
    this.selfLockFrame = frame;
    this.queue.withdraw(Button.drop);
    return true;
  }
}
