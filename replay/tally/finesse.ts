// Counts a piece's sideways and turning presses, as docs/practice.md defines them.

import { Button } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { turnsAsGuideline } from "../../engine/rules.ts";
import type { FullView, Placement } from "../../engine/view.ts";
import { shortestWayTo } from "./finesse_table.ts";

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
  readonly lastFault: { readonly placement: Placement; readonly presses: number } | null;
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
  presses: 0,
  run: null,
  isSoft: false,
  lifted: null,
};

const TURN_BUTTONS = Button.cw | Button.ccw | Button.flip;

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
  if (button & TURN_BUTTONS) return { ...finesse, presses: pressesOf(finesse) + 1, run: null };
  if (button !== Button.left && button !== Button.right) return finesse;

  const { run, lifted } = finesse;
  const { frame } = game;
  const now = {
    side: button,
    frame,
    isHeld: true,
    isBlocked: !game.canShift(button === Button.left ? -1 : 1),
  };
  const isRepeat = lifted?.side === button && lifted.frame === frame;
  if (run?.side === button && frame - run.frame <= 1 && !isRepeat) {
    const isBurst = run.isBurst || frame === run.frame;
    return { ...finesse, run: { ...run, ...now, taps: run.taps + 1, isBurst } };
  }
  return {
    ...finesse,
    presses: pressesOf(finesse),
    lifted: null,
    run: { ...now, taps: 1, isBurst: false, isRepeat },
  };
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
    ? { ...finesse, faults: finesse.faults + 1, lastFault: { placement, presses } }
    : finesse;
  return forNewPiece(judged, game);
}
