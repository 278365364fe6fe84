// Catching errors.

/** Returns an error of one class that the work throws. Any other is a bug, and passes. */
export function orError<Kind extends Error, Result>(
  kind: abstract new (...parts: never) => Kind,
  work: () => Result,
): Result | Kind {
  try {
    return work();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}

/** Returns null if the work throws, for a failure whose cause is of no use. */
export function orNull<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
