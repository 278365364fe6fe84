// One attempt at a drill: a practice game with a goal that watches it, and hints from the solver.

import { piecesIn, type Solver, type Target } from "../../engine/bot/solver.ts";
import { type Clock, inSlices } from "../clock.ts";
import { Session } from "../play/session.ts";
import type { Player } from "../start/header.ts";
import type { GameRequest } from "../start/request.ts";
import { STEPS_PER_PROOF, withFirst, within } from "./deal.ts";
import { type Goal, isClear, lacksSpin, pictureOf, targetAfter } from "./goal.ts";

/** What a search for a hint needs. `redraw` is told of its end. */
interface HintTools {
  readonly solver: Solver;
  readonly clock: Clock;
  redraw(): void;
}

export class Attempt extends Session {
  /** Whether it was undone or given a hint. */
  isHelped = false;
  /** Why a hint that was asked for is not shown. */
  hintNote = "";
  /** By the count of pieces: what is left of each target that every lock so far has suited. */
  private readonly stages: (readonly Target[])[];
  private cancelHint?: () => void;

  /** Without a goal it is of a section, and passes at that section's end. */
  constructor(
    request: GameRequest,
    player: Player,
    private readonly goal: Goal | null,
    private readonly tools: HintTools,
  ) {
    super(request, player, tools.clock);
    this.stages = [goal?.targets ?? []];
  }

  override get mayRun(): boolean {
    return super.mayRun && this.goalFrames === null && this.fault === null;
  }

  /** The time in which it reached its goal, or null if it has not. */
  get goalFrames(): number | null {
    const { game, tally: { splits, lastPlacement }, stages } = this;
    if (!this.goal) return splits[0] ?? null;
    const isCovered = stages[game.pieces].some((target) => piecesIn(target) === 0);
    return isCovered ? lastPlacement!.frame + 1 : null;
  }

  /** Why it has failed, or null if it has not. */
  get fault(): string | null {
    const { goal, game, stages } = this;
    if (!goal || stages[game.pieces].length > 0) {
      return game.ending !== null && this.goalFrames === null ? "Topped out" : null;
    }
    if (isClear(goal)) return "Above the line";
    const { piece } = this.tally.lastPlacement!;
    const isInPlace = stages[game.pieces - 1].some((target) => targetAfter(target, piece));
    return isInPlace ? "No T-spin" : `The ${piece.letter} is misplaced`;
  }

  /** The target to show. A wrong lock leaves the one that it missed. */
  get outline(): Target | undefined {
    const targets = this.stages.slice(0, this.game.pieces + 1).findLast(({ length }) => length > 0);
    return targets && pictureOf({ targets });
  }

  override runFrame(play: () => void): boolean {
    const { pieces, stored } = this.game;
    const hasUndone = super.runFrame(play);
    const { game, goal, stages, tally: { lastPlacement } } = this;
    if (game.pieces !== pieces || game.stored !== stored) this.stopHint();
    if (game.pieces !== pieces && goal) {
      stages[game.pieces] = lacksSpin(goal, lastPlacement!) ? [] : stages[pieces]
        .map((target) => targetAfter(target, lastPlacement!.piece)).filter((left) => left !== null);
    }
    return hasUndone;
  }

  override undo(): boolean {
    if (!super.undo()) return false;
    this.stopHint();
    return this.isHelped = true;
  }

  override toggleHint(): void {
    if (!this.mayRun) return;
    this.isHelped = true;
    if (this.hintNote === "") super.toggleHint();
    else this.stopHint();
  }

  protected override findHint(): void {
    const { goal, game, stages, tools: { solver, clock, redraw } } = this;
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
    });
    this.hintNote = "Searching...";
    this.cancelHint = inSlices(clock, within(STEPS_PER_PROOF, search), (solution) => {
      if (solution) {
        this.hint = solution.moves[0];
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
