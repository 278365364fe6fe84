import type { Timeline } from "../../replay/timeline.ts";
import { Playback } from "./playback.ts";

/** Games that are watched on one clock. One that ends before the others stays at its end. */
export class Lockstep {
  readonly playbacks: readonly Playback[];
  readonly longest: Playback;
  /** The frames run when a piece had settled in any well. */
  readonly pieceFrames: readonly number[];
  /** The ends of the sections. Several games have none in common. */
  readonly splits: readonly number[];

  constructor(games: readonly Timeline[]) {
    const playbacks = this.playbacks = games.map((game) => new Playback(game));
    this.longest = playbacks.reduce((longest, next) =>
      next.length > longest.length ? next : longest
    );
    this.pieceFrames = playbacks.flatMap(({ pieceFrames }) => pieceFrames).sort((a, b) => a - b);
    this.splits = playbacks.length === 1 ? playbacks[0].splits : [];
  }

  get length(): number {
    return this.longest.length;
  }

  get frame(): number {
    return this.longest.frame;
  }

  get isAtEnd(): boolean {
    return this.longest.isAtEnd;
  }

  seek(frame: number): void {
    for (const playback of this.playbacks) playback.seek(frame);
  }
}
