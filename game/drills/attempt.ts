// One attempt at a drill: a practice game with a goal that watches it, and hints from the solver.

import type { Solution, Target } from "../../engine/bot/solver/problem.ts";
import type { Solver } from "../../engine/bot/solver/solver.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { Background, Clock } from "../clock.ts";
import type { Adviser } from "../play/live_hint.ts";
import { Session } from "../play/session.ts";
import type { Hint } from "../review/hint.ts";
import type { Player } from "../start/header.ts";
import type { GameRequest } from "../start/request.ts";
import { STEPS_PER_PROOF, withFirst, within } from "./deal.ts";
import { type Goal, pictureOf } from "./goal.ts";
import { type DrillOutcome, type DrillProgress, wasHelped } from "./progress.ts";

export class Attempt extends Session {
  /** Why a hint that was asked for is not shown. */
  hintNote = "";

  constructor(
    request: GameRequest,
    player: Player,
    readonly progress: DrillProgress,
    private readonly solver: Solver,
    clock: Clock,
  ) {
    super(request, player, clock);
  }

  override get mayRun(): boolean {
    return super.mayRun && this.outcome === null;
  }

  get isHelped(): boolean {
    return wasHelped(this.recorder.meta);
  }

  /** Null unless it reached its goal without help. */
  get passFrames(): number | null {
    return this.isHelped ? null : this.progress.goalFrames(this);
  }

  override staysAheadOf(later: Attempt): boolean {
    return this.passFrames !== null && this.passFrames <= (later.passFrames ?? Infinity);
  }

  /** Null while it is open. */
  get outcome(): DrillOutcome | null {
    return this.progress.outcome(this, this.recorder.meta);
  }

  /** The target to show. A wrong lock leaves the one that it missed. */
  get outline(): Target | undefined {
    const reached = this.progress.stages.slice(0, this.game.pieces + 1);
    const targets = reached.findLast(({ length }) => length > 0);
    return targets && pictureOf({ targets });
  }

  override runFrame(play: () => void): boolean {
    const { pieces } = this.game;
    const hasUndone = super.runFrame(play);
    const { game } = this;
    if (game.pieces !== pieces) this.progress.note(this.tally.lastPlacement!, game);
    return hasUndone;
  }

  override toggleHint(background: Background): void {
    if (this.mayRun) super.toggleHint(background);
  }

  override dropHint(): void {
    super.dropHint();
    this.hintNote = "";
  }

  protected override adviser(): Adviser {
    const { goal } = this.progress;
    return goal ? { find: () => this.solve(goal) } : super.adviser();
  }

  private solve(goal: Goal): Steps<Hint | null> {
    const { game, progress: { stages }, solver } = this;
    const { piece, stored, holdSpent, pieces, setup: { hold = "", queue }, rules } = game;
    const coming = (stored ?? "") + piece!.letter + (hold + queue).slice(pieces + (stored ? 2 : 1));
    // Holding for a piece of the same letter starts it afresh, wherever it stands now.
    const canRestart = !holdSpent && coming[0] === coming[1];
    const search = solver.solve({
      ...goal,
      targets: stages[pieces],
      queue: coming,
      inPlay: canRestart ? undefined : { piece: piece!, holdSpent },
      dropsAtOnce: rules.options.sdf === "instant",
      mayFlip: true,
    });
    this.hintNote = "Searching...";
    return this.hintFrom(within(STEPS_PER_PROOF, search));
  }

  private *hintFrom(search: Steps<Solution | null | false>): Steps<Hint | null> {
    const solution = yield* search;
    const excuse = solution === null ? "No solution from here" : "Too much to search";
    this.hintNote = solution ? "" : excuse;
    if (!solution) return null;
    const { game: { pieces }, progress: { stages } } = this;
    stages[pieces] = withFirst(stages[pieces], solution.target);
    const [move, ...later] = solution.moves;
    return { ...move, leadsToFlip: later.some(({ needsFlip }) => needsFlip) };
  }
}
