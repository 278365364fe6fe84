// Chooses an attempt's pieces: an order that the bags could deal, and that has a solution.

import { LETTERS } from "../../engine/bot/modern/tetrominoes.ts";
import { piecesIn, type Problem, type Target } from "../../engine/bot/solver/problem.ts";
import type { Solver } from "../../engine/bot/solver/solver.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { Random } from "../../engine/random.ts";
import type { Failure } from "../../replay/failure.ts";
import { type Goal, isClear, noDrill } from "./goal.ts";

export interface Deal {
  /** The target of the solution that was found comes first. */
  readonly goal: Goal;
  /** What follows any piece in hold. */
  readonly queue: string;
  readonly isBagOrder: boolean;
}

/** A step takes from 5 microseconds on a small page to 50 on a large one. */
const STEPS_PER_TRY = 20_000, STEPS_PER_DEAL = 100_000;
export const STEPS_PER_PROOF = 400_000;
/** Starting a search costs about as much as this many of its steps. */
const STEPS_TO_START = 20;

/** Gives false if the work takes more steps than that. */
export function* within<Result>(most: number, steps: Steps<Result>): Steps<Result | false> {
  for (let count = 0; count < most; count++) {
    const { done, value } = steps.next();
    if (done) return value;
    yield;
  }
  return false;
}

export function withFirst(targets: readonly Target[], first: Target): Target[] {
  return [first, ...targets.filter((target) => target !== first)];
}

export class DrillDealer {
  constructor(
    private readonly solver: Solver,
    private readonly random: Random,
    private readonly goal: Goal,
    private readonly dropsAtOnce: boolean = false,
  ) {}

  /** Bags if they will do, and otherwise as `anyOrder`. */
  *deal(): Steps<Deal | null | false> {
    return (yield* this.bagOrder()) ?? (yield* this.anyOrder());
  }

  /** Any order of pieces that reaches the goal, null if there is none, or false if it is not known. */
  *anyOrder(mayFlip: boolean = false): Steps<Deal | null | false> {
    const more = (): string => this.shuffled(LETTERS);
    const deal = yield* within(
      STEPS_PER_PROOF,
      this.search("", { more, leavesHold: true, mayFlip }),
    );
    return deal && { ...deal, isBagOrder: false };
  }

  /** For a goal that `anyOrder` has found to have none, even with the 180. */
  noOrder(): Failure {
    const { goal, dropsAtOnce } = this;
    const cause = `no order of pieces can ${isClear(goal) ? "clear" : "build"} it`;
    const doubt = goal.secondDrawing ? `; ${goal.secondDrawing}` : "";
    return noDrill(`${cause}${dropsAtOnce ? " with SDF instant" : ""}${doubt}`);
  }

  /** For a goal that has an order only with the 180. */
  onlyWithFlip(): Failure {
    return noDrill("it needs the 180, and a drill deals only orders that do not; try blocky solve");
  }

  /** Null if it finds no order of bags that will do. */
  *bagOrder(): Steps<Deal | null> {
    const fair = yield* within(STEPS_PER_DEAL, this.tryRandomBags());
    if (fair) return fair;
    // Where few orders work the search picks the pieces. Some pages stand in the middle of a bag.
    for (let lead = 0; lead < LETTERS.length; lead++) {
      const more = (dealt: string): string => this.restOfBag(dealt, lead);
      const deal = yield* within(STEPS_PER_TRY, this.search("", { more }));
      if (deal) return { ...deal, queue: this.withWholeBags(deal.queue, lead) };
    }
    return null;
  }

  private *tryRandomBags(): Steps<Deal> {
    while (true) {
      const deal = yield* within(STEPS_PER_TRY, this.search(this.withWholeBags("", 0)));
      if (deal) return deal;
      for (let step = 0; step < STEPS_TO_START; step++) yield;
    }
  }

  private *search(
    queue: string,
    { more, ...freedoms }: Pick<Problem, "more" | "leavesHold" | "mayFlip"> = {},
  ): Steps<Deal | null> {
    const { goal, goal: { hold = "" }, dropsAtOnce } = this;
    const solution = yield* this.solver.solve({
      ...goal,
      ...freedoms,
      dropsAtOnce,
      queue: hold + queue,
      more: more && ((dealt) => more(dealt.slice(hold.length))),
    });
    return solution && {
      goal: { ...goal, targets: withFirst(goal.targets, solution.target) },
      queue: queue || solution.dealt.slice(hold.length),
      isBagOrder: true,
    };
  }

  /** Deals on to the end of a bag, and past the last piece that the goal could take. */
  private withWholeBags(dealt: string, lead: number): string {
    const pieces = Math.max(...this.goal.targets.map(piecesIn));
    const length = lead + LETTERS.length * Math.ceil((pieces + 1 - lead) / LETTERS.length);
    while (dealt.length < length) dealt += this.restOfBag(dealt, lead)[0];
    return dealt;
  }

  /** What may come next, in a random order. The first whole bag starts after `lead` pieces. */
  private restOfBag(dealt: string, lead: number): string {
    const inBag = dealt.length < lead ? dealt.length : (dealt.length - lead) % LETTERS.length;
    const drawn = dealt.slice(dealt.length - inBag);
    return this.shuffled([...LETTERS].filter((letter) => !drawn.includes(letter)));
  }

  private shuffled(letters: Iterable<string>): string {
    const list = [...letters];
    this.random.shuffle(list);
    return list.join("");
  }
}
