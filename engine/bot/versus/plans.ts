// Makes a plan one piece longer in every way, by the rules of versus, and rates each outcome.

import { attackOf, ENTRY_CAP } from "../../guideline/garbage.ts";
import { isDifficult } from "../../guideline/scoring.ts";
import { countBits } from "../stack.ts";
import { Appraiser } from "./appraiser.ts";
import type { Beam } from "./beam.ts";
import {
  emptyField,
  type Field,
  hashOf,
  heightOf,
  lockInto,
  VISIBLE_ROWS,
} from "../modern/field.ts";
import { type Landing, type Move, moveOf, type Pose, spawnPose } from "../modern/moves.ts";
import { Reach } from "../modern/reach.ts";
import { type Tetromino, TETROMINOES } from "../modern/tetrominoes.ts";
import type { Weights } from "./weights.ts";

/** Some moves, and where they lead. */
export interface Plan {
  /** Null until it has a move. */
  readonly first: Move | null;
  readonly length: number;
  readonly field: Readonly<Field>;
  /** The piece that may be played in place of the next one. */
  readonly spare: Tetromino;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly waiting: number;
  /** Garbage that has entered. Its holes are unknown, so it stands for a higher floor. */
  readonly risen: number;
  /** The worth of its moves alone, and with that of where they lead. */
  readonly earned: number;
  readonly worth: number;
}

/** Outweighs all else. */
const TOP_OUT = -1_000_000;

/** Whether the stack reaches the row and the columns where pieces spawn. */
function blocksSpawn(field: Readonly<Field>, risen: number): boolean {
  return heightOf(field[3] | field[4] | field[5] | field[6]) + risen > VISIBLE_ROWS;
}

export class Planner {
  private readonly reach = new Reach();
  private readonly appraiser: Appraiser;
  private readonly after = emptyField();

  constructor(private readonly weights: Weights) {
    this.appraiser = new Appraiser(weights);
  }

  /** Offers the beam each way to go on by playing `piece` and keeping `spare`. */
  extend(
    plan: Plan,
    piece: Tetromino,
    spare: Tetromino,
    beam: Beam<Plan>,
    start: Pose = spawnPose(piece, plan.field, plan.risen),
  ): void {
    for (const landing of this.reach.landings(plan.field, piece, start)) {
      this.play(plan, piece, landing, spare, beam);
    }
  }

  private play(
    plan: Plan,
    piece: Tetromino,
    landing: Landing,
    spare: Tetromino,
    beam: Beam<Plan>,
  ): void {
    const { after, weights } = this;
    const { orientation, x, y, spin } = landing;
    const cleared = countBits(lockInto(after, plan.field, piece.outlines[orientation].cells, x, y));
    let { waiting, risen, earned, backToBack } = plan;
    if (cleared > 0) {
      const difficult = isDifficult(cleared, spin);
      const attack = attackOf(cleared, {
        spin,
        backToBack: backToBack && difficult,
        combo: plan.combo,
        perfect: risen === 0 && after.every((column) => column === 0),
      });
      earned += attack * (weights.attack + plan.length * weights.delay);
      if (!difficult) earned += weights.burn + cleared * weights.burntRow;
      waiting = Math.max(0, waiting - attack);
      backToBack = difficult;
    } else {
      const entering = Math.min(waiting, ENTRY_CAP);
      waiting -= entering;
      risen += entering;
    }
    if (piece.spins && (cleared === 0 || spin !== "full")) earned += weights.wastedT;
    if (y + plan.risen >= VISIBLE_ROWS || blocksSpawn(after, risen)) earned += TOP_OUT;

    const combo = cleared > 0 ? plan.combo + 1 : 0;
    const worth = earned + this.prospects(spare, combo, backToBack) +
      this.appraiser.worthOf(after, risen + waiting);
    if (worth <= beam.cutoff) return;
    const rest = spare.letter.charCodeAt(0) | combo << 8 | risen << 16 | Number(backToBack) << 24;
    beam.offer(hashOf(after, rest), {
      first: plan.first ?? moveOf(piece, landing),
      length: plan.length + 1,
      field: after.slice(),
      spare,
      combo,
      backToBack,
      waiting,
      risen,
      earned,
      worth,
    });
  }

  /** The worth of what a plan leaves besides its field. */
  private prospects(spare: Tetromino, combo: number, backToBack: boolean): number {
    const { weights } = this;
    return combo * weights.combo + (backToBack ? weights.chain : 0) +
      (spare.spins ? weights.spareT : spare === TETROMINOES.I ? weights.spareI : 0);
  }
}
