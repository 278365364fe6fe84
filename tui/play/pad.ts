// Turns keys into presses and releases. Terminal quirks end here: only these are recorded.

import { Button } from "../../engine/api.ts";
import { TAP_GLOW_FRAMES } from "../../replay/playback.ts";
import type { Recorder } from "../../replay/recorder.ts";
import type { Action } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import { OncePerHold } from "../keys/once_per_hold.ts";
import { ButtonQueue } from "./button_queue.ts";
import { SoftDropRepeats } from "./soft_drop.ts";

type GameAction = Exclude<Action, "pause" | "restart" | "end">;

export function isGameAction(action: Action): action is GameAction {
  return action !== "pause" && action !== "restart" && action !== "end";
}

/** The buttons that go on acting while they are held. */
const MOVES = Button.left | Button.right | Button.down;

export class Pad {
  private readonly queue: ButtonQueue;
  private readonly softDrop: SoftDropRepeats;
  private readonly hardDrop = new OncePerHold();
  /** The button of each key that is down. Modifiers may change during a hold; the name does not. */
  private readonly keysDown = new Map<string, Button>();
  private lastTap = { button: 0, frame: 0 };

  constructor(private readonly recorder: Recorder) {
    this.queue = new ButtonQueue(recorder);
    this.softDrop = new SoftDropRepeats(recorder.game, this.queue);
  }

  get hasPress(): boolean {
    return this.queue.hasPress;
  }

  /** Whether it will do nothing more until a key comes. */
  get isIdle(): boolean {
    return this.queue.isEmpty && !this.softDrop.isWaiting && this.hardDrop.dueAt === null;
  }

  /** The buttons that are down or were just tapped, as bits. */
  get litButtons(): number {
    const { held, frame } = this.recorder.game;
    return held | (frame - this.lastTap.frame <= TAP_GLOW_FRAMES ? this.lastTap.button : 0);
  }

  keyDown(key: Key, action: GameAction, now: number): void {
    const slides = action === "wall_left" || action === "wall_right";
    const button = !slides ? Button[action] : action === "wall_left" ? Button.left : Button.right;
    if (!this.recorder.game.buttons.includes(button) || this.keysDown.has(key.name)) return;
    // A repeat with no press is of a key that was held through a pause.
    if (key.action === "repeat" && !(button & MOVES)) return;
    this.lastTap = { button, frame: this.recorder.game.frame };

    if (key.action === "tap" || slides) this.tap(button, slides, now);
    else {
      if (!this.isHeld(button)) this.queue.add({ kind: "press", button });
      this.keysDown.set(key.name, button);
    }
  }

  keyUp(key: Key): void {
    const button = this.keysDown.get(key.name);
    this.keysDown.delete(key.name);
    if (button && !this.isHeld(button)) this.queue.add({ kind: "release", button });
  }

  /** Call before each frame. */
  feed(now: number): void {
    this.softDrop.update(now);
    this.hardDrop.update(now);
    this.queue.feed();
  }

  releaseAll(): void {
    this.keysDown.clear();
    this.resume();
  }

  /** Drops what was typed while the game stood still, except a move that is still held. */
  resume(): void {
    this.softDrop.interrupt();
    this.hardDrop.cancel();
    this.queue.reset();
    this.lastTap = { button: 0, frame: 0 };
    for (const button of new Set(this.keysDown.values())) {
      if (button & MOVES) this.queue.add({ kind: "press", button });
    }
  }

  private isHeld(button: Button): boolean {
    return [...this.keysDown.values()].includes(button);
  }

  private tap(button: Button, slides: boolean, now: number): void {
    const locks = button === Button.drop && this.recorder.game.rules.mode.family === "guideline";
    if (button !== Button.down) this.softDrop.interrupt();
    if (!locks) this.hardDrop.interrupt();

    if (button === Button.down) this.softDrop.report(now);
    else if (locks) {
      this.hardDrop.report("drop", now, () => this.queue.add({ kind: "tap", button }));
    } else this.queue.add({ kind: slides ? "slide" : "tap", button });
  }
}
