// Moves through a game, or both games of a match, by the clock and by the viewer's keys.

import type { Timeline } from "../../replay/timeline.ts";
import { FRAMES_PER_SECOND } from "../../replay/words.ts";
import { Playback } from "./playback.ts";

export interface ViewerMove {
  readonly key: string;
  /** Whether it pauses, being a step to look at. */
  readonly isStep?: boolean;
  /** `slack` is the frames that have played since the watcher meant to move. */
  target(lockstep: Lockstep, slack: number): number;
}

const JUMP_FRAMES = 5 * FRAMES_PER_SECOND;

export function markBefore(marks: readonly number[], frame: number, otherwise: number = 0): number {
  return marks.findLast((mark) => mark < frame) ?? otherwise;
}

export function markAfter(
  marks: readonly number[],
  frame: number,
  otherwise: number = Infinity,
): number {
  return marks.find((mark) => mark > frame) ?? otherwise;
}

export const MOVES: Readonly<Record<string, ViewerMove>> = {
  previousFrame: { key: ",", isStep: true, target: ({ frame }) => frame - 1 },
  nextFrame: { key: ".", isStep: true, target: ({ frame }) => frame + 1 },
  previousPiece: { key: "z", isStep: true, target: (at) => markBefore(at.pieceFrames, at.frame) },
  nextPiece: { key: "x", isStep: true, target: (at) => markAfter(at.pieceFrames, at.frame) },
  previousSection: { key: "b", target: (at, slack) => markBefore(at.splits, at.frame - slack) },
  nextSection: { key: "n", target: (at) => markAfter(at.splits, at.frame) },
  back: { key: "left", target: ({ frame }) => frame - JUMP_FRAMES },
  forward: { key: "right", target: ({ frame }) => frame + JUMP_FRAMES },
  start: { key: "home", target: () => 0 },
  end: { key: "end", target: () => Infinity },
};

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
