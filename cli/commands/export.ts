// `export` and `share`.

import { cannotHoldMatch } from "../../game/words/match.ts";
import { framesOf } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { unknownWord } from "../../replay/suggest.ts";
import { gameTime, printable } from "../../replay/words.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../export/formats.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { EXIT_FALSE_CLAIM, located, UserError } from "../report/errors.ts";
import { printLines, ProgressBar, warn } from "../report/output.ts";
import { resolveName } from "../store/names.ts";
import { oneGameOf, openReplay } from "../store/open_replay.ts";
import { locatedFault, locatingFaults } from "../store/sources.ts";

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
    replay: played,
    from,
    to,
    speed,
    onProgress: (share) => progress.update(share),
  }, replay.bytes);
  progress.finish();
  writeOutput(output, content, force);
  printLines([`Wrote ${printable(output)} (${Math.ceil(Deno.statSync(output).size / 1000)} kB)`]);
}

export async function share(argument: string, { mode }: { mode?: string }): Promise<void> {
  const replay = await openReplay(await resolveName(argument, mode));
  const { source } = replay;
  const timeline = oneGameOf(replay, cannotHoldMatch("a share code"));
  const { status, error } = timeline.verdict;
  if (error) {
    const hint = status === "incomplete" ? " (simulate --update closes it)" : "";
    const cause = `${error.message}; only a verified replay can be shared${hint}`;
    throw new UserError(located(source.file, error.line, cause), EXIT_FALSE_CLAIM);
  }
  printLines([locatingFaults(source, () => encodeShareCode(timeline))]);
}
