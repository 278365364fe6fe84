// What a move does to the stack, in the terms in which a player would explain it. It suits any well.

import { countBits } from "../../engine/bot/bits.ts";
import { columnHeights, place, readStack, type StackBits } from "../../engine/bot/general/stack.ts";
import type { Move } from "../../engine/bot/judge.ts";
import type { FullView } from "../../engine/view.ts";

export interface Outcome {
  readonly cleared: number;
  /** Whether it clears with a full T-spin. */
  readonly isSpin: boolean;
  /** The empty cells with a filled one above. */
  readonly holes: number;
  /** The rows that lack only one cell, which is a hole. */
  readonly shutRows: number;
  /** The filled cells above the holes of the highest row that has any. */
  readonly cover: number;
  /** The columns so far below both neighbours that only an I fills them. */
  readonly chasms: number;
}

const CHASM_ROWS = 3;

/** With no move, it describes the stack as it stands. */
export function outcomeOf(game: FullView, move?: Pick<Move, "cells"> & Partial<Move>): Outcome {
  const { after, cleared } = place(readStack(game), move?.cells ?? []);
  const isSpin = cleared > 0 && move?.spin === "full";
  return { cleared, isSpin, ...holesIn(after), chasms: chasmsIn(after) };
}

function holesIn({ rows, width }: StackBits): Pick<Outcome, "holes" | "shutRows" | "cover"> {
  let [holes, shutRows, cover, sheltered] = [0, 0, 0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const covered = ~rows[y] & sheltered;
    sheltered |= rows[y];
    if (covered === 0) continue;
    if (holes === 0) { for (const row of rows.slice(y)) cover += countBits(row & covered); }
    holes += countBits(covered);
    if (countBits(rows[y]) === width - 1) shutRows++;
  }
  return { holes, shutRows, cover };
}

function chasmsIn(stack: StackBits): number {
  const heights = columnHeights(stack);
  const depthOf = (height: number, x: number): number =>
    Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height;
  return heights.filter((height, x) => depthOf(height, x) >= CHASM_ROWS).length;
}

/** How one move is plainly worse than another from the same game, if it is. */
export function flawOf(game: FullView, played: Outcome, best: Outcome): string | undefined {
  const before = outcomeOf(game);
  const added = (measure: "holes" | "shutRows" | "cover" | "chasms"): number =>
    played[measure] - Math.max(before[measure], best[measure]);
  if (added("shutRows") > 0 && hasOpenGarbage(game)) return "covers the hole";
  if (added("shutRows") > 1) return "blocks the well";
  if (added("holes") > 0) return added("holes") > 1 ? "makes holes" : "makes a hole";
  if (best.cleared >= 4 && played.cleared < 4) return "misses a Tetris";
  if (best.isSpin && !played.isSpin) return "misses a T-spin";
  if (added("cover") > 0 && before.holes > 0) return "covers the hole";
  if (played.holes > best.holes && before.holes > best.holes) return "leaves a hole unfixed";
  if (added("chasms") > 0) return "leaves a deep gap";
  if (best.cleared > 0 && played.cleared === 0) return "misses a clear";
  if (played.cleared > 0 && best.cleared === 0) return "clears too soon";
}

/** Whether some column is open all the way down to the hole of a grey row. */
function hasOpenGarbage(game: FullView): boolean {
  const rows = game.wellRows().reverse();
  return columnHeights(readStack(game)).some((height) => rows[height]?.includes("#"));
}
