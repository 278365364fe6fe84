import { decodeText } from "../../replay/read/encoding.ts";
import { printable, unknownWord, UNPRINTABLE } from "../../replay/text.ts";
import { gameTime } from "../../replay/time.ts";
import { updateReplay } from "../../replay/update.ts";
import { located, UserError } from "../errors.ts";
import type { Clip } from "../export/clip.ts";
import { type OpenReplay, openReplay } from "../files/sources.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { printLines, warn } from "../output.ts";
import { Progress } from "../progress.ts";

interface ExportFlags {
  readonly output: string;
  readonly from?: number;
  readonly to?: number;
  readonly speed?: number;
  readonly force?: boolean;
}

interface Format {
  readonly refuses: readonly ("from" | "to" | "speed")[];
  make(clip: Clip, replay: OpenReplay): Promise<string | Uint8Array> | string;
}

const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  [".cast", {
    refuses: [],
    make: async (clip) => (await import("../export/cast.ts")).exportClip(clip),
  }],
  [".gif", {
    refuses: [],
    make: async (clip) => (await import("../export/gif.ts")).exportClip(clip),
  }],
  [".fumen", {
    refuses: ["speed"],
    make: async (clip) => (await import("../export/fumen.ts")).exportClip(clip),
  }],
  [".blocky", {
    refuses: ["from", "to", "speed"],
    make: (_, replay) => harmless(withChecks(replay)),
  }],
]);

/** A share code has no checks. They are put back, but a false claim is never put right. */
function withChecks({ bytes, timeline }: OpenReplay): Uint8Array {
  return timeline.verdict.error ? bytes : updateReplay(bytes).bytes;
}

/** A comment or a `meta` line may hold control codes. No line grows, so none passes the limit. */
function harmless(replay: Uint8Array): string {
  const standIn = (code: string): string => /\s/.test(code) ? " " : "?";
  return decodeText(replay).replace(
    UNPRINTABLE,
    (code) => /[\t\r\n]/.test(code) ? code : standIn(code),
  );
}

export async function exportReplay(argument: string, flags: ExportFlags): Promise<void> {
  const { output, force = false } = flags;
  const extension = /\.[^./\\]*$/.exec(output)?.[0].toLowerCase() ?? "";
  const format = FORMATS.get(extension);
  if (!format) {
    throw new UserError(
      located(output, undefined, unknownWord("unknown extension", extension, [...FORMATS.keys()])),
    );
  }
  const refused = format.refuses.find((name) => flags[name] !== undefined);
  if (refused) throw new UserError(`--${refused} does not apply to a ${extension} file`);

  const replay = openReplay(argument);
  const { timeline } = replay;
  const { frames, status, error } = timeline.verdict;
  const { from = 0, speed = 1 } = flags, to = Math.min(flags.to ?? frames, frames);
  if (from > frames) throw new UserError(`--from is past the replay's end, ${gameTime(frames)}`);
  if (from > to) throw new UserError("--from must come before --to");
  checkWritable(output, force);
  if (error) warn(located(replay.source.file, error.line, `${status}: ${error.message}`));

  const progress = new Progress("exporting", 1);
  const content = await format.make({
    timeline,
    from,
    to,
    speed,
    onProgress: (share) => progress.update(share),
  }, replay);
  progress.finish();
  checkWritable(output, force);
  writeOutput(output, content);
  printLines([`Wrote ${printable(output)} (${Math.ceil(Deno.statSync(output).size / 1000)} kB)`]);
}
