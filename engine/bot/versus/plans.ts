// What a move leads to by the rules of attack and score, and what that is worth.

import { attackOf, ENTRY_CAP } from "../../guideline/garbage.ts";
import { isDifficult, lockPoints } from "../../guideline/scoring.ts";
import { emptyField, hashOf, lockInto } from "../field.ts";
import { countBits } from "../bits.ts";
import type { Beam } from "../modern/beam.ts";
import { type Landing, moveOf } from "../modern/moves.ts";
import { type Plan, Planner, topsOut } from "../modern/planner.ts";
import type { Position } from "../modern/position.ts";
import { type Tetromino, TETROMINOES } from "../modern/tetrominoes.ts";
import { Appraiser } from "./appraiser.ts";
import type { Weights } from "./weights.ts";

export interface AttackPlan extends Plan {
  readonly combo: number;
  readonly backToBack: boolean;
  readonly waiting: number;
  readonly lines: number;
  /** The worth of its moves alone. */
  readonly earned: number;
}

/** Outweighs all else. */
const TOP_OUT = -1_000_000;

export class AttackPlanner extends Planner<AttackPlan> {
  private readonly appraiser: Appraiser;
  private readonly after = emptyField();
  /** The lines that end a race. */
  private readonly goal: number;

  constructor(position: Position, private readonly weights: Weights) {
    super(position);
    this.appraiser = new Appraiser(weights);
    this.goal = weights.pieceSaved > 0 ? position.linesLeft ?? Infinity : Infinity;
  }

  root(): AttackPlan {
    const { combo, backToBack, waitingRows } = this.position;
    return { ...this.start, combo, backToBack, waiting: waitingRows, lines: 0, earned: 0 };
  }

  protected play(
    plan: AttackPlan,
    piece: Tetromino,
    landing: Landing,
    spare: Tetromino,
    beam: Beam<AttackPlan>,
  ): void {
    const { after, weights } = this;
    const { orientation, x, y, spin } = landing;
    const cleared = countBits(lockInto(after, plan.field, piece.outlines[orientation].cells, x, y));
    let { waiting, risen, earned, backToBack } = plan;
    if (cleared > 0) {
      const difficult = isDifficult(cleared, spin);
      const feats = {
        spin,
        backToBack: backToBack && difficult,
        combo: plan.combo,
        perfect: risen === 0 && after.every((column) => column === 0),
      };
      const attack = attackOf(cleared, feats);
      earned += attack * (weights.attack + plan.length * weights.delay);
      earned += lockPoints(cleared, feats) * weights.point;
      if (!difficult) earned += weights.burn + cleared * weights.burntRow;
      waiting = Math.max(0, waiting - attack);
      backToBack = difficult;
    } else {
      const entering = Math.min(waiting, ENTRY_CAP);
      waiting -= entering;
      risen += entering;
    }
    if (piece.spins && (cleared === 0 || spin !== "full")) earned += weights.wastedT;
    if (topsOut(y + plan.risen, after, risen)) earned += TOP_OUT;

    const combo = cleared > 0 ? plan.combo + 1 : 0;
    const lines = plan.lines + cleared;
    const isOver = lines >= this.goal;
    if (isOver) earned += (this.queue.length + 2 - plan.length) * weights.pieceSaved;
    const worth = earned + this.prospects(spare, combo, backToBack) +
      this.appraiser.worthOf(after, risen + waiting);
    if (worth <= beam.cutoff) return;
    const rest = spare.letter.charCodeAt(0) | combo << 8 | risen << 16 | Number(backToBack) << 24;
    beam.offer(hashOf(after, rest), {
      first: plan.first ?? moveOf(piece, landing),
      length: plan.length + 1,
      field: after.slice(),
      spare,
      risen,
      isOver,
      worth,
      combo,
      backToBack,
      waiting,
      lines,
      earned,
    });
  }

  /** The worth of what a plan leaves besides its field. */
  private prospects(spare: Tetromino, combo: number, backToBack: boolean): number {
    const { weights } = this;
    return combo * weights.combo + (backToBack ? weights.chain : 0) +
      (spare.spins ? weights.spareT : spare === TETROMINOES.I ? weights.spareI : 0);
  }
}
