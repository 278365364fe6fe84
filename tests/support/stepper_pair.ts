/** Drives an engine's `game` and a `plain` stepper alike. A subclass compares them as they advance. */
export class StepperPair {
  held = 0;
  tapped = 0;

  press(button) {
    this.game.press(button);
    this.tapped |= button & ~this.held;
    this.held |= button;
  }

  release(button) {
    this.game.release(button);
    this.held &= ~button;
  }

  advanceTo(frame) {
    const { game, plain } = this;
    game.advanceTo(frame);
    for (; plain.frame < frame && !plain.end; this.tapped = 0) plain.step(this.held | this.tapped);
  }
}
