// What a move leads to in dig. A plan's cost is its pieces, and those that it leaves to be placed.

import {
  emptyField,
  type Field,
  hashOf,
  heightOf,
  holesOf,
  lockInto,
  rowsBelow,
  WIDTH,
} from "../field.ts";
import { countBits } from "../bits.ts";
import type { Beam } from "../modern/beam.ts";
import { type Landing, moveOf } from "../modern/moves.ts";
import { type Plan, Planner, topsOut } from "../modern/planner.ts";
import type { Position } from "../modern/position.ts";
import type { Tetromino } from "../modern/tetrominoes.ts";
import type { Estimator } from "./estimator.ts";
import { type Features, Survey } from "./features.ts";

export interface DigPlan extends Plan {
  readonly greyRows: number;
}

/** The estimate is fitted to piles of up to this many rows, and a deeper one plays the same. */
const MOST_ROWS = 18;
/** In pieces: more than any pile needs. */
const TOP_OUT = 1000;

/** Whether the piece that made `after` covers a cell above the grey rows. */
function leavesGap(before: Readonly<Field>, after: Readonly<Field>, greyRows: number): boolean {
  for (let x = 0; x < WIDTH; x++) {
    if (after[x] === before[x]) continue;
    if (holesOf(after[x]) >> Math.max(greyRows, heightOf(before[x])) !== 0) return true;
  }
  return false;
}

export class DigPlanner extends Planner<DigPlan> {
  private readonly survey = new Survey();
  private readonly after = emptyField();
  /** Rows that are yet to rise. They come in underneath, where they change no move. */
  private readonly toRise: number;

  constructor(position: Position, private readonly estimator: Estimator) {
    super(position);
    this.toRise = Math.max(0, Math.min(position.linesLeft!, MOST_ROWS) - position.greyRows);
  }

  root(): DigPlan {
    return { ...this.start, greyRows: this.position.greyRows };
  }

  featuresOf({ field, greyRows, spare }: Pick<DigPlan, "field" | "greyRows" | "spare">): Features {
    return this.survey.of(field, greyRows, greyRows + this.toRise, spare);
  }

  protected play(
    plan: DigPlan,
    piece: Tetromino,
    landing: Landing,
    spare: Tetromino,
    beam: Beam<DigPlan>,
  ): void {
    const { after } = this;
    const { orientation, x, y } = landing;
    const cleared = lockInto(after, plan.field, piece.outlines[orientation].cells, x, y);
    // Looking at such moves after the first takes twice as long, and saves no pieces.
    if (plan.first && cleared === 0 && leavesGap(plan.field, after, plan.greyRows)) return;
    const greyRows = plan.greyRows - countBits(cleared & rowsBelow(plan.greyRows));
    const length = plan.length + 1;
    const isWon = greyRows + this.toRise === 0 && cleared !== 0;
    const isLost = !isWon && topsOut(y, after, 0);
    const toCome = isWon ? 0 : isLost ? TOP_OUT : Math.max(
      greyRows,
      this.estimator.piecesFor(this.featuresOf({ field: after, greyRows, spare })),
    );
    const worth = -length - toCome;
    if (worth <= beam.cutoff) return;
    beam.offer(hashOf(after, spare.index), {
      first: plan.first ?? moveOf(piece, landing),
      length,
      field: after.slice(),
      spare,
      risen: 0,
      isOver: isWon || isLost,
      worth,
      greyRows,
    });
  }
}
