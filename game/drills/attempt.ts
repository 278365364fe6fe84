// One attempt at a drill: a practice game with a goal that watches it, and hints from the solver.

import type { Solver, Target } from "../../engine/bot/solver.ts";
import { type Clock, inSlices } from "../clock.ts";
import { Session } from "../play/session.ts";
import type { Player } from "../start/header.ts";
import type { GameRequest } from "../start/request.ts";
import { STEPS_PER_PROOF, withFirst, within } from "./deal.ts";
import { pictureOf } from "./goal.ts";
import { type DrillOutcome, type DrillProgress, wasHelped } from "./progress.ts";

/** What a search for a hint needs. `redraw` is told of its end. */
interface HintTools {
  readonly solver: Solver;
  readonly clock: Clock;
  redraw(): void;
}

export class Attempt extends Session {
  /** Why a hint that was asked for is not shown. */
  hintNote = "";
  private cancelHint?: () => void;

  constructor(
    request: GameRequest,
    player: Player,
    readonly progress: DrillProgress,
    private readonly tools: HintTools,
  ) {
    super(request, player, tools.clock);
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
    const { pieces, stored } = this.game;
    const hasUndone = super.runFrame(play);
    const { game } = this;
    if (game.pieces !== pieces || game.stored !== stored) this.stopHint();
    if (game.pieces !== pieces) this.progress.note(this.tally.lastPlacement!, game);
    return hasUndone;
  }

  override undo(): boolean {
    if (!super.undo()) return false;
    this.stopHint();
    return true;
  }

  override toggleHint(): void {
    if (!this.mayRun) return;
    if (this.hintNote === "") super.toggleHint();
    else this.stopHint();
  }

  protected override findHint(): void {
    const { game, progress: { goal, stages }, tools: { solver, clock, redraw } } = this;
    if (!goal) return super.findHint();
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
    this.cancelHint = inSlices(clock, within(STEPS_PER_PROOF, search), (solution) => {
      if (solution) {
        const [move, ...later] = solution.moves;
        this.hint = { ...move, leadsToFlip: later.some(({ needsFlip }) => needsFlip) };
        stages[pieces] = withFirst(stages[pieces], solution.target);
      }
      const excuse = solution === null ? "No solution from here" : "Too much to search";
      this.hintNote = solution ? "" : excuse;
      redraw();
    });
  }

  stopHint(): void {
    this.cancelHint?.();
    this.hintNote = "";
  }
}
