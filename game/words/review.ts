// A review in words.

import { Button } from "../../engine/api.ts";
import type { Spot } from "../../engine/bot/judge.ts";
import type { ColourName } from "../../engine/pieces/drawings.ts";
import type { FullView } from "../../engine/view.ts";
import { inputWord, TAP } from "../../replay/format/input.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import { gameTime } from "../../replay/time.ts";
import { capitalised, counted, listed, said } from "../../replay/words.ts";
import type { Grade, Scale } from "../review/grades.ts";
import { needsSoftDrop } from "../review/hint.ts";
import { type Review, type ReviewedPiece, shareDone, type Summary } from "../review/review.ts";

const COLOURS: Readonly<Record<Grade, ColourName>> = {
  best: "green",
  good: "green",
  inaccuracy: "yellow",
  mistake: "orange",
  blunder: "red",
};

export function colourOfGrade({ grade }: ReviewedPiece): ColourName {
  return COLOURS[grade];
}

/** Such as `Accuracy 86.4`, or until that is known, how far the review has come. */
export function describeAccuracy(review: Review): string {
  const { summary } = review;
  return summary ? `Accuracy ${summary.accuracy}` : capitalised(describeProgress([review]));
}

export function describeProgress(reviews: readonly Review[]): string {
  return `reviewing ${Math.floor(100 * shareDone(reviews))}%`;
}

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

/** Such as `blunder: blocks the well`, or `mistake`. */
export function labelOf(piece: ReviewedPiece): string {
  return piece.grade === "good" ? describeFlaw(piece) : listed([piece.grade, piece.reason], ": ");
}

/** Such as `piece 34, T, at 0:42`. */
export function namePiece({ piece, letter, spawn }: ReviewedPiece): string {
  return `piece ${piece}, ${letter}, at ${gameTime(spawn.shownAt, 0)}`;
}

/** Such as `blunder: blocks the well, 5.2 lines`. */
export function describeFinding(piece: ReviewedPiece, scale: Scale): string {
  return `${labelOf(piece)}, ${describeLoss(piece.loss, scale)}`;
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

/** By the orientation in which a piece spawns. */
const SPAWNS = ["unturned", "turned right", "", "turned left"];

/** How to do better with a piece, and what the player could see. `game` is as it appeared. */
export function adviceOn(piece: ReviewedPiece, game: FullView): string[] {
  const { letter, better, keys, spawnOrientation } = piece;
  const { next, stored, garbage, latestPiece: { letter: inPlay } } = game;
  const steps = said([
    spawnOrientation !== undefined && `spawn it ${SPAWNS[spawnOrientation]}`,
    better && better.letter !== letter && (better.letter === inPlay ? "do not hold" : "hold first"),
    better && needsSoftDrop(better, game) && "soft drop, then slide or turn",
  ]);
  return said([
    keys && `shorter keys: ${describeKeys(keys)}`,
    steps.length > 0 && `better: ${steps.join("; ")}`,
    listed([
      `in play ${inPlay}`,
      `next ${next}`,
      stored && `hold ${stored}`,
      garbage?.waitingRows && `${counted(garbage.waitingRows, "row")} waiting`,
    ]),
  ]);
}

/** In lines that are short enough for any column. */
export function countsOf({ counts, finesseFaults }: Summary): string[] {
  return said([
    `${counts.best} best, ${counts.good} good`,
    counts.inaccuracy === 1 ? "1 inaccuracy" : `${counts.inaccuracy} inaccuracies`,
    `${counted(counts.mistake, "mistake")}, ${counted(counts.blunder, "blunder")}`,
    finesseFaults && counted(finesseFaults, "finesse fault"),
  ]);
}

/** The places to show, by their captions. */
export function placesOf(piece: ReviewedPiece): Record<string, Spot> {
  return { played: piece, ...piece.better && { better: piece.better } };
}
