// Quick proofs that what is left of a target cannot be covered.

import { type Field, heightOf, rowsBelow, WIDTH } from "../field.ts";
import { countBits } from "../bits.ts";

/**
 * How untidy a field is, or -1 if the rest cannot be covered. No piece can lie across two columns
 * that have no open cells side by side, so the open cells to the left of them must come in fours.
 */
export function roughnessOf(field: Readonly<Field>, all: Readonly<Field>): number {
  let cells = 0;
  let roughness = 0;
  let left = 0;
  for (let x = 0; x < WIDTH; x++) {
    const open = all[x] & ~field[x];
    if ((open & left) === 0 && (cells & 3) !== 0) return -1;
    cells += countBits(open);
    roughness += countBits(open ^ left) + 2 * countBits(open & rowsBelow(heightOf(field[x])));
    left = open;
  }
  return roughness + countBits(left);
}

/**
 * Whether `count` of the pieces can make up the difference between the open cells of the even and
 * the odd columns. J and L always change it by one pair of cells, T may, and I may by two pairs.
 */
export function canBalance(field: Field, all: Field, pieces: string, count: number): boolean {
  let difference = 0;
  for (let x = 0; x < WIDTH; x++) difference = countBits(all[x] & ~field[x]) - difference;
  const pairs = Math.abs(difference) >> 1;
  let hooks = 0;
  let mostPairs = 0;
  for (const letter of pieces) {
    if (letter === "J" || letter === "L") hooks++;
    mostPairs += letter === "I" ? 2 : Number("JLT".includes(letter));
  }
  if (pairs > mostPairs) return false;
  const mayLeaveOutHook = hooks > 0 && pieces.length > count;
  // Otherwise each J or L, and nothing else, turns an even number of pairs into an odd one.
  return pieces.includes("T") || mayLeaveOutHook || pairs % 2 === hooks % 2;
}
