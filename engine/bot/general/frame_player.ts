import type { GameView } from "../../mod.ts";
import { changeButtons, type Holding, type Keys, NOTHING } from "./trial.ts";

/** Plays one game, by planning what to hold on each of the coming frames. */
export abstract class FramePlayer<View extends GameView> {
  private inputs: Holding[] = [];
  private held = NOTHING;

  /** Call this once before each frame. `keys` is the game itself, or its recording. */
  act(game: View, keys: Keys): void {
    if (this.inputs.length === 0) {
      // The clones must start with no button down.
      this.hold(NOTHING, keys);
      this.inputs = [...this.plan(game)];
    }
    this.hold(this.inputs.shift() ?? NOTHING, keys);
  }

  /** With no inputs it waits a frame, and is asked again. */
  protected abstract plan(game: View): readonly Holding[];

  private hold(input: Holding, keys: Keys): void {
    changeButtons(keys, this.held, input);
    this.held = input;
  }
}
