// A hard drop in a mode that has no button for one: its own buttons lock the piece as soon as they can.

import { Button } from "../../engine/api.ts";
import type { FullView } from "../../engine/view.ts";
import { Recorder } from "../../replay/write/recorder.ts";

export class HardDrop {
  /** The pieces that were locked as it began. Null unless one is under way. */
  private pieces: number | null = null;
  /** The sides that were held then. They would stop a drop, so they are let go meanwhile. */
  private sides: Button[] = [];

  constructor(private readonly recorder: Recorder) {}

  get isUnderWay(): boolean {
    return this.pieces !== null;
  }

  /** Presses what the coming frame needs. Returns true instead once the piece has locked. */
  play(): boolean {
    const { recorder, recorder: { game } } = this;
    if (this.pieces === null) this.begin();
    else if (game.piece === null || game.pieces > this.pieces) return this.finish();

    const buttons = game.held & Button.down ? [] : nextButtons(game);
    if (!buttons.every((button) => game.heedsPress(button))) return false;
    for (const button of buttons) recorder.press(button);
    recorder.release(Button.drop);
    // Where presses act at once, the next piece must not find down held.
    return game.pieces > this.pieces! && this.finish();
  }

  private begin(): void {
    const { recorder, recorder: { game } } = this;
    this.pieces = game.pieces;
    this.sides = [Button.left, Button.right].filter((side) => game.held & side);
    for (const button of [...this.sides, Button.down, Button.drop]) recorder.release(button);
  }

  private finish(): true {
    this.pieces = null;
    this.recorder.release(Button.down);
    for (const side of this.sides) this.recorder.press(side);
    return true;
  }
}

/** Some rules take a sonic drop and the soft drop that locks it in one frame, and others need two. */
function nextButtons(game: FullView): Button[] {
  const { drop, down } = Button;
  if (!game.buttons.includes(drop) || game.piece!.room === 0) return [down];
  const trial = game.clone();
  trial.press(drop);
  trial.press(down);
  trial.advanceTo(trial.frame + 1);
  return trial.piece === null || trial.pieces > game.pieces ? [drop, down] : [drop];
}
