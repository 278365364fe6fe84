// Turns keys into presses and releases. Terminal quirks end here: only these are recorded.

import { Button } from "../../engine/api.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { type Key, keyId } from "../../tui/keys/key.ts";
import type { GameAction } from "./actions.ts";
import { ButtonQueue, Precharge, SIDES } from "./button_queue.ts";
import { OncePerHold, REPEAT_GAP_MS, SoftDropRepeats } from "./taps.ts";

/** The buttons that go on acting while they are held. */
const MOVES = Button.left | Button.right | Button.down;

export class Pad {
  readonly guard: DropGuard;
  private readonly queue: ButtonQueue;
  private readonly precharge: Precharge;
  private readonly softDrop: SoftDropRepeats;
  private readonly hardDrop = new OncePerHold();
  /** The button of each key that is down, by the key's id. */
  private readonly keysDown = new Map<string, Button>();
  /** Without releases: the side that was last typed while the game stood still, and when. */
  private sideReports: { side: Button; times: number[] } | null = null;

  constructor(private readonly recorder: Recorder) {
    this.precharge = new Precharge(recorder);
    this.queue = new ButtonQueue(recorder, () => this.precharge.update());
    this.guard = new DropGuard(recorder, this.queue);
    this.softDrop = new SoftDropRepeats(recorder.game, this.queue);
    // An undo, or a take-over, may start with buttons that no key holds.
    const { held, buttons } = recorder.game;
    for (const button of buttons) if (held & button) this.queue.add({ kind: "release", button });
  }

  get hasPress(): boolean {
    return this.queue.hasPress;
  }

  /** A key runs the coming frame at once, so the game may be one frame ahead of the clock. */
  get framesAhead(): number {
    return this.hasPress ? 1 : 0;
  }

  /** Whether it will do nothing more until a key comes. */
  get isIdle(): boolean {
    return this.queue.isEmpty && !this.softDrop.isWaiting && this.hardDrop.dueAt === null &&
      !this.precharge.isActive;
  }

  keyDown(key: Key, action: GameAction, now: number): void {
    const { game } = this.recorder;
    const button = buttonOf(action);
    if (!game.buttons.includes(button) || this.keysDown.has(keyId(key))) return;
    // A repeat with no press is of a key that was held through a pause.
    if (key.action === "repeat" && !(button & MOVES)) return;
    if (this.guard.refuses(button)) return this.hardDrop.report("drop", now, () => {});
    if (button & SIDES) this.precharge.stop();

    if (key.action === "tap" || isSlide(action)) this.tap(button, isSlide(action), now);
    else {
      if (!this.isHeld(button)) this.queue.add({ kind: "press", button });
      this.keysDown.set(keyId(key), button);
    }
  }

  keyUp(key: Key): void {
    this.letGo(keyId(key));
  }

  /** A key while the game stands still does nothing, but its repeats show that it is held. */
  keyWhileStill(key: Key, action: GameAction, now: number): void {
    const side = buttonOf(action);
    const earlier = this.sideReports?.side === side ? this.sideReports.times.slice(-1) : [];
    this.sideReports = key.action === "tap" && side & SIDES
      ? { side, times: [...earlier, now] }
      : null;
  }

  /** Plays what belongs to the coming frame, and runs it. */
  runFrame(now: number): void {
    this.softDrop.update(now);
    this.hardDrop.update(now);
    this.queue.feed();
    this.precharge.update();
    if (this.guard.runFrame()) this.hardDrop.cancel();
  }

  /** Starts, or goes on after a pause, with the moves that are held by then. */
  resume(held: readonly (readonly [Key, GameAction])[], now: number): void {
    this.softDrop.interrupt();
    this.hardDrop.cancel();
    this.precharge.stop();
    for (const id of this.keysDown.keys()) {
      if (!held.some(([key]) => keyId(key) === id)) this.letGo(id);
    }
    for (const [key, action] of held) {
      const button = buttonOf(action);
      if (button & MOVES) this.keyDown({ ...key, action: "press" }, action, now);
      if (button & SIDES && !isSlide(action)) this.precharge.start(button);
    }
    this.resumeRepeats(now);
  }

  /** The repeats go on by themselves, unless a charged move would go straight to the wall. */
  private resumeRepeats(now: number): void {
    const { side, times: [first, second] } = this.sideReports ?? { times: [] };
    this.sideReports = null;
    const isHeld = second - first <= REPEAT_GAP_MS && now - second <= REPEAT_GAP_MS;
    if (side && isHeld && this.recorder.game.rules.options.arr === 0) this.tap(side, true, now);
  }

  private letGo(id: string): void {
    const button = this.keysDown.get(id);
    this.keysDown.delete(id);
    if (button && !this.isHeld(button)) this.queue.add({ kind: "release", button });
  }

  private isHeld(button: Button): boolean {
    return [...this.keysDown.values()].includes(button);
  }

  private locks(button: Button): boolean {
    return button === Button.drop && this.recorder.game.rules.mode.dropLocks;
  }

  private tap(button: Button, slides: boolean, now: number): void {
    if (button !== Button.down) this.softDrop.interrupt();
    if (!this.locks(button)) this.hardDrop.interrupt();

    if (button === Button.down) this.softDrop.report(now);
    else if (this.locks(button)) {
      this.hardDrop.report("drop", now, () => this.queue.add({ kind: "tap", button }));
    } else this.queue.add({ kind: slides ? "slide" : "tap", button });
  }
}

function isSlide(action: GameAction): action is "wall_left" | "wall_right" {
  return action === "wall_left" || action === "wall_right";
}

function buttonOf(action: GameAction): Button {
  if (!isSlide(action)) return Button[action];
  return action === "wall_left" ? Button.left : Button.right;
}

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
