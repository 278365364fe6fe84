// The beam search of the modern modes: of all the plans of one length, only the best few are made
// longer. What a move leads to, and what that is worth, is left to a subclass.

import { type Field, hashOf, heightOf, VISIBLE_ROWS } from "../field.ts";
import type { Move, Spot } from "../judge.ts";
import type { Steps } from "../work.ts";
import { Beam } from "./beam.ts";
import { findPose, type Landing, landingOf, type Pose, poseOf, spawnPose } from "./moves.ts";
import type { Position } from "./position.ts";
import { Reach } from "./reach.ts";
import { type Tetromino, TETROMINOES } from "./tetrominoes.ts";

/** Some moves, and where they lead. */
export interface Plan {
  /** Null until it has a move. */
  readonly first: Move | null;
  readonly length: number;
  readonly field: Readonly<Field>;
  /** The piece that may be played in place of the next one. */
  readonly spare: Tetromino;
  /** Garbage that has entered. Its holes are unknown, so it stands for a higher floor. */
  readonly risen: number;
  /** Whether the game ends with it. */
  readonly isOver: boolean;
  readonly worth: number;
}

/** More than a piece and the one in hold have between them in any likely well. */
const ALL_OPENINGS = 200;

/** Whether a piece that locked in a row ended the game there, or left no room for the next. */
export function topsOut(y: number, after: Readonly<Field>, risen: number): boolean {
  return y >= VISIBLE_ROWS ||
    heightOf(after[3] | after[4] | after[5] | after[6]) + risen > VISIBLE_ROWS;
}

/** For one position, which has a piece in play. */
export abstract class Planner<Own extends Plan> {
  /** The pieces that are known to follow the one in play. */
  readonly queue: readonly Tetromino[];
  protected readonly start: Plan;
  private readonly inPlay: Tetromino;
  private readonly reach: Reach;

  constructor(protected readonly position: Position) {
    const { field, piece, stored, next } = position;
    // An empty hold offers the first preview, which is as good as having that piece in hold.
    const known = [...(stored ?? "") + next].map((letter) => TETROMINOES[letter]);
    this.inPlay = TETROMINOES[piece!.letter];
    const [spare = this.inPlay, ...queue] = known;
    this.queue = queue;
    this.start = { first: null, length: 0, field, spare, risen: 0, isOver: false, worth: 0 };
    this.reach = new Reach(position);
  }

  /** The plan of no moves. */
  abstract root(): Own;

  /** Offers the beam the plan that goes on by playing `piece` and keeping `spare`. */
  protected abstract play(
    plan: Own,
    piece: Tetromino,
    landing: Landing,
    spare: Tetromino,
    beam: Beam<Own>,
  ): void;

  /** The plans of one move, the best first. */
  open(): Own[] {
    const { inPlay, position: { piece, holdSpent }, start: { spare } } = this;
    const beam = new Beam<Own>(ALL_OPENINGS);
    this.extend(this.root(), inPlay, spare, beam, poseOf(piece!));
    if (!holdSpent && spare !== inPlay) this.extend(this.root(), spare, inPlay, beam);
    return beam.best();
  }

  reaches(move: Spot): boolean {
    const { inPlay, position: { field, piece, holdSpent } } = this;
    if (move.letter !== inPlay.letter) return !holdSpent;
    const landings = this.reach.landings(field, inPlay, poseOf(piece!));
    return findPose(landings, landingOf(inPlay, { ...move, spin: "none" })) !== null;
  }

  /** The plan of one given move. */
  openWith(move: Move): Own {
    const { inPlay, start: { spare } } = this;
    const piece = TETROMINOES[move.letter];
    const beam = new Beam<Own>(1);
    this.play(this.root(), piece, landingOf(piece, move), piece === inPlay ? spare : inPlay, beam);
    return beam.best()[0];
  }

  /** The best plans of one more move, the best first. */
  *lengthen(plans: readonly Own[], coming: Tetromino, width: number): Steps<Own[]> {
    const beam = new Beam<Own>(width);
    for (const plan of plans) {
      const { spare, field, length, isOver } = plan;
      if (isOver) beam.offer(hashOf(field, length), plan);
      else {
        this.extend(plan, coming, spare, beam);
        if (spare !== coming) this.extend(plan, spare, coming, beam);
        yield;
      }
    }
    return beam.best();
  }

  /** The same through all of some pieces, or as far as any plan goes. */
  *deepen(
    plans: readonly Own[],
    pieces: readonly Tetromino[],
    width: number,
  ): Steps<readonly Own[]> {
    for (const coming of pieces) {
      const longer = yield* this.lengthen(plans, coming, width);
      if (longer.length === 0) break;
      plans = longer;
    }
    return plans;
  }

  private extend(
    plan: Own,
    piece: Tetromino,
    spare: Tetromino,
    beam: Beam<Own>,
    start: Pose = spawnPose(piece, plan.field, plan.risen),
  ): void {
    for (const landing of this.reach.landings(plan.field, piece, start)) {
      this.play(plan, piece, landing, spare, beam);
    }
  }
}
