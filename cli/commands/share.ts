import { encodeShareCode } from "../../replay/share/code.ts";
import { EXIT_FALSE_CLAIM, located, UserError } from "../errors.ts";
import { blaming, openReplay } from "../files/sources.ts";
import { printLines } from "../output.ts";

export function share(replay: string): void {
  const { source, timeline } = openReplay(replay), { status, error } = timeline.verdict;
  if (error) {
    const hint = status === "incomplete" ? " (simulate --update closes it)" : "";
    const cause = `${error.message}; only a verified replay can be shared${hint}`;
    throw new UserError(located(source.file, error.line, cause), EXIT_FALSE_CLAIM);
  }
  printLines([blaming(source, () => encodeShareCode(timeline))]);
}
