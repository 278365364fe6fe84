// Why a replay cannot be run, and the format's limits. Those of a well and a queue are the engine's.

import { Failure } from "../failure.ts";

/** Why a replay cannot be run at all. */
export class ReplayFault extends Failure {
  override name = "ReplayFault";

  constructor(
    message: string,
    readonly line?: number,
    readonly status: "invalid" | "unsupported" = "invalid",
  ) {
    super(message);
  }
}

/** For what is well formed, but of a version, a mode or a kind of game that this release lacks. */
export function unsupported(message: string, line?: number): ReplayFault {
  return new ReplayFault(message, line, "unsupported");
}

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_LINE_BYTES = 64 * 1024;
export const MAX_FRAME = 5_184_000;
export const MAX_INPUTS_PER_FRAME = 256;
/** In one `garbage` line. */
export const MAX_BATCH_ROWS = 40;
export const MAX_META_LINES = 10_000;
/** The header, comments, and timed lines that a recorder would spell otherwise are read slowly. */
export const MAX_UNTIDY_LINES = 1_000_000;

/** For whatever keeps something of each piece or input. A day of quick play is within both. */
export const MAX_KEPT_PIECES = 300_000, MAX_KEPT_INPUTS = 2_000_000;

export const FILE_TOO_LARGE = "the file is larger than the limit of 64 MiB";
export const LINE_TOO_LONG = "this line is longer than the limit of 64 KiB";
export const TOO_MANY_META_LINES = "more than the limit of 10,000 meta lines";
export const TOO_MANY_UNTIDY_LINES =
  "more than the limit of 1,000,000 lines to read word by word: headers, comments and untidy lines";
export const TOO_LONG_TO_KEEP =
  "past the limit of 300,000 pieces or 2,000,000 inputs, a game can only be verified";
