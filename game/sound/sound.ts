// What live play and the viewer ask of sound. While it is off they have none, and load none of it.

import type { SoundName } from "../../engine/mode.ts";
import type { FullView } from "../../engine/view.ts";
import type { Tally } from "../../replay/tally/tally.ts";

/** A game as it stands now. */
export interface GameInView {
  readonly game: FullView;
  readonly tally: Tally;
}

export interface Sound {
  play(name: SoundName): void;
  /** Plays whatever `advance` makes happen. Only forward play calls it, so a seek is silent. */
  follow(played: GameInView, advance: () => void): void;
}

/** Sound that goes through a program of the system's. */
export interface SystemSound extends Sound {
  /** Why nothing can be heard, as a sentence. */
  readonly trouble: string | null;
  close(): void;
}
