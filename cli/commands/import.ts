import { describeSaved } from "../../game/words/result.ts";
import { convertTtr } from "../../import/ttr/convert.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { runReplay } from "../../replay/verify.ts";
import { isSameFile, statOrNull } from "../files/paths.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { located, UserError } from "../report/errors.ts";
import { printLines } from "../report/output.ts";
import { locatingFaults, SourceReader, STDIN } from "../store/sources.ts";

interface ImportFlags {
  readonly output?: string;
  readonly force?: boolean;
}

export function importGame(file: string, flags: ImportFlags): void {
  const { output = replayBeside(file), force = false } = flags;
  const source = { file };
  const text = locatingFaults(source, () => convertTtr(new SourceReader().read(source)));
  const bytes = bytesOf(text);
  const { game } = runReplay(bytes);
  const [from, to] = [statOrNull(file), statOrNull(output)];
  if (from && to && isSameFile(from, to)) {
    throw new UserError(located(output, undefined, "the replay would replace its own source"));
  }
  checkWritable(output, force);
  writeOutput(output, bytes, force);
  printLines(describeSaved(game, output));
}

function replayBeside(file: string): string {
  if (file === STDIN) {
    throw new UserError("standard input has no name, so give the replay one with -o");
  }
  return `${file.replace(/\.[^./\\]*$/, "")}.blocky`;
}
