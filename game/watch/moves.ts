// The ways to move through a replay, which have the same keys in the terminal and on the page.

import { FRAMES_PER_SECOND } from "../../replay/words/time.ts";
import type { Lockstep } from "./lockstep.ts";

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
