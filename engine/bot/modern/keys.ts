// Finds the taps for a move by moving the engine's own piece about a copy of the well.

import { Button, type Piece } from "../../api.ts";
import { judgeSpin, PROMOTING_TEST } from "../../guideline/srs.ts";
import { CCW, CW, FallingPiece, FLIP, REFUSED } from "../../pieces/falling_piece.ts";
import { formOf } from "../../rules.ts";
import { liesOn } from "../../steps.ts";
import type { FullView, Spin } from "../../view.ts";
import { Well } from "../../well.ts";
import type { Move } from "../judge.ts";
import type { Pose } from "./moves.ts";

/** Soft drops until the piece rests. */
const SINK = "sink";
type Step = Button | typeof SINK;

/** Each is tried only if those before it find no way, so the piece is steered as high as can be. */
const IN_THE_AIR: readonly Step[] = [Button.cw, Button.ccw, Button.left, Button.right];
const REPERTOIRES: readonly (readonly Step[])[] = [
  IN_THE_AIR,
  [...IN_THE_AIR, SINK],
  [...IN_THE_AIR, SINK, Button.down],
];

/** Where some steps have brought the piece. Here the corner is that of its box. */
interface Stop extends Pose {
  /** The last step, and where it began. Null at the start. */
  readonly last: { readonly step: Step; readonly from: Stop } | null;
}

/**
 * The taps that lock a piece as `move` says, or null if there are none. Each is a press and a
 * release. They hold if all are made before the coming frame runs, with no other button down. An
 * instant soft drop cannot make a move that stops in mid-fall.
 */
export function keysFor(game: FullView, move: Move): Button[] | null {
  const holds = move.letter !== game.piece?.letter;
  const ready = game.clone();
  if (holds) ready.press(Button.hold);
  const { piece } = ready;
  if (piece?.letter !== move.letter || move.cells.length !== piece.cells.length) return null;

  const course = new Course(ready, piece, move);
  for (const steps of REPERTOIRES) {
    const end = course.search(move.needsFlip ? [...steps, Button.flip] : steps);
    if (end) return [...holds ? [Button.hold] : [], ...tapsTo(end), Button.drop];
  }
  return null;
}

function tapsTo({ y, last }: Stop): Button[] {
  if (last === null) return [];
  const { step, from } = last;
  return tapsTo(from).concat(step === SINK ? Array(from.y - y).fill(Button.down) : step);
}

/** A view does not tell whether the piece's last movement was a turn, but a drop does. */
function spinOfDrop(game: FullView): Spin {
  let spin: Spin = "none";
  const copy = game.clone();
  copy.onSettle = (placement) => spin = placement.spin;
  copy.press(Button.drop);
  return spin;
}

/** The way from a piece in play to a move of that piece. */
class Course {
  private readonly well: Well;
  private readonly piece: FallingPiece;
  private readonly start: Stop;
  private readonly startingSpin: Spin;

  constructor(game: FullView, { letter, orientation, cells }: Piece, private readonly move: Move) {
    const { forms, mode } = game.rules;
    const form = formOf(game.rules, letter);
    this.well = new Well(game.width, game.height + mode.hiddenRows(forms));
    this.well.load(game.wellRows());
    this.piece = new FallingPiece(this.well, form);
    const [[x, y]] = cells;
    const [inBox] = form.shapes[orientation].cells;
    this.start = { orientation, x: x - inBox.x, y: y - inBox.y, last: null };
    this.startingSpin = spinOfDrop(game);
  }

  /**
   * Breadth first, for the fewest steps after which a drop makes the move. `fewestStepsFirst` would
   * need a stop for every step that is tried, which is slower by a sixth.
   */
  search(steps: readonly Step[]): Stop | null {
    this.goTo(this.start);
    if (this.dropMakesMove(this.startingSpin)) return this.start;
    const queue = [this.start];
    const seen = new Set([this.poseNumber()]);
    for (const from of queue) {
      for (const step of steps) {
        this.goTo(from);
        const spin = this.take(step);
        if (spin === null) continue;
        // A pose that has been seen may still be the goal, if it now comes with another spin.
        const isGoal = this.dropMakesMove(spin);
        if (!isGoal && seen.has(this.poseNumber())) continue;
        const { orientation, x, y } = this.piece;
        const stop = { orientation, x, y, last: { step, from } };
        if (isGoal) return stop;
        seen.add(this.poseNumber());
        queue.push(stop);
      }
    }
    return null;
  }

  private poseNumber(): number {
    const { orientation, shape, x, bottom } = this.piece;
    return (bottom * this.well.width + x + shape.left) * 4 + orientation;
  }

  private dropMakesMove(spin: Spin): boolean {
    const { shape, x, y, room } = this.piece;
    return spin === this.move.spin && liesOn(this.move.cells, shape.cells, x, y - room);
  }

  private goTo({ orientation, x, y }: Pose): void {
    this.piece.x = x;
    this.piece.y = y;
    this.piece.orient(orientation);
  }

  /** Returns the spin that a drop would then score, or null if the piece did not move. */
  private take(step: Step): Spin | null {
    const { piece } = this;
    switch (step) {
      case Button.left:
      case Button.right:
        return piece.shift(step === Button.left ? -1 : 1) ? "none" : null;
      case Button.cw:
      case Button.ccw: {
        const test = piece.turn(step === Button.cw ? CW : CCW);
        if (test === REFUSED) return null;
        return piece.room > 0 ? "none" : judgeSpin(this.well, piece, test === PROMOTING_TEST);
      }
      case Button.flip:
        if (piece.turn(FLIP) === REFUSED) return null;
        return piece.room > 0 ? "none" : judgeSpin(this.well, piece, false);
      default:
        return piece.fall(step === SINK ? piece.room : 1) > 0 ? "none" : null;
    }
  }
}
