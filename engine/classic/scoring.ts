// Speed, points and levels on the NES. The cartridge counts in decimal digits, and slips in places.

interface Totals {
  score: number;
  level: number;
  lines: number;
}

// deno-fmt-ignore
const FRAMES_PER_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2,
];
const POINTS = [0, 40, 100, 300, 1200];

export function framesPerRow(level: number): number {
  return level < FRAMES_PER_ROW.length ? FRAMES_PER_ROW[level] : 1;
}

/** For the rows that a soft drop pushed the piece. */
export function addPushPoints(totals: Totals, pushed: number): void {
  if (pushed < 2) return;
  const { score } = totals;
  const points = pushed - 1;
  const sum = score + points - 6 * (score % 10 + points >> 4);
  totals.score = sum - sum % 100 > score ? sum - sum % 10 : sum;
}

export function addClear(totals: Totals, rows: number): void {
  for (let row = 0; row < rows; row++) {
    const lines = ++totals.lines;
    if (lines % 10 !== 0) continue;
    // The hundreds and tens are read as two hex digits, and the difference as a signed byte.
    const goal = 16 * (lines / 100 | 0) + lines % 100 / 10;
    if (totals.level - goal & 128) totals.level = totals.level + 1 & 255;
  }
  totals.score += POINTS[rows] * (totals.level + 1);
}
