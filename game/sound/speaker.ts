import type { SoundName } from "../../engine/mode.ts";
import { type Cue, cuesSince, snapshotOf } from "./cues.ts";
import type { GameInView, Sound } from "./sound.ts";

/** All of sound but its way out, which a front end adds. */
export abstract class Speaker implements Sound {
  protected abstract emit(cue: Cue): void;

  play(name: SoundName): void {
    this.emit({ name, step: 0 });
  }

  follow(played: GameInView, advance: () => void): void {
    const before = snapshotOf(played);
    advance();
    for (const cue of cuesSince(before, played)) this.emit(cue);
  }
}
