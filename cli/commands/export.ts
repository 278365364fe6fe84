import { framesOf } from "../../replay/match/played.ts";
import { printable, unknownWord } from "../../replay/words/text.ts";
import { gameTime } from "../../replay/words/time.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../export/formats.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { located, UserError } from "../report/errors.ts";
import { printLines, warn } from "../report/output.ts";
import { ProgressBar } from "../report/progress_bar.ts";
import { resolveName } from "../store/names.ts";
import { openReplay } from "../store/open_replay.ts";
import { locatedFault } from "../store/sources.ts";

interface ExportFlags {
  readonly output: string;
  readonly from?: number;
  readonly to?: number;
  readonly speed?: number;
  readonly force?: boolean;
  readonly mode?: string;
}

const FORMATS = new Map(
  Object.entries(EXPORT_FORMATS).map(([kind, format]) => [`.${kind}`, format]),
);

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

  const replay = await openReplay(await resolveName(argument, flags.mode));
  const { played } = replay;
  const { status, error } = played.verdict;
  const frames = framesOf(played);
  const { from = 0, speed = 1 } = flags;
  const to = Math.min(flags.to ?? frames, frames);
  if (from > frames) throw new UserError(`--from is past the replay's end, ${gameTime(frames)}`);
  if (from > to) throw new UserError("--from must come before --to");
  checkWritable(output, force);
  if (error) warn(located(replay.source.file, error.line, `${status}: ${error.message}`));

  const make: ExportFormat["make"] = async (clip, bytes) => {
    try {
      return await format.make(clip, bytes);
    } catch (fault) {
      throw locatedFault(replay.source, fault);
    }
  };
  using progress = new ProgressBar("exporting", 1);
  const content = await make({
    played,
    from,
    to,
    speed,
    onProgress: (share) => progress.update(share),
  }, replay.bytes);
  progress.finish();
  writeOutput(output, content, force);
  printLines([`Wrote ${printable(output)} (${Math.ceil(Deno.statSync(output).size / 1000)} kB)`]);
}
