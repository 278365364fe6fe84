// What the judges of the NES and the arcade share. They differ in how a piece gets to its place.

import type { Rules } from "../../mode.ts";
import type { FullView } from "../../view.ts";
import { fieldOf } from "../field.ts";
import type { Judge, Limits, Move, RatedMove, Spot } from "../judge.ts";
import type { Steps } from "../work.ts";
import type { Breadth, Line, Lookahead } from "./lookahead.ts";
import {
  includesPlace,
  moveTo,
  type Place,
  placeOf,
  type StackerPiece,
  stackerPieceOf,
} from "./stances.ts";

export type Progress = Pick<FullView, "level" | "lines" | "rowsPerFrame">;

/** The best move shares its pairs with its rivals, so one move alone needs fewer. */
const OWN_PAIRS = 3;

export abstract class StackerJudge<First extends Place> implements Judge {
  protected abstract readonly breadth: Breadth;
  protected readonly pieces: readonly StackerPiece[];
  private readonly lookaheads = new Map<number, Lookahead>();

  constructor({ forms }: Rules, readonly limits: Limits) {
    this.pieces = forms.map(stackerPieceOf);
  }

  /** The speed for which to stack, in the terms of `makeLookahead`. */
  protected abstract speedOf(game: Progress): number;
  protected abstract makeLookahead(speed: number): Lookahead;
  /** Where the piece in play can still lock. */
  protected abstract placesOf(game: FullView): First[];

  *best(game: FullView): Steps<RatedMove | null> {
    const line = yield* this.bestLine(game);
    return line && { move: moveTo(line.first), worth: -line.cost };
  }

  *rate(game: FullView, { letter, cells }: Move): Steps<number> {
    const places = [placeOf(this.pieceOf(letter), cells)];
    const breadth = { ...this.breadth, pairs: OWN_PAIRS };
    return -(yield* this.lookaheadFor(game).best(
      fieldOf(game),
      places,
      this.previewOf(game),
      breadth,
    ))!.cost;
  }

  reaches(game: FullView, { letter, cells }: Spot): boolean {
    const { stance, y } = placeOf(this.pieceOf(letter), cells);
    return includesPlace(this.placesOf(game), stance, y);
  }

  bestLine(game: FullView): Steps<Line<First> | null> {
    return this.lookaheadFor(game).best(
      fieldOf(game),
      this.placesOf(game),
      this.previewOf(game),
      this.breadth,
    );
  }

  lookaheadFor(game: Progress): Lookahead {
    const speed = this.speedOf(game);
    if (!this.lookaheads.has(speed)) this.lookaheads.set(speed, this.makeLookahead(speed));
    return this.lookaheads.get(speed)!;
  }

  pieceOf(letter: string): StackerPiece {
    return this.pieces.find((piece) => piece.letter === letter)!;
  }

  private previewOf({ next }: FullView): StackerPiece | null {
    return this.limits.previews > 0 ? this.pieceOf(next) : null;
  }
}
