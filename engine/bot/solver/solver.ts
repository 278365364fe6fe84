// Finds the moves that cover a drawing, which is how an opener is built and a well is cleared.

import type { Steps } from "../work.ts";
import { Failures } from "./failures.ts";
import { LowClears } from "./low_clear.ts";
import { Mover } from "./mover.ts";
import type { Problem, Solution } from "./problem.ts";
import { Search } from "./search.ts";

/** One serves many searches, even at once, since its tools take longer to make than most take. */
export class Solver {
  private readonly failures = new Failures();
  private readonly lowClears = new LowClears(this.failures);
  private readonly usualMover = new Mover({ mayFlip: true });
  private readonly instantMover = new Mover({ mayFlip: true, dropsAtOnce: true });

  /** Gives null if there is no solution. */
  *solve(problem: Problem): Steps<Solution | null> {
    const flipping = problem.dropsAtOnce ? this.instantMover : this.usualMover;
    const plain = flipping.withoutFlip!;
    // Allowing the 180 from the start takes one search, not two, to show that there is none.
    const solution = yield* this.firstSolution(problem, problem.mayFlip ? flipping : plain);
    if (!solution?.moves.some(({ needsFlip }) => needsFlip)) return solution;
    return (yield* this.firstSolution(problem, plain)) ?? solution;
  }

  private *firstSolution(problem: Problem, mover: Mover): Steps<Solution | null> {
    const { failures, lowClears } = this;
    for (const target of problem.targets) {
      const solution = yield* new Search(problem, target, { failures, lowClears, mover }).run();
      if (solution) return solution;
    }
    return null;
  }
}
