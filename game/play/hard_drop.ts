// A hard drop in a mode that has no button for one: its own buttons lock the piece as soon as they can.

import { Button } from "../../engine/api.ts";
import type { FullGame, FullView } from "../../engine/view.ts";
import type { Recorder } from "../../replay/write/recorder.ts";

const { left: LEFT, right: RIGHT, down: DOWN, drop: DROP } = Button;

export class HardDrop {
  /** The moves that were held as it began, and are let go until it ends. Null if none is under way. */
  private lifted: Button[] | null = null;

  constructor(private readonly recorder: Recorder) {}

  get isUnderWay(): boolean {
    return this.lifted !== null;
  }

  begin(): void {
    const { recorder, recorder: { game } } = this;
    // Where presses act at once, two taps do it all.
    if (withBothPressed(game).pieces > game.pieces) return this.tap(DROP, DOWN);
    this.lifted = [LEFT, RIGHT, DOWN].filter((move) => game.held & move);
    for (const button of [...this.lifted, DROP]) recorder.release(button);
    this.goOn();
  }

  /** Presses what the coming frame needs, or ends once the piece has stopped. */
  goOn(): void {
    const { recorder, recorder: { game } } = this;
    if (game.piece === null) return this.end();
    const buttons = game.held & DOWN ? [] : nextButtons(game);
    if (!buttons.every((button) => game.heedsPress(button))) return;
    if (buttons.includes(DROP)) this.tap(DROP);
    if (buttons.includes(DOWN)) recorder.press(DOWN);
  }

  private tap(...buttons: Button[]): void {
    for (const button of buttons) {
      this.recorder.release(button);
      this.recorder.press(button);
      this.recorder.release(button);
    }
  }

  private end(): void {
    this.recorder.release(DOWN);
    for (const move of this.lifted!) this.recorder.press(move);
    this.lifted = null;
  }
}

function withBothPressed(game: FullView): FullGame {
  const trial = game.clone();
  for (const button of [DROP, DOWN]) {
    trial.release(button);
    trial.press(button);
  }
  return trial;
}

/** Some rules take a sonic drop and the soft drop that locks it in one frame, and others need two. */
function nextButtons(game: FullView): Button[] {
  if (!game.buttons.includes(DROP) || game.piece!.room === 0) return [DOWN];
  const trial = withBothPressed(game);
  trial.advanceTo(trial.frame + 1);
  return trial.piece === null ? [DROP, DOWN] : [DROP];
}
