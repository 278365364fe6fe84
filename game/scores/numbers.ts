// Summing up lists of numbers. A spread into `Math.min` has a limit to its length, and these have none.

export function least(values: readonly number[]): number {
  return values.reduce((a, b) => Math.min(a, b));
}

/** 0 for an empty list. */
export function highest(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), 0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
