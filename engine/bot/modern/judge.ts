// The judge of the modern modes, over any planner.

import type { FullView } from "../../view.ts";
import type { Judge, Limits, Move, RatedMove, Spot } from "../judge.ts";
import type { Steps } from "../work.ts";
import type { Plan, Planner } from "./planner.ts";
import { type Position, positionOf } from "./position.ts";
import { TETROMINOES } from "./tetrominoes.ts";

/** How widely to search. */
export interface Effort {
  /** The plans of each length that are followed up: for the best move, and for a given one. */
  readonly width: number;
  readonly ownWidth: number;
  /**
   * Present if the best few first moves are rated by their mean over the piece that follows the
   * previews: how many are, and with how many of its plans each.
   */
  readonly unseen?: { readonly moves: number; readonly plans: number };
}

export class ModernJudge<Own extends Plan> implements Judge {
  constructor(
    private readonly plannerFor: (position: Position) => Planner<Own>,
    private readonly effort: Effort,
    private readonly limits: Limits,
  ) {}

  *best(game: FullView): Steps<RatedMove | null> {
    const planner = this.plannerOf(game);
    const { width } = this.effort;
    const plans = yield* planner.deepen(planner.open().slice(0, width), planner.queue, width);
    return yield* this.choose(planner, plans);
  }

  *rate(game: FullView, move: Move): Steps<number> {
    const planner = this.plannerOf(game);
    const plans = yield* planner.deepen(
      [planner.openWith(move)],
      planner.queue,
      this.effort.ownWidth,
    );
    return (yield* this.choose(planner, plans))!.worth;
  }

  reaches(game: FullView, move: Spot): boolean {
    return this.plannerOf(game).reaches(move);
  }

  private plannerOf(game: FullView): Planner<Own> {
    return this.plannerFor({ ...positionOf(game), next: game.next.slice(0, this.limits.previews) });
  }

  private *choose(planner: Planner<Own>, plans: readonly Own[]): Steps<RatedMove | null> {
    const { unseen } = this.effort;
    const byMove = [...Map.groupBy(plans, ({ first }) => first!)].slice(0, unseen?.moves ?? 1);
    let best: RatedMove | null = null;
    for (const [move, own] of byMove) {
      const worth = unseen ? yield* meanWorth(planner, own.slice(0, unseen.plans)) : own[0].worth;
      if (!best || worth > best.worth) best = { move, worth };
    }
    return best;
  }
}

function* meanWorth<Own extends Plan>(planner: Planner<Own>, plans: readonly Own[]): Steps<number> {
  const pieces = Object.values(TETROMINOES);
  let total = 0;
  for (const coming of pieces) total += (yield* planner.deepen(plans, [coming], 1))[0].worth;
  return total / pieces.length;
}
