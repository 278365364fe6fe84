// The critic for a mode with a judge. A loss is the worth of the best line, less that of the best
// line that starts with the move.

import { isSameMove, type Judge, type Move, type RatedMove } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import type { FullView } from "../../engine/view.ts";
import type { Critic, Finding } from "./critic.ts";
import type { Scale } from "./grades.ts";
import { trialOf } from "./hint.ts";
import { flawOf, outcomeOf } from "./outcome.ts";
import { isNearGoal, type Turn } from "./turns.ts";

/** How a judge's worths become losses. */
export interface Exchange {
  readonly scale: Scale;
  readonly perUnit: number;
  /**
   * Below `trouble` a position is bad already, and a loss counts for less and less, so that the
   * blame goes to the move that led there. No position is worse by more than `depth`.
   */
  readonly trouble: number;
  readonly depth: number;
  /**
   * The most of a loss that each extra hole bears out. The rest is partly the judge's taste in
   * stacks, and counts half. Absent where the worths are fitted to real results.
   */
  readonly hole?: number;
  /** The last pieces of a finished game that go unjudged, as the judge would build past its end. */
  readonly horizon: number;
}

/** The game that the player was faced with, and the best that they could have done. */
interface Choice extends Pick<Finding, "spawnOrientation"> {
  readonly game: FullView;
  readonly best: RatedMove;
}

export class WorthCritic implements Critic {
  readonly scale: Scale;

  /** `blindJudge` sees no preview, and is given where a game has just one. */
  constructor(
    private readonly exchange: Exchange,
    private readonly judge: Judge,
    private readonly blindJudge: Judge | null,
  ) {
    this.scale = exchange.scale;
  }

  *assess(turn: Turn): Steps<Finding | null> {
    const { placed, ending, piecesLeft } = turn;
    const choice = isNearGoal(turn, this.exchange.horizon) ? null : yield* this.bestChoice(turn);
    if (!choice) return null;
    const { game, best, spawnOrientation } = choice;
    const loss = yield* this.lossOf(this.judge, game, placed, best);
    const finding = { loss, better: best.move, spawnOrientation };
    if (loss < this.scale.slip) return finding;
    if (ending === "topout" && piecesLeft === 0) return { ...finding, reason: "tops out" };
    if (spawnOrientation !== undefined) return { ...finding, reason: "wrong turn at the spawn" };
    return { ...finding, reason: yield* this.reasonFor(game, placed, best.move) };
  }

  /** The best move from the piece's own spawn, unless another initial turn gains a slip or more. */
  private *bestChoice({ atEntry, atSpawn }: Turn): Steps<Choice | null> {
    const { judge } = this;
    const otherSpawn = atEntry.piece ? null : judge.bestSpawn?.(trialOf(atEntry).trial);
    const game = atSpawn.piece ? trialOf(atSpawn).trial : otherSpawn;
    const best = game && (yield* judge.best(game));
    if (!best) return null;
    const spawnOrientation = otherSpawn?.piece?.orientation;
    if (!otherSpawn || spawnOrientation === game.piece!.orientation) return { game, best };
    const other = yield* judge.best(otherSpawn);
    const gains = other && this.unitsBetween(other.worth, best.worth) >= this.scale.slip;
    return gains ? { game, best: other, spawnOrientation } : { game, best };
  }

  private *lossOf(judge: Judge, game: FullView, move: Move, best: RatedMove): Steps<number> {
    if (isSameMove(move, best.move)) return 0;
    const { hole, perUnit } = this.exchange;
    const loss = this.unitsBetween(best.worth, yield* judge.rate(game, move));
    if (hole === undefined) return loss;
    const holes = outcomeOf(game, move).holes - outcomeOf(game, best.move).holes;
    return (loss + Math.min(loss, Math.max(0, holes) * hole / perUnit)) / 2;
  }

  private unitsBetween(better: number, worse: number): number {
    const { trouble, depth, perUnit } = this.exchange;
    const squeezed = (worth: number): number =>
      worth >= trouble ? worth : trouble - depth * (trouble - worth) / (depth + trouble - worth);
    return (squeezed(better) - squeezed(worse)) / perUnit;
  }

  private *reasonFor(game: FullView, move: Move, best: Move): Steps<string | undefined> {
    const [played, better] = [outcomeOf(game, move), outcomeOf(game, best)];
    const flaw = flawOf(game, played, better);
    if (played.holes > better.holes && flaw) return flaw;
    if (yield* this.isGoodWithoutPreview(game, move)) return "missed the adjustment";
    if (flaw || move.letter === best.letter) return flaw;
    return best.letter === game.piece!.letter ? "needless hold" : "should have held";
  }

  private *isGoodWithoutPreview(game: FullView, move: Move): Steps<boolean> {
    const { blindJudge, scale: { slip } } = this;
    const best = blindJudge && (yield* blindJudge.best(game));
    return best !== null && (yield* this.lossOf(blindJudge!, game, move, best)) < slip / 4;
  }
}
