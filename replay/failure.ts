// The one way in which a failure travels above the engine: it is thrown, and caught where it is shown.

/** A failure that the user can mend. It is shown as its message, which is safe to print. */
export class Failure extends Error {
  override name = "Failure";
}

/** Puts what was being tried before the message of a `Failure` that the work throws. */
export function explained<Result>(context: string, work: () => Result): Result {
  const result = orError(Failure, work);
  if (result instanceof Failure) throw new Failure(`${context}: ${result.message}`);
  return result;
}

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
