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
