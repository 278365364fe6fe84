// The tables of the hidden points, by which `tap` gives its grades.

// deno-fmt-ignore
const GRADES: readonly [rank: number, name: string][] = [
  [0, "9"], [1, "8"], [2, "7"], [3, "6"], [4, "5"], [5, "4"], [7, "3"], [9, "2"], [12, "1"],
  [15, "S1"], [18, "S2"], [19, "S3"], [20, "S4"], [23, "S5"], [25, "S6"], [27, "S7"], [29, "S8"],
  [31, "S9"],
];

/** From each rank on: the values of a single, a double, a triple and a tetris. */
const VALUES: readonly [rank: number, values: number[]][] = [
  [0, [10, 20, 40, 50]],
  [1, [10, 20, 30, 40]],
  [3, [10, 15, 30, 40]],
  [4, [10, 15, 20, 40]],
  [5, [5, 15, 20, 30]],
  [6, [5, 10, 20, 30]],
  [7, [5, 10, 15, 30]],
  [10, [2, 12, 13, 30]],
  [51, [10, 10, 10, 10]],
];

// deno-fmt-ignore
const PERIODS: readonly [rank: number, frames: number][] = [
  [0, 125], [1, 80], [3, 50], [4, 45], [7, 40], [12, 30], [15, 20], [20, 15], [30, 10],
];

/** Tenths, by rows and then by chain. The small ones at the end are the arcade's own. */
const FACTORS: readonly number[][] = [
  [10, 12, 12, 14, 14, 14, 14, 15, 15, 20, 1, 6],
  [10, 14, 15, 16, 17, 18, 19, 20, 21, 25, 2, 8],
  [10, 15, 18, 20, 22, 23, 24, 25, 26, 30, 3, 11],
  [10, 10, 10, 10, 10, 10, 10, 10, 10, 0, 4, 14],
];

export const POINTS_PER_RANK = 100;

/** The grades that points can earn, the lowest first. */
export const POINT_GRADES: readonly string[] = GRADES.map(([, name]) => name);

function atRank<Value>(table: readonly [number, Value][], rank: number): Value {
  let row = table.length - 1;
  while (table[row][0] > rank) row--;
  return table[row][1];
}

export function gradeAt(rank: number): string {
  return atRank(GRADES, rank);
}

/** The frames of play in which one point decays. */
export function periodAt(rank: number): number {
  return atRank(PERIODS, rank);
}

export function pointsFor(rows: number, rank: number, chain: number, level: number): number {
  const tenths = atRank(VALUES, rank)[rows - 1] * FACTORS[rows - 1][chain];
  return ((tenths + 9) / 10 | 0) * (1 + (level / 250 | 0));
}
