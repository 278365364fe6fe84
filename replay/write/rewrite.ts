import { ReplayFault } from "../format/fault.ts";
import { recordedTimeline, type Timeline } from "../timeline.ts";
import { Recorder } from "./recorder.ts";
import { headerText } from "./spelling.ts";

/**
 * A game as a recorder would have written it, closed where it stops. Throws a `ReplayFault` for a
 * mismatch, since writing the claims afresh would put a false one right.
 */
export function rewritten(
  { header, log, verdict }: Timeline,
): { text: string; timeline: Timeline } {
  if (verdict.status === "mismatch") {
    throw new ReplayFault(verdict.error!.message, verdict.error!.line);
  }
  const recorder = new Recorder(header.rules);
  log.feed(recorder, 0, verdict.frames);
  recorder.finish();
  const text = headerText(header.rules.setup, header.meta) + recorder.lines;
  return { text, timeline: recordedTimeline(header, recorder) };
}
