/** Why a replay cannot be run at all. The message is safe to print. */
export class ReplayFault extends Error {
  override name = "ReplayFault";

  constructor(
    message: string,
    readonly line?: number,
    readonly status: "invalid" | "unsupported" = "invalid",
  ) {
    super(message);
  }
}

/** Returns the fault that the work throws. Any other error is a bug, and passes. */
export function orFault<Result>(work: () => Result): Result | ReplayFault {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof ReplayFault) return fault;
    throw fault;
  }
}
