// What a result's card says of the game's review, and the keys that look back at the game.

import type { Review } from "../../game/review/review.ts";
import {
  colourOfGrade,
  describeAccuracy,
  describeFlaw,
  describeLoss,
} from "../../game/words/review.ts";
import { listed } from "../../replay/words.ts";
import { type Canvas, cutTo, type Rectangle } from "../draw/canvas.ts";
import type { Prompt } from "../draw/widgets.ts";

export const REVIEW: Prompt = ["W", "review", "w"];
export const WATCH: Prompt = ["V", "watch", "v"];
const BRIEF_ROWS = 4;

/** With fewer columns, a piece goes by its bare number. */
const ROOMY_COLUMNS = 44;

/**
 * The accuracy and the costliest pieces, on `BRIEF_ROWS` or else on one. Returns the row after
 * them, which is the same while they are being worked out.
 */
export function drawBriefReview(canvas: Canvas, area: Rectangle, review: Review): number {
  const { x, y, width, height } = area;
  const { theme } = canvas;
  const { worst = [] } = review.summary ?? {};
  const end = canvas.text(x, y, describeAccuracy(review), review.summary ? theme.bold : theme.dim);
  const isRoomy = width >= ROOMY_COLUMNS;
  if (height < BRIEF_ROWS) {
    const numbers = listed(worst.map(({ piece }) => `${piece}`));
    const words = `${isRoomy ? "Costliest pieces: " : "#"}${numbers}`;
    if (numbers) canvas.textLeftOf(x + width, y, cutTo(words, x + width - end - 1));
    return y + 1;
  }
  worst.forEach((piece, index) => {
    const loss = describeLoss(piece.loss, review.scale);
    const flaw = `${isRoomy ? "Piece " : ""}${piece.piece}: ${describeFlaw(piece)}`;
    canvas.text(x, y + 1 + index, cutTo(flaw, width - loss.length - 1));
    canvas.textLeftOf(x + width, y + 1 + index, loss, theme.text(colourOfGrade(piece)));
  });
  return y + BRIEF_ROWS;
}
