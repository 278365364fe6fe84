// Chooses a move by a beam search: of all the plans of one length, only the best few are made longer.

import type { Piece } from "../../api.ts";
import { Random } from "../../random.ts";
import { Beam } from "./beam.ts";
import { hashOf } from "../modern/field.ts";
import { type Move, poseOf } from "../modern/moves.ts";
import { type Plan, Planner } from "./plans.ts";
import type { Position } from "./position.ts";
import type { Strength } from "./strengths.ts";
import { type Tetromino, TETROMINOES } from "../modern/tetrominoes.ts";
import { FIERCE, MEEK } from "./weights.ts";

const MAX_MOVES = 4;
/** More than a piece and the one in hold have between them in any likely well. */
const ALL_OPENINGS = 200;

/** A few moves, the best first, or none once the game has ended. They depend on nothing else. */
export function think(position: Position, strength: Strength): Move[] {
  const { piece, stored, next } = position;
  if (piece === null) return [];
  // An empty hold offers the first preview, which is as good as having that piece in hold.
  const [spare, ...queue] = [...(stored ?? "") + next].map((letter) => TETROMINOES[letter]);
  const planner = new Planner(strength.attacks ? FIERCE : MEEK);
  const openings = open(planner, position, piece, spare);

  let plans = misjudge(openings, position, strength.carelessness).slice(0, strength.beamWidth);
  let ranked = [...plans, ...openings];
  for (const coming of queue.slice(0, strength.previews)) {
    plans = lengthen(planner, plans, coming, strength.beamWidth);
    ranked = [...plans, ...ranked];
  }
  return [...new Set(ranked.map((plan) => plan.first!))].slice(0, MAX_MOVES);
}

/** The plans of one move, the best first. */
function open(planner: Planner, position: Position, piece: Piece, spare: Tetromino): Plan[] {
  const { field, combo, backToBack, holdSpent, waitingRows } = position;
  const root: Plan = {
    first: null,
    length: 0,
    field,
    spare,
    combo,
    backToBack,
    waiting: waitingRows,
    risen: 0,
    earned: 0,
    worth: 0,
  };
  const beam = new Beam<Plan>(ALL_OPENINGS);
  const inPlay = TETROMINOES[piece.letter];
  planner.extend(root, inPlay, spare, beam, poseOf(piece));
  if (!holdSpent && spare !== inPlay) planner.extend(root, spare, inPlay, beam);
  return beam.best();
}

function lengthen(planner: Planner, plans: Plan[], coming: Tetromino, width: number): Plan[] {
  const beam = new Beam<Plan>(width);
  for (const plan of plans) {
    const { spare } = plan;
    planner.extend(plan, coming, spare, beam);
    if (spare !== coming) planner.extend(plan, spare, coming, beam);
  }
  return beam.best();
}

/** Ranks the plans again with an error in each worth. The position seeds the errors. */
function misjudge(plans: Plan[], { field, next }: Position, carelessness: number): Plan[] {
  const random = new Random(hashOf(field, parseInt(next, 36)));
  return plans.map((plan) => {
    const error = random.below(carelessness + 1);
    return { ...plan, earned: plan.earned + error, worth: plan.worth + error };
  }).sort((a, b) => b.worth - a.worth);
}
