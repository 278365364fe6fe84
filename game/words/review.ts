// A review in words.

import { Button } from "../../engine/api.ts";
import { inputWord, TAP } from "../../replay/format/input.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import { gameTime } from "../../replay/time.ts";
import { counted, listed } from "../../replay/words.ts";
import { type Grade, GRADES, type Scale } from "../review/grades.ts";
import type { Review, ReviewedPiece } from "../review/review.ts";

/** Such as `2.4 lines`, `640 points` or `0.35 s`. */
export function describeLoss(loss: number, { unit }: Scale): string {
  if (unit === "second") return `${loss.toFixed(2)} s`;
  // Rounded up, it could seem to belong to a worse grade.
  return counted(loss >= 20 ? Math.floor(loss) : Math.floor(10 * loss) / 10 || loss, unit);
}

/** Such as `blocks the well`, or else its grade. */
export function describeFlaw({ reason, grade }: ReviewedPiece): string {
  return reason ?? (grade === "good" ? "not quite the best" : "a weaker place");
}

/** Such as `piece 34, T, at 0:42`. */
export function namePiece({ piece, letter, spawn }: ReviewedPiece): string {
  return `piece ${piece}, ${letter}, at ${gameTime(spawn.shownAt, 0)}`;
}

/** Such as `blunder: blocks the well, 5.2 lines`. */
export function describeFinding(piece: ReviewedPiece, scale: Scale): string {
  return `${piece.grade}: ${describeFlaw(piece)}, ${describeLoss(piece.loss, scale)}`;
}

const TURN_WORDS: Readonly<Record<number, string>> = {
  [Button.cw]: "turn right",
  [Button.ccw]: "turn left",
};

/** Such as `left wall, turn right, drop`. */
export function describeKeys(keys: readonly FinesseMove[]): string {
  const wordsOf = ({ button, slides }: FinesseMove): string => {
    const side = inputWord(button | TAP);
    return TURN_WORDS[button] ?? (slides ? `${side} wall` : `tap ${side}`);
  };
  return listed([...keys.map(wordsOf), "drop"]);
}

/** Such as `86.4`, or `100`. It is out of 100. */
export function describeAccuracy({ summary, pieces }: Review): string {
  return pieces.length === 0 ? "none" : `${summary!.accuracy}`;
}

/** Such as `60 best`, `1 mistake` and `56 finesse faults`, of a review that is done. */
export function countsOf({ pieces, summary }: Review): string[] {
  const wordsOf = (grade: Grade): string => {
    const count = pieces.filter((piece) => piece.grade === grade).length;
    if (grade === "best" || grade === "good") return `${count} ${grade}`;
    return counted(count, grade).replace(/ys$/, "ies");
  };
  const { finesseFaults } = summary!;
  return [
    ...GRADES.map(wordsOf),
    ...finesseFaults ? [counted(finesseFaults, "finesse fault")] : [],
  ];
}
