// The one pad: it turns the actions of keys into presses and releases, which alone are recorded.

import { Button } from "../../engine/api.ts";
import { Phase } from "../../engine/view.ts";
import { MOVES, SIDES, TURNS } from "../../replay/format/input.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { ButtonQueue, Precharge } from "./button_queue.ts";
import { type GameAction, isSlide } from "./keys.ts";
import { OncePerHold, REPEAT_GAP_MS, SAME_READ_MS, SoftDropRepeats } from "./taps.ts";

export interface HeldKey {
  /** The same for a key's press and its release. */
  readonly id: string;
  readonly action: GameAction;
}

export interface PadKey extends HeldKey {
  /** No release follows a `tap`. It is all that some terminals send, for a press or a repeat. */
  readonly kind: "press" | "repeat" | "tap";
}

/** A turn that is tapped this shortly before a game goes on is meant for the coming piece. */
const EARLY_TURN_MS = 500;
const FASTEST_FINGER_MS = 50;

export class Pad {
  readonly guard: DropGuard;
  private readonly queue: ButtonQueue;
  private readonly precharge: Precharge;
  private readonly softDrop: SoftDropRepeats;
  private readonly dropKey = new OncePerHold();
  /** The button of each key that is down, by the key's id. */
  private readonly keysDown = new Map<string, Button>();
  /** The turns whose keys went down while the game stood still, by id. They wait for a spawn. */
  private readonly heldTurns = new Map<string, Button>();
  /** Without releases: the button that was last typed while the game stood still, and when. */
  private stillTaps: { button: Button; times: number[] } | null = null;
  private lastTapAt = -Infinity;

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

  /** Whether a hard drop has begun, and needs more frames. */
  get isDropping(): boolean {
    return this.queue.isDropping;
  }

  /** Whether it will do nothing more until a key comes. */
  get isIdle(): boolean {
    return this.queue.isEmpty && !this.softDrop.isWaiting && this.dropKey.dueAt === null &&
      !this.precharge.isActive && this.heldTurns.size === 0;
  }

  keyDown({ id, action, kind }: PadKey, now: number): void {
    const { game } = this.recorder;
    const button = buttonOf(action);
    const isMadeUp = action === "hard_drop";
    if (!(isMadeUp || game.buttons.includes(button)) || this.keysDown.has(id)) return;
    // A repeat with no press is of a key that was held through a pause.
    if (kind === "repeat" && !(button & MOVES)) return;
    const locks = isMadeUp || button === Button.drop && game.rules.mode.dropLocks;
    if (locks && this.guard.isRaised) return this.dropKey.report("drop", now, () => {});
    if (locks && kind === "tap") return this.tapHardDrop(isMadeUp ? "hard drop" : "tap", now);
    if (isMadeUp) return this.queue.add({ kind: "hard drop", button });
    if (button & SIDES) this.precharge.stop();

    if (kind === "tap" || isSlide(action)) this.tap(button, isSlide(action), now);
    else {
      if (!this.isHeld(button)) this.queue.add({ kind: "press", button });
      this.keysDown.set(id, button);
    }
  }

  keyUp(id: string): void {
    const button = this.keysDown.get(id);
    this.keysDown.delete(id);
    this.heldTurns.delete(id);
    if (button && !this.isHeld(button)) this.queue.add({ kind: "release", button });
  }

  /** Lets go of every other key. */
  keepOnly(held: readonly HeldKey[]): void {
    for (const [id] of [...this.keysDown, ...this.heldTurns]) {
      if (!held.some((key) => key.id === id)) this.keyUp(id);
    }
  }

  /** A key while the game stands still does nothing, but its repeats show that it is held. */
  keyWhileStill({ action, kind }: PadKey, now: number): void {
    const button = buttonOf(action);
    const earlier = this.stillTaps?.button === button ? this.stillTaps.times.slice(-1) : [];
    this.stillTaps = kind === "tap" ? { button, times: [...earlier, now] } : null;
  }

  /** Plays what belongs to the coming frame, and runs it. */
  runFrame(now: number): void {
    this.softDrop.update(now);
    this.dropKey.update(now);
    this.pressHeldTurns();
    this.queue.feed();
    this.precharge.update();
    if (this.guard.runFrame()) this.dropKey.cancel();
  }

