import { applyInput } from "../format/input.ts";
import { Reader, visitItems } from "../read/reader.ts";
import { Recorder } from "../write/recorder.ts";

/** A replay's inputs with a check for each piece, as a recorder writes them, but without the end. */
export function inputsWithChecks(replay: string): string {
  const bytes = new TextEncoder().encode(replay);
  const reader = new Reader(bytes);
  const recorder = new Recorder(reader.header.rules);
  visitItems(bytes, Infinity, (item, frame) => {
    recorder.advanceTo(frame);
    if (typeof item === "number") applyInput(recorder, item);
  });
  reader.skipRest();
  recorder.advanceTo((reader.end?.frame ?? 0) + 1);
  recorder.finish();
  const { lines } = recorder;
  return lines.slice(0, lines.lastIndexOf("\n", lines.length - 2) + 1);
}
