// Searches pause after each step, so that a caller can stop one or let keys go first.

/** Work that pauses after each step, which takes microseconds. */
export type Steps<Result> = Generator<void, Result>;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  while (true) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
