// What a result's card says of the game's review, and the key that opens the rest.

import type { Review } from "../../game/review/review.ts";
import {
  colourOfGrade,
  describeAccuracy,
  describeFlaw,
  describeLoss,
  describeProgress,
} from "../../game/words/review.ts";
import { capitalised, listed } from "../../replay/words.ts";
import { type Canvas, cutTo, type Rectangle } from "../draw/canvas.ts";
import type { Prompt } from "../draw/widgets.ts";

export const REVIEW: Prompt = ["W", "review", "w"];
export const BRIEF_ROWS = 4;

/** The accuracy and the costliest pieces, on one row or on four. */
export function drawBriefReview(canvas: Canvas, area: Rectangle, review: Review): void {
  const { x, y, width, height } = area;
  const { theme } = canvas;
  if (!review.summary) {
    return void canvas.text(x, y, capitalised(describeProgress([review])), theme.dim);
  }
  const { worst } = review.summary;
  const end = canvas.text(x, y, `Accuracy ${describeAccuracy(review)}`, theme.bold);
  if (worst.length === 0) return;
  if (height < BRIEF_ROWS) {
    const numbers = listed(worst.map(({ piece }) => `${piece}`));
    return void canvas.text(end + 2, y, cutTo(`Costliest pieces: ${numbers}`, x + width - end - 2));
  }
  worst.forEach((piece, index) => {
    const loss = describeLoss(piece.loss, review.scale);
    const flaw = cutTo(`Piece ${piece.piece}: ${describeFlaw(piece)}`, width - loss.length - 1);
    canvas.text(x, y + 1 + index, flaw);
    canvas.textLeftOf(x + width, y + 1 + index, loss, theme.text(colourOfGrade(piece)));
  });
}
