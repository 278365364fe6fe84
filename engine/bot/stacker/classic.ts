// The judge and the player for the NES game.

import { Button, type GameView } from "../../api.ts";
import { addClear, framesPerRow } from "../../classic/scoring.ts";
import type { Rules } from "../../mode.ts";
import { cornerOf } from "../../steps.ts";
import type { FullView } from "../../view.ts";
import { fieldOf } from "../field.ts";
import { FramePlayer } from "../general/frame_player.ts";
import {
  begin,
  hold,
  type Holding,
  holdWhile,
  lock,
  NOTHING,
  type Trial,
} from "../general/trial.ts";
import type { Limits } from "../judge.ts";
import { allAtOnce } from "../work.ts";
import { type Progress, StackerJudge } from "./judge.ts";
import { Lookahead } from "./lookahead.ts";
import { placeOf } from "./stances.ts";
import { frameOfTap, placesAlong, routesOf, type TappedPlace, Tapping } from "./tapping.ts";
import { FALLING, type Weights } from "./weights.ts";

/** It stacks for the speed that will hold after this many more lines. */
const LINES_AHEAD = 4;
/** Few hands outlast a faster fall than this, so until it comes it is better to play for score. */
const FASTEST_PREPARED_FOR = 2;

function rowOf({ piece }: GameView): number {
  return piece ? cornerOf(piece).y : -1;
}

export class ClassicJudge extends StackerJudge<TappedPlace> {
  protected readonly breadth = { firsts: 10, pairs: 8, unseen: 2 };

  constructor(rules: Rules, limits: Limits, private readonly weights: Weights = FALLING) {
    super(rules, limits);
  }

  player(): FramePlayer<FullView> {
    return new ClassicPlayer(this);
  }

  protected speedOf({ level, lines }: Progress): number {
    const later = { level, lines, score: 0 };
    addClear(later, LINES_AHEAD);
    return Math.min(framesPerRow(level), Math.max(FASTEST_PREPARED_FOR, framesPerRow(later.level)));
  }

  protected makeLookahead(perRow: number): Lookahead {
    return new Lookahead(new Tapping(this.pieces, this.limits.framesPerTap, perRow), this.weights);
  }

  protected placesOf(game: FullView): TappedPlace[] {
    const { letter, cells } = game.piece!;
    const piece = this.pieceOf(letter);
    const row = rowOf(game);
    // A game's first piece waits, and any other may be part of the way to its next row.
    const firstFall = hold(begin(game), NOTHING, (later) => rowOf(later) === row).inputs.length - 1;
    const timing = {
      perTap: this.limits.framesPerTap,
      perRow: framesPerRow(game.level),
      firstFall,
    };
    return placesAlong(fieldOf(game), routesOf(piece, placeOf(piece, cells), timing));
  }
}

/** Pushes each piece down once it is steered, which scores a little. */
class ClassicPlayer extends FramePlayer<FullView> {
  private nextTapFrame = 0;

  constructor(private readonly judge: ClassicJudge) {
    super();
  }

  protected plan(game: FullView): readonly Holding[] {
    if (game.piece === null || game.frame < this.nextTapFrame) return [];
    const line = allAtOnce(this.judge.bestLine(game));
    return lock(line ? this.steer(game, line.first) : begin(game)).inputs;
  }

  private steer(game: FullView, { route: { taps }, tuck }: TappedPlace): Trial {
    const { framesPerTap } = this.judge.limits;
    const awaitTap = (trial: Trial, count: number): Trial =>
      holdWhile(
        trial,
        NOTHING,
        ({ frame }) => frame < game.frame + frameOfTap(count, framesPerTap),
      );
    const tap = (trial: Trial, buttons: Holding): Trial => {
      this.nextTapFrame = trial.game.frame + frameOfTap(1, framesPerTap);
      return hold(trial, buttons);
    };
    const steered = taps.reduce(
      (trial, buttons, n) => tap(awaitTap(trial, n), buttons),
      begin(game),
    );
    if (!tuck) return steered;
    const isAboveTuck = (later: GameView): boolean => rowOf(later) > tuck.row;
    return tap(holdWhile(awaitTap(steered, taps.length), Button.down, isAboveTuck), tuck.button);
  }
}
