// Whether the garbage that one game took is what the other sent.

import type { Placement } from "../../engine/view.ts";
import { counted } from "../words/text.ts";

/** Rows of garbage, and the frame on which they were sent or taken. */
export interface TimedBatch {
  readonly frame: number;
  readonly rows: number;
}

export function batchSentBy({ frame, exchange }: Placement): TimedBatch | null {
  return exchange?.sent ? { frame, rows: exchange.sent } : null;
}

/** Why a `garbage` line is not the arrival of the batch whose turn it is, or null if it is. */
export function arrivalFault(
  line: TimedBatch,
  sent: TimedBatch | undefined,
  lag: number,
): string | null {
  if (!sent) return "this garbage was never sent";
  const batch = `the batch that was sent on frame ${sent.frame}`;
  if (line.rows !== sent.rows) return `${batch} had ${counted(sent.rows, "row")}, not ${line.rows}`;
  if (line.frame > sent.frame && line.frame <= sent.frame + lag) return null;
  return `${batch} must arrive on frame ${sent.frame + 1} to ${sent.frame + lag}`;
}

/** Why a batch may not still be on its way after a game's last frame, or null if it may. */
export function absenceFault(
  sent: TimedBatch | undefined,
  lastFrame: number,
  lag: number,
): string | null {
  if (!sent || lastFrame < sent.frame + lag) return null;
  return `the batch of ${counted(sent.rows, "row")} that was sent on frame ${sent.frame} ` +
    `did not arrive by frame ${sent.frame + lag}`;
}
