// Spots a place that waits for a T-spin, so that it is valued before any T is in sight.

import { columnAt, type Field, WIDTH } from "../field.ts";
import type { Pose } from "../modern/moves.ts";

const POINTS_RIGHT = 1, POINTS_DOWN = 2, POINTS_LEFT = 3;

/** Three rows of a column: filled, empty, filled. */
const NOTCH = 0b101;

/** `heights` are those of the field's columns. */
export function findSlot(field: Readonly<Field>, heights: readonly number[]): Pose | null {
  for (let x = 0; x < WIDTH; x++) {
    // Either kind of slot is under a roof.
    if ((field[x] & field[x] + 1) === 0) continue;
    const slot = doubleSlot(field, heights, x, 1) ?? doubleSlot(field, heights, x, -1) ??
      tripleSlot(field, heights, x, 1) ?? tripleSlot(field, heights, x, -1);
    if (slot) return slot;
  }
  return null;
}

/**
 * With the roof in column x, and open to the right if `side` is 1:
 *
 *     #..
 *     TTT
 *     #T#
 */
function doubleSlot(
  field: Readonly<Field>,
  heights: readonly number[],
  x: number,
  side: number,
): Pose | null {
  const far = x + 2 * side;
  if (far < 0 || far >= WIDTH) return null;
  const y = heights[far] - 1;
  if (heights[x + side] > y || (field[x] >> y & 0b111) !== NOTCH) return null;
  return { orientation: POINTS_DOWN, x: Math.min(x, far), y };
}

/**
 * Likewise. The T slides under the roof, and the last kick takes it down:
 *
 *      #..
 *      ...
 *     #T#
 *     #TT
 *     #T#
 */
function tripleSlot(
  field: Readonly<Field>,
  heights: readonly number[],
  x: number,
  side: number,
): Pose | null {
  const near = x + side;
  const far = x + 2 * side;
  if (far < 0 || far >= WIDTH) return null;
  const y = heights[near] - 3;
  if (y < 0 || field[near] >> y !== NOTCH || (field[x] >> y & 0b11111) !== 0b10000) return null;
  if (heights[far] > heights[near] || (columnAt(field, x - side) >> y & NOTCH) === 0) return null;
  // The T comes in flat past an open side, or is kicked in off a tall one.
  const beyond = columnAt(field, far + side) >> y + 3 & 0b11;
  if (beyond !== 0 && beyond !== 0b11) return null;
  return { orientation: side > 0 ? POINTS_RIGHT : POINTS_LEFT, x: Math.min(x, near), y };
}
