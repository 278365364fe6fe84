// Writes what the share screen makes into the folder of exports, over no other file.

import type { ExportOptions } from "../../game/store.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { Failure } from "../../replay/failure.ts";
import {
  framesOf,
  type GameOrMatch,
  gamesOf,
  isMatch,
  type Opened,
  withName,
} from "../../replay/open.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { EXPORT_FORMATS } from "../export/formats.ts";
import { joinPath } from "../files/paths.ts";
import { writeOnce } from "../files/write_file.ts";
import { causeOf } from "../output.ts";
import { stemOf } from "./saver.ts";

/** Resolves to the file's path, or rejects with a `Failure`. */
export async function saveExport(
  dataFolder: string | null,
  replay: GameOrMatch,
  extension: string,
  { name, stretch, text, onProgress }: ExportOptions,
): Promise<string> {
  const format = EXPORT_FORMATS.find((format) => format.extension === extension)!;
  const folder = dataFolder && joinPath(dataFolder, "exports");
  try {
    const whole = name ? withName(closed(replay).bytes, name) : closed(replay);
    const part = { from: 0, to: framesOf(whole.replay), ...stretch };
    const bytes = bytesOf(text ?? await format.make({ ...whole, ...part, speed: 1, onProgress }));
    return writeOnce({ folder, stem: stemOf(gamesOf(replay)[0].header), extension }, bytes);
  } catch (error) {
    throw new Failure(`Not saved: ${causeOf(error)}`);
  }
}

/** A game is closed where it stops. A match stays as it is, since closing it would pick a winner. */
function closed(replay: GameOrMatch): Opened {
  if (isMatch(replay)) return { replay, bytes: replay.bytes };
  const { text, timeline } = recordAgain(replay);
  return { replay: timeline, bytes: bytesOf(text) };
}
