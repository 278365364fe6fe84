// Counts a piece's sideways and turning presses, as docs/practice.md defines them, and finds the
// fewest that would have done.

import { Button, type Piece } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { resolveRules, turnsAsGuideline } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { cornerOf, fewestStepsFirst, poseOf } from "../../engine/steps.ts";
import type { FullGame, FullView, Placement } from "../../engine/view.ts";
import { applyInput, directionOf, SIDES, TAP, TURNS } from "../format/input.ts";

/** Presses of one side that came so close together that they may be one slide. */
interface Run {
  readonly side: Button;
  readonly taps: number;
  readonly frame: number;
  readonly isBlocked: boolean;
  /** Whether two came in one frame. Only a charged start does that, and it leaves the side held. */
  readonly isBurst: boolean;
  readonly isHeld: boolean;
  /** Whether it began by pressing a held side again, which is how a charged start repeats. */
  readonly isRepeat: boolean;
}

/** Like a tally, it is never changed in place. */
export interface Finesse {
  readonly faults: number;
  readonly lastFault: Placement | null;
  /** Of the last piece that was placed, whether it was judged or not. */
  readonly lastPresses: number;
  /** Of the piece in play: its presses before `run`, and whether it was soft-dropped. */
  readonly presses: number;
  readonly run: Run | null;
  readonly isSoft: boolean;
  /** A side that had been held, and the frame on which it was let go. */
  readonly lifted: { readonly side: Button; readonly frame: number } | null;
}

export const NO_FAULTS: Finesse = {
  faults: 0,
  lastFault: null,
  lastPresses: 0,
  presses: 0,
  run: null,
  isSoft: false,
  lifted: null,
};

/** The table is for the standard pieces, turned as in the guideline, in the standard well. */
export function judgesFinesse(rules: Rules): boolean {
  return turnsAsGuideline(rules) && rules.setup.width === undefined;
}

function pressesOf({ presses, run }: Finesse): number {
  if (!run) return presses;
  const isOne = run.isBlocked && (!run.isBurst || run.isHeld);
  return presses + (isOne ? 1 : run.taps) - Number(run.isRepeat);
}

function forNewPiece(finesse: Finesse, game: FullView): Finesse {
  return { ...finesse, presses: 0, run: null, isSoft: (game.held & Button.down) !== 0 };
}

/** Call after a press that has acted. `swapped` is whether it put the piece in hold. */
export function afterPress(
  finesse: Finesse,
  button: Button,
  swapped: boolean,
  game: FullView,
): Finesse {
  if (swapped) return forNewPiece(finesse, game);
  if (button === Button.down) return { ...finesse, isSoft: true };
  if (button & TURNS) return { ...finesse, presses: pressesOf(finesse) + 1, run: null };
  if (!(button & SIDES)) return finesse;

  const { run, lifted } = finesse;
  const { frame } = game;
  const isBlocked = !game.canShift(directionOf(button));
  const now = { side: button, frame, isHeld: true, isBlocked };
  const isRepeat = lifted?.side === button && lifted.frame === frame;
  if (run?.side === button && frame - run.frame <= 1 && !isRepeat) {
    const isBurst = run.isBurst || frame === run.frame;
    return { ...finesse, run: { ...run, ...now, taps: run.taps + 1, isBurst } };
  }
  const newRun = { ...now, taps: 1, isBurst: false, isRepeat };
  return { ...finesse, presses: pressesOf(finesse), lifted: null, run: newRun };
}

export function afterRelease(finesse: Finesse, button: Button, { frame }: FullView): Finesse {
  const { run } = finesse;
  const endsTap = run?.side === button && run.frame === frame;
  return endsTap
    ? { ...finesse, run: { ...run, isHeld: false } }
    : { ...finesse, lifted: { side: button, frame } };
}

export function afterPlacement(finesse: Finesse, placement: Placement, game: FullView): Finesse {
  const presses = pressesOf(finesse);
  const isFault = !finesse.isSoft && presses > shortestWayTo(placement.piece).length;
  const judged = isFault
    ? { ...finesse, faults: finesse.faults + 1, lastFault: placement }
    : finesse;
  return forNewPiece({ ...judged, lastPresses: presses }, game);
}

/** A tap, a turn, or a slide to the wall. */
export interface FinesseMove {
  readonly button: Button;
  readonly slides: boolean;
}

export function tapOf(button: Button): FinesseMove {
  return { button, slides: false };
}

const MOVES: readonly FinesseMove[] = [
  { button: Button.left, slides: true },
  { button: Button.right, slides: true },
  ...[Button.left, Button.right, Button.cw, Button.ccw].map(tapOf),
];

/** For each piece that has been asked about, the ways by the place that they reach. */
const WAYS = new Map<string, ReadonlyMap<string, readonly FinesseMove[]>>();

/** The same for orientations that land on the same cells. */
function placeOf(piece: Pick<Piece, "cells">): string {
  const bottom = cornerOf(piece).y;
  return piece.cells.map(([x, y]) => (y - bottom) * 32 + x).sort().join();
}

/** Returns the taps that it took. */
export function playMove(game: FullGame, { button, slides }: FinesseMove): Button[] {
  if (!slides) {
    applyInput(game, button | TAP);
    return [button];
  }
  const taps: Button[] = [];
  while (game.piece && game.canShift(directionOf(button))) {
    applyInput(game, button | TAP);
    taps.push(button);
  }
  return taps;
}

function search(letter: string): Map<string, readonly FinesseMove[]> {
  const start = startGame(resolveRules({ mode: "sprint@1", queue: letter }));
  const reached = fewestStepsFirst(
    [{ game: start, moves: [] as FinesseMove[] }],
    MOVES,
    (from, move) => {
      const game = from.game.clone();
      playMove(game, move);
      return { game, moves: [...from.moves, move] };
    },
    ({ game: { piece } }) => poseOf(piece!, piece!.room),
  );
  // The first way to a place is the shortest, and a map keeps the last.
  return new Map(reached.reverse().map(({ game, moves }) => [placeOf(game.piece!), moves]));
}

/** One of the shortest ways to where a standard piece is, in an empty well of ten columns. */
export function shortestWayTo(piece: Pick<Piece, "letter" | "cells">): readonly FinesseMove[] {
  if (!WAYS.has(piece.letter)) WAYS.set(piece.letter, search(piece.letter));
  return WAYS.get(piece.letter)!.get(placeOf(piece))!;
}
