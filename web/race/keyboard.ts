// Turns a browser's keys into a game's presses and releases.

import { Button } from "../../engine/api.ts";
import type { KeySet } from "../../engine/mode.ts";
import {
  type Action,
  actionsOf,
  DEFAULT_BINDINGS,
  isPracticeAction,
} from "../../game/play/actions.ts";
import { ButtonQueue, Precharge, SIDES } from "../../game/play/button_queue.ts";
import { DropGuard } from "../../game/play/pad.ts";
import { TAP_GLOW_FRAMES } from "../../game/watch/playback.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { keyName } from "../key_name.ts";

export type RaceAction = Exclude<Action, "undo" | "hint">;

/** A race on the page is played through, with no undo or hint. */
export function raceActions(set: KeySet): RaceAction[] {
  return actionsOf(set).filter((action): action is RaceAction => !isPracticeAction(action));
}

export function actionOf(event: KeyboardEvent, set: KeySet): RaceAction | undefined {
  const name = keyName(event);
  const boundTo = (key: string): RaceAction | undefined =>
    raceActions(set).find((action) => DEFAULT_BINDINGS[set][action]?.includes(key));
  return (event.shiftKey ? boundTo(`shift+${name}`) : undefined) ?? boundTo(name);
}

/** The keys that are down. It outlasts a game, so that a direction can be held through a restart. */
export type HeldKeys = Map<string, Button>;

export class Keyboard {
  private readonly queue: ButtonQueue;
  private readonly precharge: Precharge;
  private readonly guard: DropGuard;
  private lastPress = { button: 0, frame: 0 };
  /** The buttons that the queue has been told are down, as bits. */
  private pressed = 0;

  constructor(private readonly recorder: Recorder, private readonly held: HeldKeys) {
    this.precharge = new Precharge(recorder);
    this.queue = new ButtonQueue(recorder, () => this.precharge.update());
    this.guard = new DropGuard(recorder, this.queue);
  }

  get hasPress(): boolean {
    return this.queue.hasPress;
  }

  get litButtons(): number {
    const { lastPress: { button, frame }, recorder: { game } } = this;
    return game.frame - frame > TAP_GLOW_FRAMES ? game.held : game.held | button;
  }

  press(button: Button): void {
    const { frame, rules: { mode } } = this.recorder.game;
    if (this.pressed & button || this.guard.refuses(button) || !mode.buttons.includes(button)) {
      return;
    }
    this.pressed |= button;
    this.lastPress = { button, frame };
    if (button & SIDES) this.precharge.stop();
    this.queue.add({ kind: "press", button });
  }

  slide(side: Button): void {
    this.precharge.stop();
    this.queue.add({ kind: "slide", button: side });
  }

  /** Releases each button whose last key has come up. */
  releaseFree(): void {
    const stillHeld = new Set(this.held.values());
    for (const button of Object.values(Button)) {
      if (!(this.pressed & button) || stillHeld.has(button)) continue;
      this.pressed &= ~button;
      this.queue.add({ kind: "release", button });
    }
  }

  /** Starts, or goes on after a pause, with the moves that are held by then. */
  resume(): void {
    this.precharge.stop();
    for (const button of this.held.values()) {
      if (button & (SIDES | Button.down)) this.press(button);
      if (button & SIDES) this.precharge.start(button);
    }
  }

  runFrame(): void {
    this.queue.feed();
    this.precharge.update();
    this.guard.runFrame();
  }
}
