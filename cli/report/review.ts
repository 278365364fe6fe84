// `blocky review` for people, and for programs.

import type { Spot } from "../../engine/bot/judge.ts";
import { includesCell } from "../../engine/steps.ts";
import type { FullView } from "../../engine/view.ts";
import type { Review, ReviewedPiece } from "../../game/review/review.ts";
import { describeVerdict } from "../../game/words/result.ts";
import {
  adviceOn,
  countsOf,
  describeFinding,
  describeKeys,
  namePiece,
  placesOf,
} from "../../game/words/review.ts";
import { capitalised, listed, printable } from "../../replay/words.ts";
import { paint } from "../output.ts";

/** The rows that are shown below the lower of two placements. */
const ROWS_BELOW = 4;
const GAP = "    ";

export function reviewReport(title: string, review: Review): string[] {
  const accuracy = paint("bold", `accuracy ${review.summary!.accuracy}`);
  const { basis } = review.scale;
  return [
    paint("bold", printable(title)),
    `  ${describeVerdict(review.timeline)}`,
    "",
    `  ${listed([accuracy, basis && `judged ${basis}`])}`,
    `  ${listed(countsOf(review.summary!))}`,
    ...review.summary!.worst.flatMap((piece) => ["", ...pieceReport(review, piece)]),
  ];
}

function pieceReport(review: Review, piece: ReviewedPiece): string[] {
  const game = review.gameAt(piece);
  return [
    paint("bold", capitalised(namePiece(piece))),
    describeFinding(piece, review.scale),
    ...adviceOn(piece, game).map((line) => paint("dim", line)),
    ...wellsOf(game, placesOf(piece)),
  ].map((line) => `  ${line}`.trimEnd());
}

/** Side by side, each with its name below it. The stack is all `#`, so that the piece stands out. */
function wellsOf(game: FullView, spots: Readonly<Record<string, Spot>>): string[] {
  const { width, stackHeight } = game;
  const heights = Object.values(spots).flatMap(({ cells }) => cells.map(([, y]) => y));
  const top = Math.max(stackHeight - 1, ...heights);
  const bottom = Math.max(0, Math.min(...heights) - ROWS_BELOW);
  const rowOf = ({ letter, cells }: Spot, y: number): string =>
    Array.from({ length: width }, (_, x) => {
      if (includesCell(cells, x, y)) return paint("yellow", letter);
      return game.isFilled(x, y) ? "#" : ".";
    }).join("");
  const across = (draw: (spot: Spot, name: string) => string): string =>
    Object.entries(spots).map(([name, spot]) => draw(spot, name).padEnd(width + 2)).join(GAP);
  const rows = Array.from(
    { length: top + 1 - bottom },
    (_, row) => across((spot) => `|${rowOf(spot, top - row)}|`),
  );
  const floor = bottom === 0 ? `+${"-".repeat(width)}+` : `:${" ".repeat(width)}:`;
  return [...rows, across(() => floor), across((_, name) => ` ${name}`)];
}

export function reviewJson(file: string, { timeline, summary, scale, pieces }: Review): object {
  return {
    file,
    mode: timeline.verdict.mode,
    player: timeline.verdict.player,
    accuracy: summary!.accuracy,
    unit: `${scale.unit}s`,
    pieces: pieces.map(({ piece, spawn, letter, cells, loss, grade, better, reason, keys }) => ({
      piece,
      frame: spawn.frame,
      letter,
      cells,
      loss,
      grade,
      best: { letter: better?.letter ?? letter, cells: better?.cells ?? cells },
      reason: reason ?? null,
      ...keys && { keys: describeKeys(keys) },
    })),
    worst: summary!.worst.map(({ piece }) => piece),
  };
}