  /** Starts, or goes on after a pause, with the moves and turns that are held by then. */
  resume(held: readonly HeldKey[], now: number): void {
    this.softDrop.interrupt();
    this.dropKey.cancel();
    this.precharge.stop();
    this.keepOnly(held);
    for (const { id, action } of held) {
      const button = buttonOf(action);
      if (button & MOVES) this.keyDown({ id, action, kind: "press" }, now);
      if (button & SIDES && !isSlide(action)) this.precharge.start(button);
      if (button & TURNS && !this.keysDown.has(id)) this.heldTurns.set(id, button);
    }
    this.resumeTaps(now);
  }

  /** Between pieces such a press is an initial rotation. Any sooner, it would turn the piece in play. */
  private pressHeldTurns(): void {
    if (this.recorder.game.phase === Phase.active) return;
    for (const [id, button] of this.heldTurns) {
      this.keysDown.set(id, button);
      this.queue.add({ kind: "press", button });
    }
    this.heldTurns.clear();
  }

  /**
   * Acts on the taps that came while the game stood still. A side key that is held needs no help,
   * since the terminal goes on repeating it. But with ARR 0 it should be at the wall already.
   */
  private resumeTaps(now: number): void {
    const { stillTaps, recorder: { game } } = this;
    this.stillTaps = null;
    if (!stillTaps) return;
    const { button, times, times: [first, second] } = stillTaps;
    const isHeld = second - first <= REPEAT_GAP_MS && now - second <= REPEAT_GAP_MS;
    const goesToWall = button & SIDES && isHeld && game.rules.options.arr === 0;
    const isRecentTurn = button & TURNS && now - times.at(-1)! <= EARLY_TURN_MS;
    const takesEarlyTurn = game.phase !== Phase.active && game.buttons.includes(button);
    if (goesToWall) this.tap(button, true, now);
    else if (isRecentTurn && takesEarlyTurn) this.tap(button, false, now);
  }

  private isHeld(button: Button): boolean {
    return [...this.keysDown.values()].includes(button);
  }

  private tapHardDrop(kind: "tap" | "hard drop", now: number): void {
    this.softDrop.interrupt();
    this.dropKey.report("drop", now, () => this.queue.add({ kind, button: Button.drop }));
  }

  private tap(button: Button, slides: boolean, now: number): void {
    if (button !== Button.down) this.softDrop.interrupt();
    this.dropKey.interrupt();

    if (button === Button.down) this.softDrop.report(now);
    else if (slides || !this.isSpareRepeat(button, now)) {
      this.queue.add({ kind: slides ? "slide" : "tap", button });
    }
  }

  /** Where taps are paced, a held key's repeats would pile up, and move the piece long after. */
  private isSpareRepeat(button: Button, now: number): boolean {
    const gap = now - this.lastTapAt;
    this.lastTapAt = now;
    return this.recorder.game.rules.mode.taps !== undefined && (button & SIDES) !== 0 &&
      gap >= SAME_READ_MS && gap < FASTEST_FINGER_MS && this.queue.isWaitingToTap(button);
  }
}

function buttonOf(action: GameAction): Button {
  if (action === "hard_drop") return Button.drop;
  if (!isSlide(action)) return Button[action];
  return action === "wall_left" ? Button.left : Button.right;
}

/** A hard drop this soon after a piece locked by itself was meant for that piece. */
const GUARD_FRAMES = 6;

/** Keeps a hard drop that came just too late from locking the next piece. */
class DropGuard {
  isOn = true;
  private selfLockFrame = -Infinity;

  constructor(private readonly recorder: Recorder, private readonly queue: ButtonQueue) {}

  get isRaised(): boolean {
    return this.recorder.game.frame - this.selfLockFrame <= GUARD_FRAMES;
  }

  /** Runs the coming frame, once its presses are in. Returns whether that raised the guard. */
  runFrame(): boolean {
    const { game, game: { frame, pieces } } = this.recorder;
    this.recorder.advanceTo(frame + 1);
    // Where the next piece is not there at once, a late drop finds none.
    if (game.pieces === pieces || !this.isOn || game.phase !== Phase.active) return false;
    this.selfLockFrame = frame;
    this.queue.withdrawHardDrops();
    return true;
  }
}
