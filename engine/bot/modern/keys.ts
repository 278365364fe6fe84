// Finds the taps for a move by moving the engine's own piece about a copy of the well.

import { Button, type Piece } from "../../api.ts";
import { judgeSpin, PROMOTING_TEST } from "../../guideline/srs.ts";
import { CCW, CW, FallingPiece, FLIP, REFUSED } from "../../pieces/falling_piece.ts";
import { formOf } from "../../rules.ts";
import { fewestStepsFirst, includesCell } from "../../steps.ts";
import type { FullView, Spin } from "../../view.ts";
import { Well } from "../../well.ts";
import type { Move, Pose } from "./moves.ts";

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
  /** Whether a drop from here makes the move. */
  readonly isGoal: boolean;
  /** The last step, and where it began. Null at the start. */
  readonly last: { readonly step: Step; readonly from: Stop } | null;
}

/**
 * The taps that lock a piece as `move` says, or null if there are none. Each is a press and a
 * release. They hold if all are made before the coming frame runs, with no other button down and a
 * soft drop that is not instant.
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

  constructor(game: FullView, { letter, orientation, cells }: Piece, private readonly move: Move) {
    const { forms, mode } = game.rules;
    const form = formOf(game.rules, letter);
    this.well = new Well(game.width, game.height + mode.hiddenRows(forms));
    this.well.load(game.wellRows());
    this.piece = new FallingPiece(this.well, form);
    const [[x, y]] = cells;
    const [inBox] = form.shapes[orientation].cells;
    this.goTo({ orientation, x: x - inBox.x, y: y - inBox.y });
    this.start = this.stop(spinOfDrop(game), null);
  }

  /** The fewest steps after which a drop makes the move. */
  search(steps: readonly Step[]): Stop | undefined {
    // A pose that has been seen may still be the goal, if it now comes with another spin.
    const keyOf = ({ orientation, x, y, isGoal }: Stop): number =>
      isGoal ? Infinity : (y * 64 + x) * 4 + orientation;
    return fewestStepsFirst([this.start], steps, (from, step) => this.after(from, step), keyOf)
      .find(({ isGoal }) => isGoal);
  }

  private after(from: Stop, step: Step): Stop | null {
    this.goTo(from);
    const spin = this.take(step);
    return spin && this.stop(spin, { step, from });
  }

  private goTo({ orientation, x, y }: Pose): void {
    this.piece.x = x;
    this.piece.y = y;
    this.piece.orient(orientation);
  }

  private stop(spin: Spin, last: Stop["last"]): Stop {
    const { move, piece: { orientation, shape, x, y, room } } = this;
    const isGoal = spin === move.spin &&
      shape.cells.every((at) => includesCell(move.cells, x + at.x, y + at.y - room));
    return { orientation, x, y, isGoal, last };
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
