// The judge and the player for the arcade. The piece in play is tried on clones of the game, which
// know its gravity and lock delay to the frame. Those after it go by a quicker model.

import { Button } from "../../api.ts";
import type { Rules } from "../../mode.ts";
import type { FullView } from "../../view.ts";
import { fieldOf, hasHoles, VISIBLE_ROWS } from "../field.ts";
import { findDestinations } from "../general/destinations.ts";
import { FramePlayer } from "../general/frame_player.ts";
import {
  begin,
  hold,
  type Holding,
  land,
  lock,
  NOTHING,
  spawn,
  type Trial,
} from "../general/trial.ts";
import type { Limits } from "../judge.ts";
import { allAtOnce } from "../work.ts";
import { type Progress, StackerJudge } from "./judge.ts";
import { Lookahead } from "./lookahead.ts";
import { Sliding } from "./sliding.ts";
import { includesPlace, type Place, placeOf } from "./stances.ts";
import { FALLING, SLIDING, type Weights } from "./weights.ts";

interface TriedPlace extends Place {
  readonly trial: Trial;
}

/** A tap takes two frames, which a charged DAS beats. */
const FRAMES_PER_TAP = 2;
/** From this many rows a tap, a stack must slope down from the middle. */
const HEAVY_ROWS = 2;
const STEERING = [Button.left, Button.right, Button.cw, Button.ccw];

/** A button that was down on the last frame must be up for one before it can be pressed. */
function heedsSteering(game: FullView): boolean {
  return STEERING.every((button) => game.heedsPress(button));
}

export class ArcadeJudge extends StackerJudge<TriedPlace> {
  protected readonly breadth = { firsts: 8, pairs: 8, unseen: 1 };

  constructor(rules: Rules, limits: Limits, private readonly heavyWeights: Weights = SLIDING) {
    super(rules, limits);
  }

  player(): FramePlayer<FullView> {
    return new ArcadePlayer(this);
  }

  /** The turn to hold as the coming piece spawns. The preview does not yet show the one after it. */
  initialTurn(game: FullView): Holding {
    const places = this.placesOf(game);
    if (places.length === 0) return NOTHING;
    // Between pieces, `game` may still show the rows that it is clearing.
    const field = fieldOf(places[0].trial.game);
    const search = this.lookaheadFor(game).best(field, places, null, this.breadth);
    return allAtOnce(search)!.first.trial.inputs[0];
  }

  bestSpawn(game: FullView): FullView | null {
    if (this.speedOf(game) < HEAVY_ROWS) return null;
    // A trial knows its game by the public view alone, but it is a clone of this one.
    const spawned = spawn(begin(game), this.initialTurn(game)).game as FullView;
    return spawned.piece && spawned;
  }

  protected speedOf({ rowsPerFrame }: Progress): number {
    return Math.min(VISIBLE_ROWS, Math.round(FRAMES_PER_TAP * rowsPerFrame));
  }

  protected makeLookahead(rowsPerTap: number): Lookahead {
    const weights = rowsPerTap >= HEAVY_ROWS ? this.heavyWeights : FALLING;
    return new Lookahead(new Sliding(this.pieces, rowsPerTap), weights);
  }

  protected placesOf(game: FullView): TriedPlace[] {
    const piece = this.pieceOf(game.piece?.letter ?? game.next);
    const mayTuck = game.piece !== null && game.piece.room > 0 && hasHoles(fieldOf(game));
    const mustWait = game.piece !== null && !heedsSteering(game);
    const ready = mustWait ? hold(begin(game), NOTHING).game : game;
    if (mustWait && ready.piece === null) return [];
    const places: TriedPlace[] = [];
    for (const { trial, cells } of findDestinations(ready, mayTuck ? land : undefined)) {
      const { stance, y } = placeOf(piece, cells);
      if (!includesPlace(places, stance, y)) places.push({ stance, y, trial });
    }
    return places;
  }
}

class ArcadePlayer extends FramePlayer<FullView> {
  constructor(private readonly judge: ArcadeJudge) {
    super();
  }

  protected plan(game: FullView): readonly Holding[] {
    if (game.piece === null) return spawn(begin(game), this.judge.initialTurn(game)).inputs;
    if (!heedsSteering(game)) return [];
    return lock(allAtOnce(this.judge.bestLine(game))!.first.trial).inputs;
  }
}
