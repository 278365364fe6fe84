// The commands that turn a replay into another form, or back: `export`, `share` and `import`.

import { describeSaved } from "../../game/words/result.ts";
import { convertTtr } from "../../import/ttr/convert.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { Failure } from "../../replay/failure.ts";
import { framesOf, type GameOrMatch, isMatch, lacksName, withName } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { unknownWord } from "../../replay/suggest.ts";
import { runReplay } from "../../replay/verify.ts";
import { printable } from "../../replay/words.ts";
import { storedName } from "../config/config.ts";
import { canHold, cannotHold, type ExportFormat, FILE_FORMATS } from "../export/formats.ts";
import { isSameFile, statOrNull } from "../files/paths.ts";
import { checkWritable, type OutputFlags, writeOutput } from "../files/write_file.ts";
import { refuseFlags } from "../flags/tree.ts";
import {
  EXIT_FALSE_CLAIM,
  EXIT_OK,
  fileError,
  located,
  printLines,
  ProgressBar,
  warn,
} from "../output.ts";
import { checkFrom, isSaved, oneGameOf, openReplay } from "../store/open.ts";
import {
  isInPlay,
  locatingFaults,
  type Source,
  SourceReader,
  STDIN,
  throwLocated,
  withPlayNoted,
} from "../store/sources.ts";

interface ExportFlags extends OutputFlags {
  readonly output: string;
  readonly from?: number;
  readonly to?: number;
  readonly speed?: number;
  readonly mode?: string;
  readonly name?: string;
}

const NAME_ADVICE = "the page does not say whose game it is. --name adds a name, " +
  "and the settings (O on the welcome screen) put yours into all your games";

export async function exportReplay(argument: string, flags: ExportFlags): Promise<void> {
  const { output, force } = flags;
  const format = formatOf(output);
  const untaken = (["from", "to", "speed"] as const).filter((key) => !format.takes?.includes(key));
  refuseFlags(flags, untaken, `does not apply to a .${format.extension} file`);

  const { source, bytes, replay } = await openReplay(argument, flags.mode);
  const isNameless = lacksName(replay);
  if (flags.name && !isNameless) {
    throw fileError(source.file, "--name is for a game of your own that has no name yet");
  }
  const name = flags.name ?? await missingName(source, replay);
  const named = name ? locatingFaults(source, () => withName(bytes, name)) : { bytes, replay };
  const { status, error } = replay.verdict;
  const frames = framesOf(replay);
  const { from = 0, speed = 1 } = flags;
  const to = Math.min(flags.to ?? frames, frames);
  checkFrom(replay, from);
  if (from > to) throw new Failure("--from must come before --to");
  checkWritable(output, force);
  if (error) warn(located(source.file, error.line, `${status}: ${error.message}`));
  if (!canHold(format, replay)) {
    throw fileError(source.file, cannotHold(format.name, isMatch(replay) ? "match" : "game"));
  }

  using progress = new ProgressBar("exporting", 1);
  const onProgress = (share: number): void => progress.update(share);
  const content = await format.make({ ...named, from, to, speed, onProgress })
    .catch((fault) => throwLocated(source, fault));
  progress.finish();
  writeOutput(output, content, force);
  printLines([`Wrote ${printable(output)} (${Math.ceil(Deno.statSync(output).size / 1000)} kB)`]);
  const needsAdvice = isNameless && name === undefined && format.extension === "html";
  if (needsAdvice && Deno.stderr.isTerminal()) warn(NAME_ADVICE);
}

function formatOf(path: string): ExportFormat {
  const given = /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? "";
  const extensions = FILE_FORMATS.map(({ extension }) => `.${extension}`);
  if (extensions.includes(given)) return FILE_FORMATS[extensions.indexOf(given)];
  throw fileError(path, unknownWord("unknown extension", given, extensions));
}

/** The config's name, for a game of the player's own that has none. */
async function missingName(source: Source, replay: GameOrMatch): Promise<string | undefined> {
  return lacksName(replay) && isSaved(source) ? await storedName() : undefined;
}

interface ShareFlags {
  readonly mode?: string;
  readonly name?: string;
}

export async function share(argument: string, flags: ShareFlags): Promise<number> {
  const opened = await openReplay(argument, flags.mode);
  const { source } = opened;
  const timeline = oneGameOf(opened, cannotHold("share code", "match"));
  const { status, error } = withPlayNoted(source.file, timeline.verdict);
  if (error) {
    const mayClose = status === "incomplete" && !isInPlay({ error });
    const hint = mayClose ? " (simulate --update closes it)" : "";
    const cause = `${error.message}; only a verified replay can be shared${hint}`;
    warn(located(source.file, error.line, cause));
    return EXIT_FALSE_CLAIM;
  }
  const name = flags.name ?? await missingName(source, timeline);
  printLines([locatingFaults(source, () => encodeShareCode(timeline, name))]);
  return EXIT_OK;
}

export function importGame(file: string, flags: OutputFlags): void {
  const { output = replayBeside(file), force } = flags;
  const source = { file };
  const text = locatingFaults(source, () => convertTtr(new SourceReader().read(source)));
  const bytes = bytesOf(text);
  const { game, header } = runReplay(bytes);
  const [from, to] = [statOrNull(file), statOrNull(output)];
  if (from && to && isSameFile(from, to)) {
    throw fileError(output, "the replay would replace its own source");
  }
  checkWritable(output, force);
  writeOutput(output, bytes, force);
  printLines(describeSaved(game, output));
  if (!header.meta.date) warn(located(file, undefined, "it has no date that can be read"));
}

function replayBeside(file: string): string {
  if (file === STDIN) {
    throw new Failure("standard input has no name, so give the replay one with -o");
  }
  return `${file.replace(/\.[^./\\]*$/, "")}.blocky`;
}
