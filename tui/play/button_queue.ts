// Hands a player's button changes to the game, frame by frame, so that none is lost.

import { Button } from "../../engine/api.ts";
import { ArcadeGame } from "../../engine/arcade/arcade_game.ts";
import type { Recorder } from "../../replay/recorder.ts";

export interface Step {
  /** A slide taps a direction until the piece stops. */
  readonly kind: "press" | "release" | "tap" | "slide";
  readonly button: Button;
}

const TURNS = Button.cw | Button.ccw, SIDES = Button.left | Button.right;

export class ButtonQueue {
  private steps: Step[] = [];
  /** A turn that was tapped between pieces, and is held through the spawn. */
  private initialTurn: Button | null = null;

  constructor(private readonly recorder: Recorder) {}

  /** Whether running the coming frame would answer a key. */
  get hasPress(): boolean {
    return this.recorder.game.phase === "active" &&
      this.steps.some((step) => step.kind !== "release");
  }

  get isEmpty(): boolean {
    return this.steps.length === 0 && this.initialTurn === null;
  }

  add(step: Step): void {
    this.steps.push(step);
  }

  /** Forgets what is waiting, and lets go of every button. */
  reset(): void {
    const { held, buttons } = this.recorder.game;
    this.initialTurn = null;
    this.steps = buttons.filter((button) => held & button)
      .map((button) => ({ kind: "release", button }));
  }

  /** Plays the steps that belong to the coming frame. */
  feed(): void {
    const { phase } = this.recorder.game;
    if (phase === "active") this.releaseInitialTurn();
    else if (phase !== "spawn") this.absorbTaps();

    let pressed = false;
    while (this.steps.length > 0) {
      const { kind, button } = this.steps[0];
      if (kind === "slide" && phase !== "active") return;
      if (kind === "release") this.recorder.release(button);
      else if (!this.isFutile(this.steps[0])) {
        if (this.mustWait(button, pressed)) return;
        this.recorder.press(button);
        if (kind !== "press") this.recorder.release(button);
        if (kind === "slide") return;
        pressed = true;
      }
      this.steps.shift();
    }
  }

  /**
   * The arcade rules see one set of buttons a frame. So each press gets a frame of its own, after
   * one in which its button was up, and never the spawn frame, which would ignore it.
   */
  private mustWait(button: Button, pressedThisFrame: boolean): boolean {
    const game = this.recorder.game;
    this.recorder.release(button);
    if (!(game instanceof ArcadeGame)) return false;
    return pressedThisFrame || (game.seen & button) !== 0 || game.phase === "spawn";
  }

  /** Taps against a wall take no frames, so fast repeats cannot pile up in front of other keys. */
  private isFutile({ kind, button }: Step): boolean {
    const game = this.recorder.game;
    if (kind === "press" || !(button & SIDES) || game.phase !== "active") return false;
    return !game.falling.canShift(button === Button.left ? -1 : 1);
  }

  /**
   * Between pieces a tapped turn becomes an initial rotation and the last slide waits for the
   * piece. Other taps are dropped: saved up, a held key's repeats would overshoot.
   */
  private absorbTaps(): void {
    const turn = this.steps.findLast(({ kind, button }) => kind === "tap" && button & TURNS);
    const slide = this.steps.findLast(({ kind }) => kind === "slide");
    this.steps = this.steps.filter(({ kind }) => kind === "press" || kind === "release");
    if (slide) this.steps.push(slide);
    if (turn && turn.button !== this.initialTurn) {
      this.releaseInitialTurn();
      this.recorder.press(this.initialTurn = turn.button);
    }
  }

  private releaseInitialTurn(): void {
    if (this.initialTurn !== null) this.recorder.release(this.initialTurn);
    this.initialTurn = null;
  }
}
